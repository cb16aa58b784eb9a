#include "core/replay/edits.h"

#include "core/replay/position_edits.h"
#include "core/replay/variations.h"

namespace snakelab {

namespace {

/// Returns whether a snake goes out by an old move that did not put it out before, though another
/// move would save it. On the turn of the edit itself a head-to-head stands, since the user may
/// have meant it.
bool hasBecomeFatal(const Position& before, const Position& after, Moves moves, SnakeId id,
                    std::span<const Line> earlier, bool isEditedTurn)
{
    const auto& elimination = after.snakes[id].elimination;
    const auto wentOutThen = [&](const Line& line) {
        const auto& old = line.last().snakes[id].elimination;
        return old && old->turn == after.turn && old->cause == elimination->cause;
    };
    if (!elimination || (isEditedTurn && elimination->cause == Cause::Head) ||
        std::ranges::any_of(earlier, wentOutThen)) {
        return false;
    }
    return std::ranges::any_of(directions, [&](Direction other) {
        Position trial = before;
        moves[id] = other;
        step(trial, earlier.front().rules(), moves);
        return trial.snakes[id].isAlive();
    });
}

/// Returns the shown line and the recorded one, as they are before an edit.
std::vector<Line> linesBeforeEdit(const Replay& replay)
{
    return {replay.line(), std::ranges::max(replay.variations, {}, &Variation::isRecorded).line};
}

/// Plays `table` on from the end of the shown line. `given` holds those of its moves that are new.
EditResult playMoves(Replay& replay, MoveTable table, const MoveTable& given,
                     std::span<const Line> earlier, const Progress& progress)
{
    Spawner spawns = spawnerOf(replay);
    Position position = replay.line().last();
    int row = 0;
    for (; row < table.rows() && position.turn < maxTurn && !outcomeOf(position, replay.rules());
         ++row) {
        TurnRecord record{table.at(row)};
        bool allMove = true;
        for (const SnakeId id : position.living()) {
            allMove = allMove && record.moves[id];
        }
        if (!allMove) {
            break;
        }
        if (row % 1024 == 0 && !reportProgress(progress, static_cast<double>(row) / table.rows())) {
            return Problem::cancelled();
        }
        const SnakeIds living = position.living();
        step(position, replay.rules(), record.moves);
        bool stops = false;
        for (const SnakeId id : living) {
            stops = stops || (!given.at(row, id) &&
                              hasBecomeFatal(replay.line().last(), position, record.moves, id,
                                             earlier, row == 0 && given.rows() > 0));
        }
        if (stops) {
            break;
        }
        record.spawns = spawns.at(position);
        apply(position, record.spawns);
        replay.line().append(record);
    }
    table.erase(0, row);
    replay.shown().spareMoves = std::move(table);
    return std::nullopt;
}

/// Playing the later turns again drops edits of their boards, so a line that has any is kept too.
void forkToKeepLaterTurns(Replay& replay, Turn turn)
{
    if (replay.shown().isRecorded || replay.line().hasCorrectionAfter(turn)) {
        fork(replay, turn);
    }
}

/// `change` gets the moves that follow the last turn before `row`, and `row`'s place in it.
EditResult rewrite(Replay& replay, int row, const Progress& progress,
                   const std::function<void(MoveTable&, int)>& change)
{
    if (row < 1) {
        return Problem{Text::tr("no move leads to the first turn")};
    }
    const int keptRow = std::min(row, replay.line().rowCount()) - 1;
    const Turn kept = replay.line().turnOf(keptRow);
    if (row < replay.line().rowCount() && replay.line().turnOf(row) != kept + 1) {
        return Problem{Text::tr("the turns before turn %1 are missing, so no move leads to it")
                           .arg(replay.line().turnOf(row))};
    }
    MoveTable table = RecordedMoves(replay.shown(), kept).table();
    MoveTable given(table.snakes());
    change(table, row - keptRow - 1);
    change(given, row - keptRow - 1);
    const std::vector<Line> earlier = linesBeforeEdit(replay);
    forkToKeepLaterTurns(replay, kept);
    replay.line() = replay.line().upTo(kept);
    return playMoves(replay, std::move(table), given, earlier, progress);
}

/// The comments and bookmarks of deleted turns gather on the turn before them.
void shiftAnnotations(Replay& replay, Turn from, int by)
{
    Annotations& annotations = replay.editAnnotations();
    const auto moved = [=](Turn turn) {
        return turn < from ? turn : std::clamp(turn + by, from - 1, maxTurn);
    };
    for (const auto& [turn, comment] : std::exchange(annotations.comments, {})) {
        std::string& text = annotations.comments[moved(turn)];
        text += (text.empty() ? "" : " ") + comment;
    }
    for (const Turn turn : std::exchange(annotations.bookmarks, {})) {
        annotations.bookmarks.insert(moved(turn));
    }
}

} // namespace

Move moveAt(const Replay& replay, int row, SnakeId id)
{
    const Line& line = replay.line();
    return row < line.rowCount() ? line.move(line.turnOf(row), id)
                                 : replay.shown().spareMoves.at(row - line.rowCount(), id);
}

Turn turnOfRow(const Replay& replay, int row)
{
    return replay.line().turnOf(row) + std::max(0, row + 1 - replay.line().rowCount());
}

EditResult setMoves(Replay& replay, std::span<const MoveChange> changes, const Progress& progress)
{
    const int first = changes.empty() ? 0 : std::ranges::min(changes, {}, &MoveChange::row).row;
    return rewrite(replay, first, progress, [&](MoveTable& table, int place) {
        for (const MoveChange& change : changes) {
            table.set(place + change.row - first, change.snake, change.move);
        }
    });
}

EditResult pasteMoves(Replay& replay, int row, SnakeId snake, const MoveTable& pasted,
                      const Progress& progress)
{
    if (const int room = replay.info.players.count() - indexOf(snake); pasted.snakes() > room) {
        return Problem{
            Text::tr(
                "it has moves for %1 {snake|snakes} a line, and from this column on there are %2")
                .arg(pasted.snakes())
                .arg(room),
            1};
    }
    return rewrite(replay, row, progress, [&](MoveTable& table, int place) {
        for (int offset = 0; offset < pasted.rows(); ++offset) {
            for (const SnakeId column : SnakeIds::firstOf(pasted.snakes())) {
                table.set(place + offset, snakeId(indexOf(snake) + indexOf(column)),
                          pasted.at(offset, column));
            }
        }
    });
}

EditResult insertTurns(Replay& replay, int row, int count, const Progress& progress)
{
    const Turn from = turnOfRow(replay, row);
    const Position before = replay.line().positionAt(from - 1);
    Moves straight;
    for (const SnakeId id : before.snakes.ids()) {
        straight[id] = moveAt(replay, std::max(row - 1, 0), id).value_or(before.snakes[id].heading);
    }
    auto problem = rewrite(replay, row, progress, [&](MoveTable& table, int place) {
        table.insert(place, count, straight);
    });
    shiftAnnotations(replay, from, count);
    return problem;
}

EditResult deleteTurns(Replay& replay, int row, int count, const Progress& progress)
{
    const Turn from = turnOfRow(replay, row);
    auto problem = rewrite(replay, row, progress,
                           [count](MoveTable& table, int place) { table.erase(place, count); });
    shiftAnnotations(replay, from, -count);
    return problem;
}

EditResult setPosition(Replay& replay, const Position& position, const Progress& progress)
{
    if (position.snakes.count() != replay.info.players.count() ||
        position.grid != replay.rules().grid || !replay.line().hasTurn(position.turn)) {
        return Problem{Text::tr("the game has changed since this edit began")};
    }
    MoveTable table = RecordedMoves(replay.shown(), position.turn).table();
    const std::vector<Line> earlier = linesBeforeEdit(replay);
    forkToKeepLaterTurns(replay, position.turn);
    if (position.turn == replay.line().firstTurn()) {
        replay.line() = Line(replay.rules(), position);
    } else {
        TurnRecord record = replay.line().record(position.turn);
        const bool followsGap = !replay.line().hasTurn(position.turn - 1);
        record.correction = {followsGap ? Correction::Reason::Gap : Correction::Reason::Edit,
                             snapshotOf(position)};
        replay.line() = replay.line().upTo(position.turn - 1);
        replay.line().append(record);
    }
    return playMoves(replay, std::move(table), {}, earlier, progress);
}

void cutAfter(Replay& replay, Turn turn)
{
    forkIfRecorded(replay, turn);
    replay.line() = replay.line().upTo(turn);
    replay.shown().spareMoves = MoveTable();
    auto& [comments, bookmarks] = replay.editAnnotations();
    comments.erase(comments.upper_bound(turn), comments.end());
    bookmarks.erase(bookmarks.upper_bound(turn), bookmarks.end());
}

void startAt(Replay& replay, Turn turn)
{
    forkIfRecorded(replay, turn);
    Line line(replay.rules(), replay.line().positionAt(turn), replay.line().record(turn).replies);
    for (int row = replay.line().rowOf(turn) + 1; row < replay.line().rowCount(); ++row) {
        line.append(replay.line().record(replay.line().turnOf(row)));
    }
    replay.line() = std::move(line);
    auto& [comments, bookmarks] = replay.editAnnotations();
    comments.erase(comments.begin(), comments.lower_bound(turn));
    bookmarks.erase(bookmarks.begin(), bookmarks.lower_bound(turn));
}

RecordedMoves forkToPlay(Replay& replay, Turn turn)
{
    RecordedMoves moves(replay.shown(), turn);
    // A variation that has come to a stop is simply continued, but a level stays as it was made.
    if (turn < replay.line().lastTurn() || !canDelete(replay.shown())) {
        fork(replay, turn);
    }
    cutAfter(replay, turn);
    return moves;
}

void playTurnFrom(Replay& replay, Turn turn, const Moves& moves)
{
    // A turn that the line shares with its parent branches off the parent.
    while (replay.shown().parent && turn < replay.line().lastTurn() &&
           turn <= branchTurnOf(replay, replay.shown()) && parentLineOf(replay)->hasTurn(turn) &&
           parentLineOf(replay)->positionAt(turn) == replay.line().positionAt(turn)) {
        switchTo(replay, *replay.shown().parent);
    }
    forkToPlay(replay, turn);
    Position position = replay.line().last();
    step(position, replay.rules(), moves);
    replay.line().append({moves, spawnerOf(replay).at(position)});
}

EditResult addPlayer(Replay& replay, Player player)
{
    if (replay.info.players.count() == maxSnakes) {
        return Problem{Text::tr("a game has at most %1 snakes").arg(maxSnakes)};
    }
    for (int number = 1;
         player.id.empty() || std::ranges::count(replay.info.players, player.id, &Player::id) > 0;
         ++number) {
        player.id = "snake-" + std::to_string(number);
    }
    replay.info.players.push_back(std::move(player));
    for (Variation& variation : replay.variations) {
        variation.line.addAbsentSnake();
    }
    return std::nullopt;
}

Replay levelOf(const Replay& replay, Turn turn)
{
    Position position = replay.line().positionAt(turn);
    position.turn = 0;
    for (const SnakeId id : position.snakes.ids()) {
        Condition& condition = position.snakes[id].condition;
        condition = {.gaps = condition.gaps};
        if (!position.snakes[id].isAlive()) {
            removeSnake(position, id);
        }
    }
    GameInfo info{.id = replay.info.id,
                  .seed = replay.info.seed,
                  .players = replay.info.players,
                  .isPractice = true};
    Replay level{std::move(info), Line(replay.rules(), position)};
    level.shown().isRecorded = false;
    return level;
}

void addVariation(Replay& replay, Turn turn, std::span<const TurnRecord> turns,
                  const std::string& name)
{
    fork(replay, turn);
    cutAfter(replay, turn);
    replay.shown().name = name;
    for (const TurnRecord& record : turns) {
        replay.line().append(record);
    }
}

} // namespace snakelab
