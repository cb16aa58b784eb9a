#pragma once

#include "core/arena/statistics.h"
#include "core/match/match.h"
#include "core/match/setup.h"

#include <QByteArray>
#include <QString>

namespace snakelab {

inline constexpr int maxArenaGames = 10'000'000;
inline constexpr int maxArenaJobs = 256;

/// Many games between the same seats. Game i, from 0, has the setup's seed plus i, and its players
/// moved on by i places, so that each has each start as often.
struct ArenaPlan {
    Setup setup;
    int games = 100;
    /// The games that run at once; 0 for one on each core.
    int jobs = 0;
    /// Nothing makes a game without health end, so it is left unfinished here.
    Turn lastTurn = 10'000;
    UrlSeats urlSeats;
    bool asksInTurn = false;
    SearchLimits championLimits;
    /// If it is not empty, every game is written into this folder.
    std::string saveFolder;

    SeatContext seatContext() const
    {
        return {.urlSeats = urlSeats, .championLimits = championLimits};
    }
    Seed seedOf(int game) const
    {
        return Seed{static_cast<std::uint64_t>(*setup.seed) + static_cast<std::uint64_t>(game)};
    }
};

/// A game in which a seat went out, or that it did not win.
struct Loss {
    int game = 0;
    Turn turn = 0;
    /// It is not set if the snake was still in when the game ended or was stopped.
    std::optional<Cause> cause;
    /// The status of the snake's last answer. A snake that died of a timeout has no fault in its
    /// logic to look for.
    ReplyStatus status = ReplyStatus::Answered;

    bool operator==(const Loss&) const = default;
};

struct Standing {
    int wins = 0;
    /// The lost games, in the order in which they were planned.
    std::vector<Loss> losses;
    std::array<int, causeNames.all.size()> deaths{};
    Histogram latencies;
    std::int64_t failedAnswers = 0;

    bool operator==(const Standing&) const = default;
};

struct ArenaResult {
    /// The plan, with the seed that was used filled in.
    ArenaPlan plan;
    /// The number of games played. After a cancel it is less than planned, and they are the first
    /// ones.
    int games = 0;
    std::int64_t turns = 0;
    int draws = 0;
    int unfinished = 0;
    /// One standing for each of the setup's players, in the same order.
    std::vector<Standing> standings;
    /// In a game, each snake beats those that went out before it.
    Ratings ratings;
    /// The first game that could not be saved. The games go on, but no later one is saved.
    std::optional<Problem> saveProblem;
    /// Where the games of an earlier run in the save folder were moved to, if there were any.
    std::string earlierRunFolder;
    /// Compressed `.snake` files, kept only if a snake at a URL played. Games of bots are played
    /// again from their seeds.
    std::vector<QByteArray> recordings;

    /// The setup's name for a seat, numbered where several share it.
    std::string nameOf(std::size_t seat) const;
    /// The snake that a seat played in a game.
    SnakeId snakeOf(std::size_t seat, int game) const;
    /// Makes a game's replay, on any thread and after the result has gone.
    std::function<Result<Replay>(const Progress&)> replayer(int game) const;
};

/// Results are folded in the order of the games, so with built-in bots none depends on `jobs`. A
/// cancel is no failure: it gives the games so far.
Result<ArenaResult> runArena(ArenaPlan plan, const Progress& progress = {});

} // namespace snakelab
