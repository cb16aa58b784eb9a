#pragma once

#include "core/puzzles/puzzle_progress.h"
#include "ui/library/library_model.h"
#include "ui/session/job.h"
#include "ui/session/notices.h"

namespace snakelab {

/// Keeps the player's progress, and chooses the next puzzle in each way to play.
class PuzzleChooser : public QObject {
    Q_OBJECT

public:
    PuzzleChooser(const Library& storage, const LibraryModel& library, Notices& notices);

    const PuzzleProgress& progress() const { return m_progress; }
    /// Returns null if no mistake is due. The library is then looked through, and `blunderFound`
    /// follows if it has a new one.
    const Puzzle* next(PuzzleWay way, const std::string& except);
    void record(const Puzzle& puzzle, PuzzleWay way, PuzzleResult::Kind kind);

    /// The theme of the rated puzzles.
    std::optional<PuzzleTheme> theme;
    /// The puzzles that have been solved in the streak that is under way.
    int streak() const { return m_streak; }
    bool isSearching() const { return m_searching.isRunning(); }

signals:
    void changed();
    void blunderFound();

private:
    const Puzzle* dueMistake(const std::string& except) const;
    void searchLibrary();
    void warnOnce(const std::optional<Problem>& problem);

    const Library& m_storage;
    const LibraryModel& m_library;
    Notices& m_notices;
    PuzzleProgress m_progress;
    int m_streak = 0;
    bool m_hasWarned = false;
    Job m_searching;
};

} // namespace snakelab
