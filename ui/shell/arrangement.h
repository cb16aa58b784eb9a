#pragma once

#include "core/rules/grid.h"

#include <QSize>

namespace snakelab {

/// The usual places and sizes of the docks around the board.
struct Arrangement {
    /// The timeline lies beside the board, under the scoreboard and the workspace's panel. If not,
    /// it lies below the board, and the scoreboard lies above that panel.
    bool isTimelineBeside = false;
    int rightWidth = 0;
    int timelineHeight = 0;
};

/// Returns the arrangement that gives the board the larger cells. `room` is what the board and
/// these docks share.
Arrangement arrangementFor(QSize room, Grid board, int charts);

} // namespace snakelab
