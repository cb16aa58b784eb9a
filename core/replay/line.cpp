#include "core/replay/line.h"

#include "core/replay/position_edits.h"

#include <algorithm>

namespace snakelab {

namespace {

/// The first row on which two lists of entries with rows differ, or `INT_MAX`.
template <typename Entry>
int firstDifferentRow(const SharedList<Entry>& a, const SharedList<Entry>& b)
{
    const int index = a.commonPrefix(b);
    return std::min(index < a.size() ? a[index].row : INT_MAX,
                    index < b.size() ? b[index].row : INT_MAX);
}

/// The entry for a row, or null.
template <typename Entry>
const Entry* findRow(const SharedList<Entry>& list, int row)
{
    const int index = list.lowerBound(row, &Entry::row);
    return index < list.size() && list[index].row == row ? &list[index] : nullptr;
}

/// Writes the move in place, because a seek spends much of its time here.
inline void readMove(const SharedList<std::uint8_t>& codes, int row, Move& move)
{
    if (const int code = row < codes.size() ? codes[row] : 0; code == 0) {
        move.reset();
    } else {
        move.emplace(static_cast<Direction>(code - 1));
    }
}

} // namespace

Line::Line(Rules rules, Position first, const Replies& replies, Keyframes keyframes)
    : m_data({std::move(rules), first, std::move(first), std::move(keyframes)})
{
    Data& data = m_data.edit();
    data.runs.append({0, data.last.turn});
    data.columns.assign(data.last.snakes.size(), {.lastMeal = data.last.turn});
    data.addRow({}, replies);
}

int Line::rowOf(Turn turn) const
{
    const SharedList<Run>& runs = m_data->runs;
    if (turn >= lastTurn() || turn <= firstTurn()) {
        return turn <= firstTurn() ? 0 : rowCount() - 1;
    }
    const int next = runs.lowerBound(turn + 1, &Run::turn);
    const Run& run = runs[next - 1];
    return std::min(run.row + turn - run.turn,
                    (next == runs.size() ? rowCount() : runs[next].row) - 1);
}

Turn Line::turnOf(int row) const
{
    row = std::clamp(row, 0, rowCount() - 1);
    const Run& run = m_data->runs[m_data->runs.lowerBound(row + 1, &Run::row) - 1];
    return run.turn + row - run.row;
}

std::vector<std::pair<Turn, Turn>> Line::gaps() const
{
    std::vector<std::pair<Turn, Turn>> result;
    for (const Run& run : m_data->runs) {
        if (run.row > 0) {
            result.emplace_back(turnOf(run.row - 1) + 1, run.turn - 1);
        }
    }
    return result;
}

Turn Line::lastTurnBeforeGap(Turn turn) const
{
    const int next = m_data->runs.lowerBound(rowOf(turn) + 1, &Run::row);
    return next == m_data->runs.size() ? lastTurn() : turnOf(m_data->runs[next].row - 1);
}

void Line::append(const TurnRecord& record)
{
    Data& data = m_data.edit();
    const int row = data.rowCount;
    for (const SnakeId id : data.columns.ids()) {
        if (const Move move = record.moves[id]) {
            SharedList<std::uint8_t>& moves = data.columns[id].moves;
            while (moves.size() < row) {
                moves.append(0);
            }
            moves.append(static_cast<std::uint8_t>(static_cast<int>(*move) + 1));
        }
    }
    if (!record.spawns.isEmpty() || record.correction || !record.guessed.isEmpty()) {
        data.extras.append({row, record.spawns, record.correction, record.guessed});
    }
    const Turn due = data.last.turn + 1;
    const StepResult outcome = play(data.last, data.rules, record);
    if (data.last.turn != due) {
        data.runs.append({row, data.last.turn});
    }
    if (!data.firstFault && record.correction &&
        record.correction->reason == Correction::Reason::Fault) {
        data.firstFault = data.last.turn;
    }
    data.addRow(outcome.ate, record.replies);
}

void Line::Data::addRow(SnakeIds ate, const Replies& replies)
{
    const int row = rowCount++;
    const Turn turn = last.turn;
    keyframes.offer(row, last);
    const auto measure = [&](Measure what, SnakeId id, int value) {
        columns[id].series[static_cast<std::size_t>(what)].append(row, value);
    };
    for (const SnakeId id : ate) {
        meals.append({turn, id});
        columns[id].lastMeal = turn;
    }
    for (const SnakeId id : last.snakes.ids()) {
        const Snake& snake = last.snakes[id];
        if (snake.isAlive() || (snake.elimination->turn == turn && !snake.isAbsent())) {
            measure(Measure::Length, id, snake.body.size());
            if (rules.hasHealth) {
                measure(Measure::Health, id, snake.health);
            } else {
                measure(Measure::Hunger, id, turn - columns[id].lastMeal);
            }
        }
    }
    for (const SnakeId id : replies.ids()) {
        const Reply& reply = replies[id];
        if (reply.latency) {
            measure(Measure::Latency, id, static_cast<int>(reply.latency->count()));
        }
        if (reply.hasDetails()) {
            columns[id].replies.append({row, reply});
        }
        if (reply.status != ReplyStatus::Answered) {
            failedAnswers.append({turn, id});
        }
    }
}

Line Line::upTo(Turn turn) const
{
    Line line = *this;
    const int rows = rowOf(turn) + 1;
    if (rows == rowCount()) {
        return line;
    }
    Data& data = line.m_data.edit();
    data.last = positionAt(turn);
    data.rowCount = rows;
    data.keyframes.truncateAfter(rows - 1);
    data.runs.truncate(data.runs.lowerBound(rows, &Run::row));
    data.extras.truncate(data.extras.lowerBound(rows, &Extras::row));
    for (SharedList<Event>* events : {&data.meals, &data.failedAnswers}) {
        events->truncate(events->lowerBound(data.last.turn + 1, &Event::turn));
    }
    if (data.firstFault > data.last.turn) {
        data.firstFault.reset();
    }
    for (Column& column : data.columns) {
        int moves = std::min(rows, column.moves.size());
        while (moves > 0 && column.moves[moves - 1] == 0) {
            --moves;
        }
        column.moves.truncate(moves);
        column.replies.truncate(column.replies.lowerBound(rows, &DetailedReply::row));
        for (Series& series : column.series) {
            series.truncate(rows);
        }
        column.lastMeal = firstTurn();
    }
    for (const Event& meal : data.meals) {
        data.columns[meal.snake].lastMeal = meal.turn;
    }
    return line;
}

void Line::addAbsentSnake()
{
    Data& data = m_data.edit();
    data.columns.push_back({.lastMeal = firstTurn()});
    fillInSnakes(data.first.edit().snakes);
    fillInSnakes(data.last.snakes);
}

void Line::amendReplies(SnakeId id, const std::map<Turn, Reply>& amended)
{
    std::map<int, Reply> byRow;
    for (const auto& [turn, reply] : amended) {
        byRow.emplace(rowOf(turn), reply);
    }
    SharedList<DetailedReply>& replies = m_data.edit().columns[id].replies;
    for (const DetailedReply& kept : replies) {
        byRow.emplace(kept.row, kept.reply);
    }
    replies.truncate(0);
    for (auto& [row, reply] : byRow) {
        replies.append({row, std::move(reply)});
    }
}

void Line::fillInSnakes(PerSnake<Snake>& snakes) const
{
    if (snakes.size() < m_data->columns.size()) {
        snakes.resize(m_data->columns.size(), absentSnake(firstTurn()));
    }
}

void Line::shareWith(const Line& other)
{
    Data& data = m_data.edit();
    const Data& theirs = *other.m_data;
    data.keyframes.shareWith(theirs.keyframes);
    data.extras.shareWith(theirs.extras);
    data.meals.shareWith(theirs.meals);
    for (const SnakeId id : data.columns.ids()) {
        Column& column = data.columns[id];
        column.moves.shareWith(theirs.columns[id].moves);
        column.replies.shareWith(theirs.columns[id].replies);
        for (std::size_t measure = 0; measure < column.series.size(); ++measure) {
            column.series[measure].shareWith(theirs.columns[id].series[measure]);
        }
    }
}

Move Line::moveInRow(int row, SnakeId id) const
{
    Move move;
    readMove(m_data->columns[id].moves, row, move);
    return move;
}

TurnRecord Line::record(Turn turn) const
{
    const int row = rowOf(turn);
    TurnRecord record;
    if (const Extras* extras = findRow(m_data->extras, row)) {
        record = {{}, extras->spawns, extras->correction, extras->guessed};
    }
    if (record.correction) {
        fillInSnakes(record.correction->position.snakes);
    }
    for (const SnakeId id : m_data->columns.ids()) {
        record.moves[id] = moveInRow(row, id);
        if (Reply given = reply(turn, id); given != Reply()) {
            record.replies.resize(m_data->columns.size());
            record.replies[id] = std::move(given);
        }
    }
    return record;
}

Reply Line::reply(Turn turn, SnakeId id) const
{
    const int row = rowOf(turn);
    if (const DetailedReply* found = findRow(m_data->columns[id].replies, row)) {
        return found->reply;
    }
    const int latency = series(Measure::Latency, id).at(row);
    return latency == Series::none ? Reply() : Reply{.latency = std::chrono::milliseconds(latency)};
}

void Line::forEachDetailedReply(SnakeId id, Turn turn,
                                const std::function<void(Turn, const Reply&)>& visit) const
{
    const SharedList<DetailedReply>& replies = m_data->columns[id].replies;
    for (int index = turn < firstTurn() ? 0
                                        : replies.lowerBound(rowOf(turn) + 1, &DetailedReply::row);
         index < replies.size(); ++index) {
        visit(turnOf(replies[index].row), replies[index].reply);
    }
}

Position Line::positionAt(Turn turn) const
{
    Position position = turn >= lastTurn() ? last() : m_data->keyframes.atOrBefore(rowOf(turn));
    seek(position, turn);
    return position;
}

void Line::seek(Position& position, Turn turn) const
{
    const Data& data = *m_data;
    const int target = rowOf(turn);
    const Position& keyframe = data.keyframes.atOrBefore(target);
    if (rowOf(position.turn) > target || position.turn < keyframe.turn) {
        position = keyframe;
    }
    fillInSnakes(position.snakes);
    int row = rowOf(position.turn) + 1;
    int next = data.extras.lowerBound(row, &Extras::row);
    for (Moves moves; row <= target; ++row) {
        for (const SnakeId id : data.columns.ids()) {
            readMove(data.columns[id].moves, row, moves[id]);
        }
        if (next < data.extras.size() && data.extras[next].row == row) {
            const Extras& extras = data.extras[next++];
            play(position, data.rules, {moves, extras.spawns, extras.correction, extras.guessed});
            fillInSnakes(position.snakes);
        } else {
            step(position, data.rules, moves);
        }
    }
}

const Series& Line::series(Measure measure, SnakeId id) const
{
    return m_data->columns[id].series[static_cast<std::size_t>(measure)];
}

bool Line::hasLatencies() const
{
    return std::ranges::any_of(m_data->columns, [](const Column& column) {
        return !column.series[static_cast<std::size_t>(Measure::Latency)].isEmpty();
    });
}

bool Line::hasCorrectionAfter(Turn turn) const
{
    const SharedList<Extras>& extras = m_data->extras;
    for (int index = extras.lowerBound(rowOf(turn) + 1, &Extras::row); index < extras.size();
         ++index) {
        if (extras[index].correction) {
            return true;
        }
    }
    return false;
}

std::vector<Event> Line::eliminations() const
{
    std::vector<Event> events;
    for (const SnakeId id : last().snakes.ids()) {
        if (const auto& elimination = last().snakes[id].elimination;
            elimination && !last().snakes[id].isAbsent()) {
            events.push_back({elimination->turn, id});
        }
    }
    std::ranges::stable_sort(events, {}, &Event::turn);
    return events;
}

std::optional<Turn> Line::firstDifference(const Line& other) const
{
    if (m_data.isSharedWith(other.m_data)) {
        return std::nullopt;
    }
    const Data& ours = *m_data;
    const Data& theirs = *other.m_data;
    if (ours.rules != theirs.rules || ours.first != theirs.first) {
        return std::min(firstTurn(), other.firstTurn());
    }
    int row = rowCount() == other.rowCount() ? INT_MAX : std::min(rowCount(), other.rowCount());

    // Equal corrections are stored differently if one of them is older than one of the snakes.
    int index = ours.extras.commonPrefix(theirs.extras);
    for (; index < std::max(ours.extras.size(), theirs.extras.size()); ++index) {
        const int at = std::min(index < ours.extras.size() ? ours.extras[index].row : INT_MAX,
                                index < theirs.extras.size() ? theirs.extras[index].row : INT_MAX);
        if (at >= row || record(turnOf(at)) != other.record(other.turnOf(at))) {
            row = std::min(row, at);
            break;
        }
    }
    for (const SnakeId id : ours.columns.ids()) {
        const Column& a = ours.columns[id];
        const Column& b = theirs.columns[id];
        int same = a.moves.commonPrefix(b.moves);
        const int end = std::max(a.moves.size(), b.moves.size());
        while (same < end && moveInRow(same, id) == other.moveInRow(same, id)) {
            ++same;
        }
        row = std::min(
            {row, same < end ? same : INT_MAX, firstDifferentRow(a.replies, b.replies),
             series(Measure::Latency, id).firstDifference(other.series(Measure::Latency, id))});
    }
    if (row == INT_MAX) {
        return std::nullopt;
    }
    return row == 0 ? firstTurn() : turnOf(row - 1) + 1;
}

} // namespace snakelab
