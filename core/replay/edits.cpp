#include "core/replay/edits.h"

#include "core/replay/position_edits.h"
#include "core/replay/variations.h"

namespace snakelab {

namespace {

/// Plays `script` on from the end of the shown line.
EditResult playScript(Replay& replay, Script script, const Progress& progress)
{
    ForkWorld world = forkWorldOf(replay);
    Position position = replay.line.last();
    int row = 0;
    for (; row < script.rows() && position.turn < maxTurn && !endingOf(position, replay.rules());
         ++row) {
        TurnRecord record{script.at(row)};
        bool allMove = true;
        for (const SnakeId id : position.living()) {
            allMove = allMove && record.moves[id];
        }
        if (!allMove) {
            break;
        }
        if (row % 1024 == 0 && !carryOn(progress, static_cast<double>(row) / script.rows())) {
            return Problem::cancelled();
        }
        step(position, replay.rules(), record.moves);
        record.world = world.at(position);
        apply(position, record.world);
        replay.line.append(record);
    }
    script.erase(0, row);
    replay.branch.spareMoves = std::move(script);
    return std::nullopt;
}

/// Playing the later turns again drops edits of their boards, so a line that has any is kept too.
void forkToKeepLaterTurns(Replay& replay, Turn turn)
{
    bool hasEditedBoard = false;
    for (int row = replay.line.rowOf(turn) + 1;
         row < replay.line.rowCount() && !replay.branch.isRecorded && !hasEditedBoard; ++row) {
        hasEditedBoard = replay.line.record(replay.line.turnOf(row)).correction.has_value();
    }
    if (replay.branch.isRecorded || hasEditedBoard) {
        fork(replay, turn);
    }
}

/// `change` gets the script that follows the last turn before `row`, and `row`'s place in it.
EditResult rewrite(Replay& replay, int row, const Progress& progress,
                   const std::function<void(Script&, int)>& change)
{
    if (row < 1) {
        return Problem{Text::tr("no move leads to the first turn")};
    }
    const int keptRow = std::min(row, replay.line.rowCount()) - 1;
    const Turn kept = replay.line.turnOf(keptRow);
    if (row < replay.line.rowCount() && replay.line.turnOf(row) != kept + 1) {
        return Problem{Text::tr("the turns before turn %1 are missing, so no move leads to it")
                           .arg(replay.line.turnOf(row))};
    }
    Script script = scriptAfter(replay, kept);
    change(script, row - keptRow - 1);
    forkToKeepLaterTurns(replay, kept);
    replay.line = replay.line.upTo(kept);
    return playScript(replay, std::move(script), progress);
}

/// Remarks on turns that are deleted gather on the turn before them.
void shiftRemarks(Replay& replay, Turn from, int by)
{
    const auto moved = [=](Turn turn) {
        return turn < from ? turn : std::clamp(turn + by, from - 1, maxTurn);
    };
    for (const auto& [turn, comment] : std::exchange(replay.comments, {})) {
        std::string& text = replay.comments[moved(turn)];
        text += (text.empty() ? "" : " ") + comment;
    }
    for (const Turn turn : std::exchange(replay.branch.bookmarks, {})) {
        replay.branch.bookmarks.insert(moved(turn));
    }
}

Line withAbsentSnake(const Line& line)
{
    const auto widened = [](Replies replies) {
        replies.resize(replies.empty() ? 0 : replies.size() + 1);
        return replies;
    };
    Position first = line.first();
    first.addSnake(absentSnake(first.turn));
    Line wider(line.rules(), first, widened(line.record(first.turn).replies));
    for (int row = 1; row < line.rowCount(); ++row) {
        TurnRecord record = line.record(line.turnOf(row));
        record.replies = widened(record.replies);
        if (record.correction) {
            record.correction->position.snakes.push_back(absentSnake(first.turn));
        }
        wider.append(record);
    }
    return wider;
}

} // namespace

Move moveAt(const Replay& replay, int row, SnakeId id)
{
    const Line& line = replay.line;
    return row < line.rowCount() ? line.record(line.turnOf(row)).moves[id]
                                 : replay.branch.spareMoves.at(row - line.rowCount(), id);
}

Turn turnOfRow(const Replay& replay, int row)
{
    return replay.line.turnOf(row) + std::max(0, row + 1 - replay.line.rowCount());
}

Script scriptAfter(const Replay& replay, Turn turn)
{
    Script script = Script::after(replay.line, turn);
    if (turn + script.rows() == replay.line.lastTurn()) {
        script.append(replay.branch.spareMoves);
    }
    return script;
}

EditResult setMoves(Replay& replay, std::span<const MoveChange> changes, const Progress& progress)
{
    const int first = changes.empty() ? 0 : std::ranges::min(changes, {}, &MoveChange::row).row;
    return rewrite(replay, first, progress, [&](Script& script, int place) {
        for (const MoveChange& change : changes) {
            script.set(place + change.row - first, change.snake, change.move);
        }
    });
}

EditResult pasteMoves(Replay& replay, int row, SnakeId snake, const Script& pasted,
                      const Progress& progress)
{
    if (const int room = replay.info.players.count() - indexOf(snake); pasted.snakes() > room) {
        return Problem{
            Text::tr("it has moves for %1 snakes a line, and from this column on there are %2")
                .arg(pasted.snakes())
                .arg(room),
            1};
    }
    return rewrite(replay, row, progress, [&](Script& script, int place) {
        for (int offset = 0; offset < pasted.rows(); ++offset) {
            for (const SnakeId column : SnakeIds::firstOf(pasted.snakes())) {
                script.set(place + offset, snakeId(indexOf(snake) + indexOf(column)),
                           pasted.at(offset, column));
            }
        }
    });
}

EditResult insertTurns(Replay& replay, int row, int count, const Progress& progress)
{
    const Turn from = turnOfRow(replay, row);
    const Position before = replay.line.positionAt(from - 1);
    Moves straight;
    for (const SnakeId id : before.snakes.ids()) {
        straight[id] = moveAt(replay, std::max(row - 1, 0), id).value_or(before.snakes[id].heading);
    }
    auto problem = rewrite(replay, row, progress, [&](Script& script, int place) {
        script.insert(place, count, straight);
    });
    shiftRemarks(replay, from, count);
    return problem;
}

EditResult deleteTurns(Replay& replay, int row, int count, const Progress& progress)
{
    const Turn from = turnOfRow(replay, row);
    auto problem = rewrite(replay, row, progress,
                           [count](Script& script, int place) { script.erase(place, count); });
    shiftRemarks(replay, from, -count);
    return problem;
}

EditResult setPosition(Replay& replay, const Position& position, const Progress& progress)
{
    if (position.snakes.count() != replay.info.players.count() ||
        position.grid != replay.rules().grid || !replay.line.hasTurn(position.turn)) {
        return Problem{Text::tr("the game has changed since this edit began")};
    }
    Script script = scriptAfter(replay, position.turn);
    forkToKeepLaterTurns(replay, position.turn);
    if (position.turn == replay.line.firstTurn()) {
        replay.line = Line(replay.rules(), position);
    } else {
        TurnRecord record = replay.line.record(position.turn);
        const bool followsGap = !replay.line.hasTurn(position.turn - 1);
        record.correction = {followsGap ? Correction::Reason::Gap : Correction::Reason::Edit,
                             snapshotOf(position)};
        replay.line = replay.line.upTo(position.turn - 1);
        replay.line.append(record);
    }
    return playScript(replay, std::move(script), progress);
}

void cutAfter(Replay& replay, Turn turn)
{
    forkIfRecorded(replay, turn);
    replay.line = replay.line.upTo(turn);
    replay.branch.spareMoves = Script();
    replay.comments.erase(replay.comments.upper_bound(turn), replay.comments.end());
    replay.branch.bookmarks.erase(replay.branch.bookmarks.upper_bound(turn),
                                  replay.branch.bookmarks.end());
}

void startAt(Replay& replay, Turn turn)
{
    forkIfRecorded(replay, turn);
    Line line(replay.rules(), replay.line.positionAt(turn), replay.line.record(turn).replies);
    for (int row = replay.line.rowOf(turn) + 1; row < replay.line.rowCount(); ++row) {
        line.append(replay.line.record(replay.line.turnOf(row)));
    }
    replay.line = std::move(line);
    replay.comments.erase(replay.comments.begin(), replay.comments.lower_bound(turn));
    replay.branch.bookmarks.erase(replay.branch.bookmarks.begin(),
                                  replay.branch.bookmarks.lower_bound(turn));
}

Script forkToPlay(Replay& replay, Turn turn)
{
    Script script = scriptAfter(replay, turn);
    // A variation that has come to a stop is simply continued, but a level stays as it was made.
    if (turn < replay.line.lastTurn() || !canDelete(replay.branch)) {
        fork(replay, turn);
    }
    cutAfter(replay, turn);
    return script;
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
    replay.line = withAbsentSnake(replay.line);
    for (Variation& other : replay.others) {
        other.line = std::make_shared<const Line>(withAbsentSnake(*other.line));
    }
    return std::nullopt;
}

Replay levelOf(const Replay& replay, Turn turn)
{
    Position position = replay.line.positionAt(turn);
    position.turn = 0;
    for (const SnakeId id : position.snakes.ids()) {
        if (!position.snakes[id].isAlive()) {
            removeSnake(position, id);
        }
    }
    GameInfo info{.id = replay.info.id,
                  .seed = replay.info.seed,
                  .players = replay.info.players,
                  .isPractice = true};
    Replay level{std::move(info), Line(replay.rules(), position)};
    level.branch.isRecorded = false;
    return level;
}

} // namespace snakelab
