#include "core/json/limits.h"

namespace snakelab {

Problem tooLarge(const Limits& limits)
{
    constexpr std::size_t mebibyte = 1 << 20;
    return {limits.bytes % mebibyte == 0
                ? Text::tr("it holds more than the limit of %1 MiB").arg(limits.bytes / mebibyte)
                : Text::tr("it holds more than the limit of %1 bytes").arg(limits.bytes)};
}

} // namespace snakelab
