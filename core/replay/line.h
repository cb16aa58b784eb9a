#pragma once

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
class Line {
public:
    Line(Rules rules, Position first, const Replies& replies = {},
         Keyframes keyframes = Keyframes());

    const Rules& rules() const { return m_rules; }
    const Position& first() const { return m_keyframes.atOrBefore(0); }
    const Position& last() const { return m_last; }
    Turn firstTurn() const { return m_runs.front().turn; }
    Turn lastTurn() const { return m_last.turn; }

    int rowCount() const { return m_rowCount; }
    int rowOf(Turn turn) const;
    Turn turnOf(int row) const;
    bool hasTurn(Turn turn) const { return turnOf(rowOf(turn)) == turn; }
    /// The first and last missing turn of each gap.
    std::vector<std::pair<Turn, Turn>> gaps() const;

    void append(const TurnRecord& record);
    /// This line without the turns after `turn`.
    Line upTo(Turn turn) const;

    /// What led to `turn`. The first turn has replies at most.
    TurnRecord record(Turn turn) const;
    Reply reply(Turn turn, SnakeId id) const;
    Position positionAt(Turn turn) const;
    /// Moves a position of this line to another turn, stepping from where it is if that is shorter.
    void seek(Position& position, Turn turn) const;

    /// Indexed by row. A snake has values while it is in, and on the turn it goes out.
    const Series& series(Measure measure, SnakeId id) const;
    bool hasLatencies() const;
    const std::vector<Event>& meals() const { return m_meals; }
    const std::vector<Event>& failedAnswers() const { return m_failedAnswers; }
    /// In the order of their turns.
    std::vector<Event> eliminations() const;
    bool hasFault() const { return m_hasFault; }

    bool operator==(const Line& other) const;

private:
    /// The start of consecutive turns.
    struct Run {
        int row;
        Turn turn;
        bool operator==(const Run&) const = default;
    };

    /// The parts of a turn that most turns lack.
    struct Extras {
        World world;
        std::optional<Correction> correction;
        SnakeIds guessed;
        bool operator==(const Extras&) const = default;
    };

    void readMoves(int row, Moves& moves) const;
    void addRow(SnakeIds ate, const Replies& replies);

    Rules m_rules;
    Position m_last;
    int m_rowCount = 0;
    std::vector<Run> m_runs;
    /// Half a byte for each snake on each row after the first.
    std::vector<std::uint8_t> m_moves;
    std::map<int, Extras> m_extras;
    /// Replies that hold more than a latency, which is in its series.
    std::map<std::pair<int, SnakeId>, Reply> m_remarks;

    Keyframes m_keyframes;
    PerSnake<std::array<Series, 4>> m_series;
    SnakeArray<Turn> m_lastMeals;
    std::vector<Event> m_meals;
    std::vector<Event> m_failedAnswers;
    bool m_hasFault = false;
};

} // namespace snakelab
