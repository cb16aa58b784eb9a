#pragma once

#include "core/base/result.h"
#include "core/storage/game_summary.h"

namespace snakelab {

/// What the user has put on a game.
struct Label {
    QString title;
    bool isFavourite = false;

    bool operator==(const Label&) const = default;
};

struct LibraryEntry {
    QString path;
    GameSummary summary;
    Label label;
    /// The error message, if the file cannot be read.
    QString problem;
    bool isSample = false;
    /// When the file was last written. It orders games that began within the same second.
    QDateTime modified;

    bool operator==(const LibraryEntry&) const = default;
};

/// The games played on this machine. There is no shared index that two running copies could damage:
/// each game has a file, a label file if the user gave it one, and a cached summary. High scores
/// are worked out from the games. Its functions may be called from any thread.
class Library {
public:
    /// Opens the library in the user's data and cache folders.
    Library();
    Library(QString dataFolder, QString cacheFolder);

    QString replayFolder() const;
    /// The folder for backups of work that has not been saved.
    QString unsavedFolder() const { return m_dataFolder + "/unsaved"; }
    /// The folder for the levels that the user has made.
    QString levelFolder() const { return m_dataFolder + "/levels"; }
    /// See `PuzzleProgress`.
    QString puzzleFile() const { return m_dataFolder + "/puzzles.jsonl"; }
    /// The folder that keeps open games which have no file until the next start.
    QString tabFolder() const { return m_dataFolder + "/tabs"; }
    /// A path that no other game has, in this or another copy of the program.
    QString newReplayPath(const Replay& replay) const;

    /// Every game, the newest first. It fails only when it is cancelled.
    Result<std::vector<LibraryEntry>> list(const Progress& progress = {}) const;
    LibraryEntry entryFor(const QString& path) const;

    /// Changes the label as it is on disk now, which another copy may have changed since it was
    /// listed.
    Result<Label> relabel(const QString& path, const std::function<void(Label&)>& change) const;
    [[nodiscard]] std::optional<Problem> moveToTrash(const QString& path) const;

private:
    QString labelPath(const QString& replayPath) const;
    QString summaryPath(const QString& replayPath) const;
    Label readLabel(const QString& replayPath) const;

    QString m_dataFolder;
    QString m_cacheFolder;
};

/// The games that count in a table, best first; of equal scores, the earlier.
std::vector<LibraryEntry> highScores(std::span<const LibraryEntry> entries,
                                     const ScoreTable& table);

} // namespace snakelab
