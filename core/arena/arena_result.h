#pragma once

#include "core/arena/arena_plan.h"
#include "core/storage/game_files.h"

#include <QByteArray>

#include <deque>

namespace snakelab {

/// A game in which a seat went out, or that it did not win.
struct Loss {
    int game = 0;
    Turn turn = 0;
    /// It is not set if the snake was still in when the game ended or was stopped.
    std::optional<Cause> cause;
    /// The status of the snake's last answer. A snake that died of a timeout has no fault in its
    /// logic to look for.
    ReplyStatus status = ReplyStatus::Answered;
    /// It is set if the snake's command had ended by then.
    std::optional<int> exitStatus;

    bool operator==(const Loss&) const = default;
};

struct Standing {
    int games = 0;
    int wins = 0;
    /// The lost games, in the order in which they were planned.
    std::vector<Loss> losses;
    std::array<int, causeNames.all.size()> deaths{};
    Histogram latencies;
    std::int64_t failedAnswers = 0;
    /// What each of its judged moves cost. See `judgedCostsIn`.
    std::vector<double> costs;

    bool operator==(const Standing&) const = default;
};

/// What the standings need of one game.
struct GameResult {
    /// How a server answered in it.
    struct Answers {
        std::vector<int> latencies;
        int failures = 0;
        Reply lastFailure;
        Reply last;
        /// The output of the first failure that has any.
        std::string output;
    };

    GameResult(const Position& last, const Rules& rules);
    explicit GameResult(const Replay& replay);

    Turn turns = 0;
    std::optional<Outcome> outcome;
    PerSnake<std::optional<Elimination>> fates;
    /// It is empty if only bots played.
    PerSnake<Answers> answers;
    std::vector<double> costs;
    /// It is empty unless the game is to be kept or saved.
    StoredGame stored;
};

/// The standings after the first games of a plan.
class ArenaResult {
public:
    /// The plan must pass `validateSchedule`, and have a seed.
    explicit ArenaResult(ArenaPlan chosen);

    /// Counts the next game.
    void add(const GameResult& played);
    /// Keeps the recording of the game that was counted last.
    void keep(const StoredGame& game);
    /// Forgets why the run stopped and takes up the changes to `plan`, so that the run can go on.
    void resume();

    /// Returns whether all games are played, or the comparison is decided.
    bool isFinished() const
    {
        return games >= schedule.games() || test.verdict() != SequentialTest::Verdict::Undecided;
    }
    /// Returns whether all of a seat's wins are known, which a stopped game may have hidden.
    bool knowsWinsOf(std::size_t seat) const
    {
        return stopped == 0 || seat < (plan.format == ArenaFormat::Comparison ? 2U : 1U);
    }
    /// The setup's name for a seat, numbered where several share it.
    std::string nameOf(std::size_t seat) const;
    /// The snake that a seat played in a game.
    SnakeId snakeOf(std::size_t seat, int game) const;

    ArenaPlan plan;
    Schedule schedule;
    int games = 0;
    std::int64_t turns = 0;
    int draws = 0;
    int unfinished = 0;
    /// The games that were stopped because their subject was out. Who would have won is not known.
    int stopped = 0;
    /// One standing for each of the setup's players, in the same order.
    std::vector<Standing> standings;
    /// In a game, the winner beats all others, and each snake beats those that went out before it.
    Ratings ratings;
    /// Only a comparison adds to it.
    SequentialTest test;
    /// It is set once a snake has failed most of its answers in its last four games, or in all
    /// games of a shorter run. The standings then say nothing about its play.
    std::optional<Problem> breakdown;
    /// Why a game could not be saved. The run has stopped there, and that game is not counted.
    std::optional<Problem> saveProblem;
    /// Where the games of an earlier run in the save folder were moved to, if there were any.
    std::string earlierRunFolder;
    /// The two parts of the first games, compressed. Any later ones were played by built-in bots
    /// since the program started, and are played again from their seeds.
    std::vector<std::pair<QByteArray, QByteArray>> recordings;

private:
    void addAnswers(std::size_t seat, const GameResult::Answers& answers);
    void addToTest(int game, const SequentialTest::Takings& takings);

    /// For each seat, its failed and its total answers in each of its last games.
    std::vector<std::deque<std::pair<int, int>>> m_recentAnswers;
    /// The first game of the pair that is under way.
    SequentialTest::Takings m_firstOfPair;
};

} // namespace snakelab
