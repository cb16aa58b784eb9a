#pragma once

#include "core/arena/sprt.h"
#include "core/match/seat_factory.h"
#include "core/match/setup.h"

namespace snakelab {

inline constexpr int maxArenaGames = 10'000'000;
inline constexpr int maxArenaJobs = 256;
/// The snakes in a game of the ladder, if there are enough seats.
inline constexpr std::size_t ladderSnakes = 4;

/// Who meets whom.
enum class ArenaFormat {
    /// All seats play in every game, and move on by one start from game to game. On the ladder, the
    /// first seat plays with three of the others.
    Together,
    /// Every two seats play duels. Each seed is played twice, with the starts swapped.
    RoundRobin,
    /// The same, but only between the first seat and each of the others.
    Gauntlet,
    /// The first seat is tested against the second, until it is known whether it is better. If
    /// there are more seats, the two play each seed in turn among those rivals.
    Comparison,
    /// All seats keep their places in one position, which is played out with new food and other
    /// play.
    Playout,
};

inline constexpr Names<ArenaFormat, 5> arenaFormatNames{
    {"together", "round-robin", "gauntlet", "comparison", "playout"}};

/// A comparison stops by itself, so its number is only a limit.
constexpr int usualGamesOf(ArenaFormat format)
{
    return format == ArenaFormat::Comparison ? 10'000 : 100;
}

/// Many games between the setup's players, which are called seats here.
struct ArenaPlan {
    Setup setup;
    /// In a round robin and a gauntlet, each pairing plays this many.
    int games = 100;
    /// The games that run at once. With 0 it is one if a snake has an address, and else one a core.
    int jobs = 0;
    /// Nothing makes a game without health end, so it is left unfinished here.
    Turn lastTurn = 10'000;
    ArenaFormat format = ArenaFormat::Together;
    Hypotheses hypotheses;
    ServerSeats serverSeats;
    bool asksInTurn = false;
    SearchLimits championLimits;
    /// Whether a snake that mostly fails to answer stops the run.
    bool needsAnswers = true;
    /// If it is not empty, every game is written into this folder.
    std::string saveFolder;
    /// If it is not empty, the games take these rules in turn. The setup has the first of them.
    std::vector<Rules> modes;
    /// Whether the engine judges some of the moves in a rehearsal of the ladder.
    bool judgesMoves = true;

    /// Returns whether the run rehearses the live ladder for its first seat, or in a comparison for
    /// the first two.
    bool isLadder() const { return setup.dialect == Dialect::Arena; }
    bool reportsAccuracy() const { return isLadder() && judgesMoves; }
    /// Returns the number of snakes that a compared version meets in a game, apart from the other
    /// version.
    int rivalsInComparison() const;

    /// Returns what the seats need in the game with this seed.
    SeatContext seatContext(Seed seed = {}) const;
    bool hasServers() const;
    /// Returns whether a game's seed gives the same game again, with no more work than playing it.
    bool isRepeatable() const;
};

/// The games that a plan gives, which count from 0.
class Schedule {
public:
    /// The plan must pass `validateSchedule`.
    explicit Schedule(const ArenaPlan& plan);

    int games() const { return m_games; }
    Seed seedOf(int game) const;
    /// Returns the seat that plays each snake of a game.
    const PerSnake<std::size_t>& seatsIn(int game) const { return m_seatings[seatingOf(game)]; }
    /// The seatings repeat, and these two number them.
    int seatingCount() const { return static_cast<int>(m_seatings.size()); }
    int seatingOf(int game) const { return game % seatingCount(); }
    const Rules& rulesOf(int game) const;
    /// Returns the snake whose result is the only one that is wanted from a game, if there is one.
    std::optional<SnakeId> subjectOf(int game) const;
    /// Returns the setup of one game. Seats of one name are numbered as in the plan, wherever they
    /// start.
    Setup setupOf(const ArenaPlan& plan, int game) const;

private:
    void addRotation(PerSnake<std::size_t> seats, std::size_t places);
    void addGamesAmongRivals(const ArenaPlan& plan);

    std::vector<PerSnake<std::size_t>> m_seatings;
    std::vector<Rules> m_modes;
    bool m_hasSubject = false;
    Seed m_firstSeed;
    int m_gamesPerSeed = 1;
    int m_games;
};

/// Returns the problem if the plan does not say who meets whom, or what is tested.
std::optional<Problem> validateSchedule(const ArenaPlan& plan);
/// Returns the problem if the plan's games cannot be played.
std::optional<Problem> validatePlan(const ArenaPlan& plan);

/// Returns a setup that begins with a turn of a recording, and has only the snakes that are alive
/// there.
Setup setupAt(const Replay& replay, Turn turn);

} // namespace snakelab
