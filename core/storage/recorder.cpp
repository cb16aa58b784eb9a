#include "core/storage/recorder.h"

#include "core/platform/save_file.h"
#include "core/storage/game_summary.h"
#include "core/storage/read.h"
#include "core/storage/snake_writer.h"

#include <QDir>
#include <QFileInfo>

namespace snakelab {

Result<Replay> Recorder::resume()
{
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered)) {
        return problemOf(m_file);
    }
    if (!lockFile(m_file.handle())) {
        return Problem{Text::tr("it is being played in another window")};
    }
    // A program that was killed may have left half a line.
    QByteArray bytes = m_file.readAll();
    bytes.truncate(bytes.lastIndexOf('\n') + 1);
    auto games = readGames(bytes.toStdString());
    if (!games) {
        return games.problem();
    }
    if (!bytes.startsWith('{') || !games->isOneSnakeGame() ||
        !summarise(games->all.front()).canContinue) {
        return Problem{Text::tr("it is not an unfinished game")};
    }
    if (!m_file.resize(bytes.size()) || !m_file.seek(bytes.size())) {
        return problemOf(m_file);
    }
    m_lastWritten = games->all.front().line().lastTurn();
    return std::move(games->all.front());
}

std::optional<Problem> Recorder::catchUp(const Replay& replay)
{
    if (m_hasFailed || holds(replay)) {
        return std::nullopt;
    }
    if (!m_file.isOpen()) {
        QFileInfo(m_file).dir().mkpath(QStringLiteral("."));
        m_hasFailed =
            !m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
        // It only keeps `resume` away, so a file system without locks does no harm.
        lockFile(m_file.handle());
    }
    m_hasFailed =
        m_hasFailed || !writeAll(m_file, m_lastWritten ? snakeLinesAfter(replay, *m_lastWritten)
                                                       : snakeFileOf(replay));
    if (!m_hasFailed) {
        const std::string parts = privateLinesAfter(replay, m_lastWritten.value_or(-1));
        m_lastWritten = replay.line().lastTurn();
        if (!parts.empty()) {
            m_hasFailed = !(m_privateFile.isOpen() ||
                            m_privateFile.open(QIODevice::Append | QIODevice::Unbuffered)) ||
                          !writeAll(m_privateFile, parts);
            keepFromOtherUsers(FilePath(m_privateFile.fileName()).native());
        }
        return m_hasFailed ? std::optional(problemOf(m_privateFile)) : std::nullopt;
    }
    const Problem problem = problemOf(m_file);
    if (m_file.isOpen() && !m_lastWritten) {
        m_file.remove();
    }
    return problem;
}

} // namespace snakelab
