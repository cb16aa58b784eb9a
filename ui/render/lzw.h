#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace snakelab {

/// A frame's pixels as palette entries, row by row, and what is on the screen under them.
struct LzwInput {
    std::span<const std::uint8_t> pixels;
    /// 1 where the screen shows something else, and 0 where `transparent` would do as well.
    std::span<const std::uint8_t> differs;
    std::uint8_t transparent = 0;
    /// The palette has 2 to the power of this many entries; 2 to 8.
    int bits = 8;
};

/// GIF's LZW code stream, not yet cut into blocks. Where a pixel may be written either way, it
/// takes the way that makes the longest match, which encoders that are handed fixed pixels cannot
/// do.
std::string compressLzw(const LzwInput& input);

} // namespace snakelab
