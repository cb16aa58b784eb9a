#pragma once

#include "ui/render/gif_plan.h"

namespace snakelab {

struct FittedGif {
    GifOptions options;
    std::int64_t bytes = 0;
};

/// Returns the options nearest to these with which the GIF has at most `maxBytes`, or says that
/// there are none. It gives up gliding first, then smooth edges, then some of the cell size, then
/// turns, and at last more of the cell size. Each is really encoded.
Result<FittedGif> fitGif(const Replay& replay, const GifOptions& options, std::int64_t maxBytes,
                         const Progress& progress = {});

/// Says which settings were picked.
Text describe(const FittedGif& fitted);

} // namespace snakelab
