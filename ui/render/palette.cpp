#include "ui/render/palette.h"

#include <algorithm>

namespace snakelab {

namespace {

/// Nobody sees an error this small on an edge, and fewer colours make a smaller file.
constexpr int unnoticedError = 10;
constexpr int lookupBits = 14;

std::span<const QRgb> pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)};
}

} // namespace

int colourError(QRgb a, QRgb b)
{
    return std::max(std::max(std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b))),
                    std::abs(qBlue(a) - qBlue(b)));
}

void collectColours(const QImage& image, std::unordered_set<QRgb>& colours)
{
    QRgb last = 0;
    QRgb lastButOne = 0;
    for (const QRgb pixel : pixelsOf(image)) {
        if (pixel != last) {
            if (pixel != lastButOne) {
                colours.insert(pixel);
            }
            lastButOne = std::exchange(last, pixel);
        }
    }
}

Palette::Palette(const QList<QColor>& flat, const std::unordered_set<QRgb>& seen)
    : m_recent(1 << lookupBits)
{
    std::vector<QRgb> candidates(seen.begin(), seen.end());
    std::ranges::sort(candidates);
    std::vector<int> errors(candidates.size(), 256);
    const auto add = [&](QRgb colour) {
        m_colours.push_back(colour);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            errors[i] = std::min(errors[i], colourError(candidates[i], colour));
        }
    };
    for (const QColor& colour : flat) {
        if (std::ranges::find(m_colours, colour.rgb()) == m_colours.end()) {
            add(colour.rgb());
        }
    }
    const std::size_t flatCount = m_colours.size();
    while (m_colours.size() < maxColours && !errors.empty()) {
        const auto worst = std::ranges::max_element(errors);
        if (*worst <= unnoticedError) {
            break;
        }
        add(candidates[worst - errors.begin()]);
    }
    for (int round = 0; round < 4 && m_colours.size() == maxColours; ++round) {
        centre(flatCount, candidates);
    }
}

void Palette::centre(std::size_t first, std::span<const QRgb> seen)
{
    std::vector<QRgb> lowest(m_colours.size(), qRgb(255, 255, 255));
    std::vector<QRgb> highest(m_colours.size(), 0);
    const auto combined = [](QRgb a, QRgb b, const auto& pick) {
        return qRgb(pick(qRed(a), qRed(b)), pick(qGreen(a), qGreen(b)), pick(qBlue(a), qBlue(b)));
    };
    for (const QRgb colour : seen) {
        const std::size_t index = nearestTo(colour);
        lowest[index] = combined(lowest[index], colour, std::ranges::min);
        highest[index] = combined(highest[index], colour, std::ranges::max);
    }
    for (std::size_t index = first; index < m_colours.size(); ++index) {
        if (highest[index] != 0) {
            m_colours[index] =
                combined(lowest[index], highest[index], [](int a, int b) { return (a + b) / 2; });
        }
    }
}

std::size_t Palette::nearestTo(QRgb colour) const
{
    // Plain loops, since the compiler can do many entries of each at once.
    std::array<std::uint8_t, maxColours + 1> errors{};
    std::ranges::transform(m_colours, errors.begin(), [colour](QRgb entry) {
        return static_cast<std::uint8_t>(colourError(entry, colour));
    });
    const auto used = std::span(errors).first(m_colours.size());
    return static_cast<std::size_t>(std::ranges::find(used, std::ranges::min(used)) - used.begin());
}

std::uint8_t Palette::indexOf(QRgb colour)
{
    Lookup& lookup = m_recent[colour * 0x9E3779B1U >> (32 - lookupBits)];
    if (lookup.colour != colour) {
        lookup = {colour, static_cast<std::uint8_t>(nearestTo(colour))};
    }
    return lookup.index;
}

} // namespace snakelab
