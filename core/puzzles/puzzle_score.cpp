#include "core/puzzles/puzzle_score.h"

#include <cmath>

namespace snakelab {

void PuzzleScore::add(const Puzzle& puzzle, bool isSolved)
{
    const auto count = [isSolved](Count& tally) {
        ++tally.puzzles;
        tally.solved += isSolved ? 1 : 0;
    };
    count(m_total);
    for (const PuzzleTheme theme : puzzle.themes) {
        count(m_byTheme[theme]);
    }
    m_ratings.push_back(puzzle.rating);
}

int PuzzleScore::rating() const
{
    // Half a puzzle is held back, so that solving all of them has a rating too.
    const double solved = std::min<double>(m_total.solved, m_total.puzzles - 0.5);
    const auto expectedAt = [this](int rating) {
        double expected = 0;
        for (const int other : m_ratings) {
            expected += 1 / (1 + std::pow(10, (other - rating) / 400.0));
        }
        return expected;
    };
    int rating = 0;
    for (int step = 4096; step > 0; step /= 2) {
        rating += expectedAt(rating + step) <= solved ? step : 0;
    }
    return rating;
}

} // namespace snakelab
