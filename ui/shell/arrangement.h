#pragma once

#include "core/rules/grid.h"

#include <QSize>

namespace snakelab {

/// The usual places and sizes of the docks around the board.
struct Arrangement {
    enum class Kind {
        /// The timeline lies below the board, and the scoreboard above the workspace's panel.
        TimelineBelow,
        /// The timeline lies beside the board, under both of those.
        TimelineBeside,
        /// The timeline lies under the scoreboard alone, and the panel has the window's whole
        /// height.
        TallPanel,
    };

    Kind kind = Kind::TimelineBelow;
    int rightWidth = 0;
    /// The part of that which the panel takes.
    int panelWidth = 0;
    int timelineHeight = 0;
};

/// Returns the arrangement that leaves most to read beside a large board. `room` is what the board
/// and these docks share.
Arrangement arrangementFor(QSize room, Grid board, int charts);

} // namespace snakelab
