#pragma once

#include "core/storage/library.h"

#include <map>

namespace snakelab {

/// What a player has achieved. Nothing of it is stored: it is all worked out from the recorded
/// games.
struct Records {
    struct Level {
        int stars = 0;
        /// The turns of the best run, or 0.
        int turns = 0;
        /// The first level of a campaign is open, and each that is cleared opens the next.
        bool isOpen = false;
    };

    std::vector<Level> campaign;
    Level today;
    /// The most stars of each day whose board has been cleared, on whatever day.
    std::map<QDate, int> starsByDay;
    /// The days in a row on which the daily board was cleared. Today's may still be to come.
    int streak = 0;
    int longestStreak = 0;
    int games = 0;
    int apples = 0;
    /// The best game of each table, apart from those of the campaign and the daily boards.
    std::vector<GameSummary> bests;

    int stars() const;
    /// Returns the first level from this place on that is not cleared, or else the last one.
    int nextLevel(int first = 0) const;
};

Records recordsOf(std::span<const LibraryEntry> entries, QDate today);

/// How a game compares with the others in its table.
struct Placing {
    GameSummary game;
    /// The best of the others.
    std::optional<GameSummary> best;
    /// Its place from 1 among `count` games, or 0 if it does not count.
    int place = 0;
    int count = 0;

    /// A first score beats nothing, so it is no record. Nor is a match that was lost.
    bool isRecord() const { return place == 1 && best && (game.table.firstTo == 0 || game.hasWon); }
};

/// `others` are the other games of its table, best first.
Placing placingOf(const GameSummary& game, std::span<const LibraryEntry> others);

/// Returns "★★☆".
QString starsText(int stars);
/// Returns one line about a run on a daily board, to send to friends.
QString lineToShare(const GameSummary& game, int streak);

} // namespace snakelab
