#pragma once

#include "core/json/limits.h"

#include <string>

namespace snakelab {

/// Unpacks gzip and zstd, and passes anything else through. An archive that is cut off gives what
/// it holds, and sets `isCutOff`. Refuses damage, and more bytes than the limit.
std::string decompress(std::string bytes, const Limits& limits, bool& isCutOff);

} // namespace snakelab
