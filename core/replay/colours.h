#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace snakelab {

/// Red, green and blue, each from 0 to 255.
using Channels = std::array<int, 3>;

/// Reads "#rgb" or "#rrggbb".
std::optional<Channels> channelsOf(std::string_view colour);
/// Returns whether two snakes of these colours could be taken for each other.
bool lookAlike(const Channels& a, const Channels& b);

} // namespace snakelab
