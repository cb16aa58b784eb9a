#pragma once

#include "core/base/packed_text.h"
#include "core/rules/snapshot.h"
#include "core/rules/spawn_delta.h"
#include "core/rules/step.h"

#include <chrono>
#include <string>

namespace snakelab {

enum class ReplyStatus : std::uint8_t {
    Answered,
    TimedOut,
    Refused,
    BadStatus,
    BadJson,
    InvalidMove,
    Failed
};
inline constexpr Names<ReplyStatus, 7> replyStatusNames{
    {"answered", "timed-out", "refused", "bad-status", "bad-json", "invalid-move", "failed"}};

/// What came with a snake's move, or in place of it.
struct Reply {
    ReplyStatus status = ReplyStatus::Answered;
    std::optional<std::chrono::milliseconds> latency;
    std::string shout;
    /// The status code or error of a failed answer, in English.
    std::string detail;
    /// The body of an HTTP snake's reply.
    PackedText raw;
    /// What a snake that we started printed since its last move.
    std::string output;

    /// The answer has failed because the snake's command has ended with this status.
    std::optional<int> exitStatus() const;
    void setExitStatus(int code);

    /// Most replies hold a latency at most.
    bool hasDetails() const
    {
        return status != ReplyStatus::Answered || !shout.empty() || !detail.empty() ||
               !raw.isEmpty() || !output.empty();
    }
    bool operator==(const Reply&) const = default;
};

struct Answer {
    Move move;
    Reply reply;
};

/// The replies of one turn. The list is empty if no snake said anything, and otherwise has one for
/// each snake.
using Replies = PerSnake<Reply>;

/// A position that takes the place of the one that the rules give.
struct Correction {
    enum class Reason {
        /// A recording shows something else than the rules give.
        Recorded,
        /// Turns are missing before this one.
        Gap,
        /// Injected on purpose, to be caught by the checks.
        Fault,
        /// Made in the position editor.
        Edit,
    };

    Reason reason = Reason::Recorded;
    Snapshot position;

    bool operator==(const Correction&) const = default;
};
inline constexpr Names<Correction::Reason, 4> correctionReasonNames{
    {"recorded", "gap", "fault", "edit"}};

/// All that leads from one position to the next: the moves, and what the moves do not decide.
struct TurnRecord {
    Moves moves;
    SpawnDelta spawns;
    std::optional<Correction> correction;
    /// The snakes that go out on this turn for a reason that is only the likeliest.
    SnakeIds guessed;
    Replies replies;

    bool operator==(const TurnRecord&) const = default;
};

/// Plays a recorded turn. The observer sees every stage, including `Stage::Spawn`.
StepResult play(Position& position, const Rules& rules, const TurnRecord& record,
                const StageObserver& observer = {});

} // namespace snakelab
