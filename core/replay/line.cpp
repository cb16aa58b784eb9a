#include "core/replay/line.h"

namespace snakelab {

namespace {

std::size_t moveSlot(int row, int snakeCount, SnakeId id)
{
    return static_cast<std::size_t>(row - 1) * static_cast<std::size_t>(snakeCount) +
           static_cast<std::size_t>(id);
}

} // namespace

Line::Line(Rules rules, Position first, const Replies& replies, Keyframes keyframes)
    : m_rules(std::move(rules)), m_last(std::move(first)), m_runs{{0, m_last.turn}},
      m_keyframes(std::move(keyframes)), m_series(m_last.snakes.size())
{
    m_lastMeals.values.fill(m_last.turn);
    addRow({}, replies);
}

int Line::rowOf(Turn turn) const
{
    const auto next = std::ranges::upper_bound(m_runs, turn, {}, &Run::turn);
    if (next == m_runs.begin()) {
        return 0;
    }
    const Run& run = *std::prev(next);
    const int rows = (next == m_runs.end() ? m_rowCount : next->row) - run.row;
    return run.row + std::min(turn - run.turn, rows - 1);
}

Turn Line::turnOf(int row) const
{
    row = std::clamp(row, 0, m_rowCount - 1);
    const Run& run = *std::prev(std::ranges::upper_bound(m_runs, row, {}, &Run::row));
    return run.turn + row - run.row;
}

std::vector<std::pair<Turn, Turn>> Line::gaps() const
{
    std::vector<std::pair<Turn, Turn>> result;
    for (const Run& run : std::span(m_runs).subspan(1)) {
        result.emplace_back(turnOf(run.row - 1) + 1, run.turn - 1);
    }
    return result;
}

void Line::append(const TurnRecord& record)
{
    const int row = m_rowCount;
    for (const SnakeId id : m_last.snakes.ids()) {
        const int code = record.moves[id] ? static_cast<int>(*record.moves[id]) + 1 : 0;
        if (moveSlot(row, m_last.snakes.count(), id) % 2 == 0) {
            m_moves.push_back(static_cast<std::uint8_t>(code));
        } else {
            m_moves.back() |= static_cast<std::uint8_t>(code << 4);
        }
    }
    if (!record.world.isEmpty() || record.correction || !record.guessed.isEmpty()) {
        m_extras.emplace_hint(m_extras.end(), row,
                              Extras{record.world, record.correction, record.guessed});
    }
    m_hasFault |= record.correction && record.correction->reason == Correction::Reason::Fault;

    const Turn due = m_last.turn + 1;
    const Outcome outcome = play(m_last, m_rules, record);
    if (m_last.turn != due) {
        m_runs.push_back({row, m_last.turn});
    }
    addRow(outcome.ate, record.replies);
}

Line Line::upTo(Turn turn) const
{
    Line line(m_rules, first(), record(firstTurn()).replies);
    for (int row = 1, last = rowOf(turn); row <= last; ++row) {
        line.append(record(turnOf(row)));
    }
    return line;
}

void Line::addRow(SnakeIds ate, const Replies& replies)
{
    const int row = m_rowCount++;
    const Turn turn = m_last.turn;
    m_keyframes.offer(row, m_last);
    const auto measure = [&](Measure what, SnakeId id, int value) {
        m_series[id][static_cast<std::size_t>(what)].append(row, value);
    };
    for (const SnakeId id : ate) {
        m_meals.push_back({turn, id});
        m_lastMeals[id] = turn;
    }
    for (const SnakeId id : m_last.snakes.ids()) {
        const Snake& snake = m_last.snakes[id];
        if (snake.isAlive() || (snake.elimination->turn == turn && !snake.isAbsent())) {
            measure(Measure::Length, id, snake.body.size());
            if (m_rules.hasHealth) {
                measure(Measure::Health, id, snake.health);
            } else {
                measure(Measure::Hunger, id, turn - m_lastMeals[id]);
            }
        }
    }
    for (const SnakeId id : replies.ids()) {
        const Reply& reply = replies[id];
        if (reply.latency) {
            measure(Measure::Latency, id, static_cast<int>(reply.latency->count()));
        }
        if (reply.hasRemarks()) {
            m_remarks.emplace_hint(m_remarks.end(), std::pair(row, id), reply);
        }
        if (reply.status != ReplyStatus::Answered) {
            m_failedAnswers.push_back({turn, id});
        }
    }
}

void Line::readMoves(int row, Moves& moves) const
{
    for (const SnakeId id : m_last.snakes.ids()) {
        const std::size_t slot = moveSlot(row, m_last.snakes.count(), id);
        const int code = m_moves[slot / 2] >> (slot % 2 * 4) & 15;
        moves[id] = code == 0 ? Move() : static_cast<Direction>(code - 1);
    }
}

TurnRecord Line::record(Turn turn) const
{
    const int row = rowOf(turn);
    TurnRecord record;
    if (const auto found = m_extras.find(row); found != m_extras.end()) {
        record = {{}, found->second.world, found->second.correction, found->second.guessed};
    }
    if (row > 0) {
        readMoves(row, record.moves);
    }
    for (const SnakeId id : m_last.snakes.ids()) {
        if (Reply given = reply(turn, id); given != Reply()) {
            record.replies.resize(m_last.snakes.size());
            record.replies[id] = std::move(given);
        }
    }
    return record;
}

Reply Line::reply(Turn turn, SnakeId id) const
{
    const int row = rowOf(turn);
    if (const auto found = m_remarks.find({row, id}); found != m_remarks.end()) {
        return found->second;
    }
    const int latency = series(Measure::Latency, id).at(row);
    return latency == Series::none ? Reply() : Reply{.latency = std::chrono::milliseconds(latency)};
}

Position Line::positionAt(Turn turn) const
{
    Position position = turn >= lastTurn() ? m_last : m_keyframes.atOrBefore(rowOf(turn));
    seek(position, turn);
    return position;
}

void Line::seek(Position& position, Turn turn) const
{
    const int target = rowOf(turn);
    const Position& keyframe = m_keyframes.atOrBefore(target);
    if (rowOf(position.turn) > target || position.turn < keyframe.turn) {
        position = keyframe;
    }
    int row = rowOf(position.turn) + 1;
    auto extras = m_extras.lower_bound(row);
    for (Moves moves; row <= target; ++row) {
        readMoves(row, moves);
        if (extras != m_extras.end() && extras->first == row) {
            const Extras& found = extras++->second;
            play(position, m_rules, {moves, found.world, found.correction, found.guessed});
        } else {
            step(position, m_rules, moves);
        }
    }
}

const Series& Line::series(Measure measure, SnakeId id) const
{
    return m_series[id][static_cast<std::size_t>(measure)];
}

bool Line::hasLatencies() const
{
    return std::ranges::any_of(m_series, [](const auto& all) {
        return !all[static_cast<std::size_t>(Measure::Latency)].isEmpty();
    });
}

std::vector<Event> Line::eliminations() const
{
    std::vector<Event> events;
    for (const SnakeId id : m_last.snakes.ids()) {
        if (const auto& elimination = m_last.snakes[id].elimination;
            elimination && !m_last.snakes[id].isAbsent()) {
            events.push_back({elimination->turn, id});
        }
    }
    std::ranges::stable_sort(events, {}, &Event::turn);
    return events;
}

bool Line::operator==(const Line& other) const
{
    return m_rules == other.m_rules && first() == other.first() && m_last == other.m_last &&
           m_runs == other.m_runs && m_moves == other.m_moves && m_extras == other.m_extras &&
           m_remarks == other.m_remarks && m_series == other.m_series;
}

} // namespace snakelab
