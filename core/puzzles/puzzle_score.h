#pragma once

#include "core/puzzles/puzzle.h"

namespace snakelab {

/// How a bot has done on many puzzles.
class PuzzleScore {
public:
    struct Count {
        int solved = 0;
        int puzzles = 0;
    };

    void add(const Puzzle& puzzle, bool isSolved);

    const Count& total() const { return m_total; }
    const std::map<PuzzleTheme, Count>& byTheme() const { return m_byTheme; }
    /// Returns the rating at which the Elo formula expects just as many to be solved.
    int rating() const;

private:
    Count m_total;
    std::map<PuzzleTheme, Count> m_byTheme;
    std::vector<int> m_ratings;
};

} // namespace snakelab
