#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/shared_list.h"
#include "core/replay/keyframes.h"
#include "core/replay/series.h"
#include "core/replay/turn_record.h"

#include <map>

namespace snakelab {

/// What the charts can show. `Hunger` is the turns since the last meal, in modes without health.
enum class Measure { Length, Health, Hunger, Latency };

/// Something that happened to a snake on a turn.
struct Event {
    Turn turn = 0;
    SnakeId snake{};

    bool operator==(const Event&) const = default;
};

/// A first position and the turns that follow it. The turns are the truth; positions are a cache.
///
/// Turns may be missing from a recording. Those that are there are its *rows*, counted from 0, so a
/// gap costs one entry however wide it is. A function that is given a missing or outlying turn
/// takes the nearest one before it, or the first.
///
/// Copying a line costs a pointer, and lines that were made from one another share their common
/// past. Changing a line invalidates the references that it has returned.
class Line {
public:
    Line(Rules rules, Position first, const Replies& replies = {},
         Keyframes keyframes = Keyframes());

    const Rules& rules() const { return m_data->rules; }
    const Position& first() const { return *m_data->first; }
    const Position& last() const { return m_data->last; }
    Turn firstTurn() const { return m_data->runs[0].turn; }
    Turn lastTurn() const { return last().turn; }

    int rowCount() const { return m_data->rowCount; }
    int rowOf(Turn turn) const;
    Turn turnOf(int row) const;
    bool hasTurn(Turn turn) const { return turnOf(rowOf(turn)) == turn; }
    /// The first and last missing turn of each gap.
    std::vector<std::pair<Turn, Turn>> gaps() const;
    /// The last turn that follows `turn` with no gap in between.
    Turn lastTurnBeforeGap(Turn turn) const;

    void append(const TurnRecord& record);
    /// This line without the turns after `turn`.
    Line upTo(Turn turn) const;
    /// Adds a snake that is not on the board on any turn.
    void addAbsentSnake();
    /// Replaces a snake's replies on these turns with ones that have the same status and latency.
    void amendReplies(SnakeId id, const std::map<Turn, Reply>& amended);
    /// Saves memory by sharing what a line that was built separately has in common with this one.
    void shareWith(const Line& other);

    /// Returns the record of what led to `turn`. That of the first turn holds only replies.
    TurnRecord record(Turn turn) const;
    Move move(Turn turn, SnakeId id) const { return moveInRow(rowOf(turn), id); }
    Reply reply(Turn turn, SnakeId id) const;
    /// Visits the turn and the reply wherever a snake's reply after `turn` holds more than a
    /// latency.
    void forEachDetailedReply(SnakeId id, Turn turn,
                              const std::function<void(Turn, const Reply&)>& visit) const;
    Position positionAt(Turn turn) const;
    /// Moves a position of this line to another turn, stepping from where it is if that is shorter.
    void seek(Position& position, Turn turn) const;

    /// Indexed by row. A snake has values while it is in, and on the turn it goes out.
    const Series& series(Measure measure, SnakeId id) const;
    bool hasLatencies() const;
    /// These three are in the order of their turns.
    const SharedList<Event>& meals() const { return m_data->meals; }
    const SharedList<Event>& failedAnswers() const { return m_data->failedAnswers; }
    std::vector<Event> eliminations() const;
    bool hasFault() const { return m_data->firstFault.has_value(); }
    bool hasCorrectionAfter(Turn turn) const;

    /// The earliest turn on which the lines differ, or that only one has. None if they are equal.
    std::optional<Turn> firstDifference(const Line& other) const;
    bool operator==(const Line& other) const { return !firstDifference(other); }

private:
    /// The start of consecutive turns.
    struct Run {
        int row;
        Turn turn;
        bool operator==(const Run&) const = default;
    };

    /// The parts of a turn that most turns lack.
    struct Extras {
        int row;
        SpawnDelta spawns;
        std::optional<Correction> correction;
        SnakeIds guessed;
        bool operator==(const Extras&) const = default;
    };

    /// A reply that holds more than a latency, which has its own series.
    struct DetailedReply {
        int row;
        Reply reply;
        bool operator==(const DetailedReply&) const = default;
    };

    /// All that is kept for one snake. Each list stops at its last entry.
    struct Column {
        /// By row: 0 for no move, else the `Direction` plus 1.
        SharedList<std::uint8_t> moves;
        SharedList<DetailedReply> replies;
        std::array<Series, 4> series;
        Turn lastMeal = 0;
    };

    struct Data {
        Rules rules;
        CopyOnWrite<Position> first;
        Position last;
        Keyframes keyframes;
        int rowCount = 0;
        SharedList<Run> runs;
        PerSnake<Column> columns;
        SharedList<Extras> extras;
        SharedList<Event> meals;
        SharedList<Event> failedAnswers;
        std::optional<Turn> firstFault;

        void addRow(SnakeIds ate, const Replies& replies);
    };

    Move moveInRow(int row, SnakeId id) const;
    /// Keyframes and corrections lack the snakes that were added after them. This fills those in.
    void fillInSnakes(PerSnake<Snake>& snakes) const;

    CopyOnWrite<Data> m_data;
};

} // namespace snakelab
