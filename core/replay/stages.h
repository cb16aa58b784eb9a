#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// The board after one stage of a turn, and what happened in it.
struct StageView {
    Stage stage = Stage::Move;
    Position position;
    Text story;
};

Text nameOf(Stage stage);

/// The stages of the turn that led to `turn`, as the real `step` goes through them. Empty for the
/// first turn and for one after a gap.
std::vector<StageView> stagesOf(const Replay& replay, Turn turn);

} // namespace snakelab
