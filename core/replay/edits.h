#pragma once

#include "core/replay/recorded_moves.h"
#include "core/replay/replay.h"

/// Changes to the shown line of a replay. Each forks the recorded line first, then plays the later
/// moves again. The line stops at the game's end, where a living snake has no move, or before an
/// old move that has become fatal. The moves beyond are kept as its spare ones. Each returns a
/// problem if it cannot be made or is cancelled, and `replay` is then to be dropped.
///
/// A *row* is a row of the line, or past its end one of the spare moves. Row 0 has no moves.
namespace snakelab {

using EditResult = std::optional<Problem>;

struct MoveChange {
    int row;
    SnakeId snake;
    Move move;
};

Move moveAt(const Replay& replay, int row, SnakeId id);
/// The turn that a row's moves lead to.
Turn turnOfRow(const Replay& replay, int row);

[[nodiscard]] EditResult setMoves(Replay& replay, std::span<const MoveChange> changes,
                                  const Progress& progress = {});
/// The table's first column goes to `snake`.
[[nodiscard]] EditResult pasteMoves(Replay& replay, int row, SnakeId snake, const MoveTable& table,
                                    const Progress& progress = {});
/// In the new turns every snake goes straight on. Comments and bookmarks move with their turns.
[[nodiscard]] EditResult insertTurns(Replay& replay, int row, int count,
                                     const Progress& progress = {});
[[nodiscard]] EditResult deleteTurns(Replay& replay, int row, int count,
                                     const Progress& progress = {});
/// Replaces the position of its turn, which is then exempt from `follows-rules`.
[[nodiscard]] EditResult setPosition(Replay& replay, const Position& position,
                                     const Progress& progress = {});

void cutAfter(Replay& replay, Turn turn);
/// The turns keep their numbers.
void startAt(Replay& replay, Turn turn);
/// Forks at `turn`, for someone to play on from there. Returns the moves that followed.
RecordedMoves forkToPlay(Replay& replay, Turn turn);
/// Plays one turn from `turn`. That continues a variation which ends there, and begins a new one
/// anywhere else.
void playTurnFrom(Replay& replay, Turn turn, const Moves& moves);
/// Shows a new variation, in which these turns follow `turn`.
void addVariation(Replay& replay, Turn turn, std::span<const TurnRecord> turns,
                  const std::string& name);

/// Adds a player, whose snake is in no line until it is drawn.
[[nodiscard]] EditResult addPlayer(Replay& replay, Player player);

/// Returns one position as a game of its own, which starts on turn 0 and is edited in place.
Replay levelOf(const Replay& replay, Turn turn);

} // namespace snakelab
