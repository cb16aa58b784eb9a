#pragma once

#include "core/platform/save_file.h"

namespace snakelab {

/// Returns a file's name without a final `.gz` or `.zst`.
std::filesystem::path withoutCompressionSuffix(const std::filesystem::path& name);

/// Returns the problem if the name promises a kind of archive that cannot be written.
std::optional<Problem> validateCompression(const std::filesystem::path& name);

/// Returns a writer that compresses with gzip or zstd if the name ends in `.gz` or `.zst`, and
/// otherwise `write` itself.
FileWriter compressedAsNamed(const std::filesystem::path& name, const FileWriter& write);

} // namespace snakelab
