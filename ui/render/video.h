#pragma once

#include "core/platform/file_path.h"
#include "ui/render/gif_plan.h"

namespace snakelab {

enum class VideoFormat { Mp4, WebM };
/// Their file name extensions.
inline constexpr Names<VideoFormat, 2> videoFormatNames{{"mp4", "webm"}};

/// Returns the format that a name asks for, if it is that of a video.
std::optional<VideoFormat> videoFormatOf(const FilePath& path);

/// Returns the problem if there is no `ffmpeg` on this machine.
std::optional<Problem> validateVideoEncoder();

/// Writes what a gliding GIF would show as a video, with the user's `ffmpeg`. The file is written
/// whole or not at all.
[[nodiscard]] std::optional<Problem> saveVideo(const Replay& replay, GifOptions options,
                                               VideoFormat format,
                                               std::optional<std::int64_t> maxBytes,
                                               const FilePath& path, const Progress& progress = {});

} // namespace snakelab
