#pragma once

#include "core/platform/file_path.h"
#include "ui/render/gif_plan.h"
#include "ui/render/palette.h"

namespace snakelab {

/// The theme's flat colours, and entries for the edges in a sample of the planned frames.
Palette paletteFor(const Replay& replay, const GifPlan& plan, Picture& picture);

/// Writes an animated GIF. Frames are streamed, so memory does not grow with their number. It may
/// run on any thread.
[[nodiscard]] std::optional<Problem> writeGif(const Replay& replay, const GifOptions& options,
                                              QIODevice& device, const Progress& progress = {});

/// The same to a file, whole or not at all.
[[nodiscard]] std::optional<Problem> saveGif(const Replay& replay, const GifOptions& options,
                                             const FilePath& path, const Progress& progress = {});

} // namespace snakelab
