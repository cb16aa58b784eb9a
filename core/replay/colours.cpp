#include "core/replay/colours.h"

#include <charconv>
#include <cstdlib>

namespace snakelab {

std::optional<Channels> channelsOf(std::string_view colour)
{
    if (!colour.starts_with('#') || (colour.size() != 4 && colour.size() != 7)) {
        return std::nullopt;
    }
    const std::size_t digits = colour.size() / 3;
    Channels channels{};
    for (std::size_t index = 0; index < channels.size(); ++index) {
        const char* first = colour.data() + 1 + index * digits;
        unsigned value = 0;
        if (std::from_chars(first, first + digits, value, 16).ptr != first + digits) {
            return std::nullopt;
        }
        channels[index] = static_cast<int>(digits == 1 ? value * 17 : value);
    }
    return channels;
}

bool lookAlike(const Channels& a, const Channels& b)
{
    return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]) < 45;
}

} // namespace snakelab
