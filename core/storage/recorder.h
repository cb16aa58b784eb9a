#pragma once

#include "core/replay/replay.h"
#include "core/storage/private_file.h"

#include <QFile>

namespace snakelab {

/// Writes a game to a new `.snake` file while it is played. It only ever appends whole lines, so
/// the file opens however the program ends.
class Recorder {
public:
    explicit Recorder(const QString& path) : m_file(path), m_privateFile(privatePathOf(path).text())
    {
    }

    QString path() const { return m_file.fileName(); }

    /// Takes up the file of an unfinished game in place of making a new one, and returns that game.
    /// It fails if a running program is still writing the file.
    Result<Replay> resume();

    /// Writes the turns that are new since the last call. After a problem it writes no more.
    [[nodiscard]] std::optional<Problem> catchUp(const Replay& replay);
    /// Returns whether the file holds every turn of the replay.
    bool holds(const Replay& replay) const { return m_lastWritten == replay.line().lastTurn(); }

private:
    QFile m_file;
    QFile m_privateFile;
    std::optional<Turn> m_lastWritten;
    bool m_hasFailed = false;
};

} // namespace snakelab
