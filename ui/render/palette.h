#pragma once

#include <QColor>
#include <QImage>

#include <span>
#include <unordered_set>
#include <vector>

namespace snakelab {

/// The one palette of a GIF. A colour always maps to the same entry, so nothing dithers or
/// flickers.
class Palette {
public:
    /// One entry is left for the encoder, which marks unchanged pixels with it.
    static constexpr std::size_t maxColours = 255;

    /// The `flat` colours exactly. The other entries go, one by one, to whichever of `seen` is
    /// furthest from all entries so far, which keeps the largest error small. If they run out, each
    /// then moves to the middle of the colours that it stands for.
    Palette(const QList<QColor>& flat, const std::unordered_set<QRgb>& seen);

    const std::vector<QRgb>& colours() const { return m_colours; }
    /// The nearest entry.
    std::uint8_t indexOf(QRgb colour);

private:
    void centre(std::size_t first, std::span<const QRgb> seen);
    std::size_t nearestTo(QRgb colour) const;

    struct Lookup {
        QRgb colour = 0;
        std::uint8_t index = 0;
    };

    std::vector<QRgb> m_colours;
    std::vector<Lookup> m_recent;
};

/// The largest difference between two colours in one of red, green and blue.
int colourError(QRgb a, QRgb b);

void collectColours(const QImage& image, std::unordered_set<QRgb>& colours);

} // namespace snakelab
