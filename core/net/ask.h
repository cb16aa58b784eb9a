#pragma once

#include "core/battlesnake/position_tests.h"
#include "core/engine/search_limits.h"
#include "core/net/snake_client.h"
#include "core/platform/file_path.h"

namespace snakelab {

/// Puts recorded positions to a snake again. These functions wait for it, so the window calls them
/// from a job. They send `/start` first and `/end` last, for snakes that keep state.

struct QueryTarget {
    /// A server. Tests and puzzles can also be put to a built-in bot.
    SeatSpec server;
    /// If it is not set, the timeout of the game or the test applies.
    std::optional<std::chrono::milliseconds> timeout;
    TimeoutOverride timeoutOverride;
    SearchLimits championLimits;
};

/// A snake's answer to the position of a turn, beside the move that was made from it.
struct QueryResult {
    Turn turn = 0;
    /// The move that was made. There is none on the last turn, or before a gap.
    Move recorded;
    /// If that is a failure, the recorded move is just the snake going straight on.
    ReplyStatus recordedStatus = ReplyStatus::Answered;
    Answer answer;
    /// Where the two moves differ, the engine's chances for the recorded one and for the answer.
    std::optional<std::pair<double, double>> chances;

    bool differs() const { return !answer.move || (recorded && answer.move != recorded); }
    /// Returns the chance that the answer gives away. It is negative if the answer is better.
    std::optional<double> cost() const
    {
        return chances ? std::optional(chances->first - chances->second) : std::nullopt;
    }
};

/// Asks about one turn, or else about every turn on which `you` had to move.
Result<std::vector<QueryResult>> askAgain(const QueryTarget& snake, Replay replay, SnakeId you,
                                          std::optional<Turn> turn, const Progress& progress = {});

/// Returns the answers that differ: the failed ones first, and then the costliest.
std::vector<QueryResult> rankByCost(std::span<const QueryResult> answers);

struct TestResult {
    QString path;
    /// The test's number from 1, if its file holds several, and 0 otherwise.
    int number = 0;
    /// It is set if the file could not be read as a test. The members below are then empty.
    std::optional<Problem> problem;
    std::vector<Direction> expected;
    Answer answer;
    std::string request;
    /// Whether it has passed in an earlier run and fails now, or the other way round.
    bool hasChanged = false;

    /// "traps.json #2", from a name for its file.
    std::string label(const QString& file) const
    {
        return file.toStdString() + (number > 0 ? " #" + std::to_string(number) : "");
    }
    bool passes() const { return answer.move && std::ranges::count(expected, *answer.move) > 0; }
};

/// Returns the answer to each test, which is sent as a short game of its own.
Result<std::vector<Answer>> answersTo(const QueryTarget& snake, std::span<const PositionTest> tests,
                                      const Progress& progress = {});

/// Runs the position tests in these files, and in the `.json` files under these folders, by name.
Result<std::vector<TestResult>> runPositionTests(const QueryTarget& snake,
                                                 const std::vector<FilePath>& paths,
                                                 const Progress& progress = {});

} // namespace snakelab
