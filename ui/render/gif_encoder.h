#pragma once

#include "ui/render/gif_plan.h"
#include "ui/render/palette.h"

class QIODevice;

namespace snakelab {

/// Writes pictures of one size as a GIF. Each frame holds only what has changed, and decodes to
/// exactly the palette's nearest colours. Its functions return false when the device fails.
class GifEncoder {
public:
    GifEncoder(QIODevice& device, QSize size, Palette& palette, bool loops);

    /// Adds a frame, which must be in `Format_RGB32`.
    bool add(const QImage& picture, GifPlan::Delay delay);
    bool finish();

private:
    /// Brings the screen up to date, and returns the part that changed.
    QRect update(const QImage& picture);
    void put(std::initializer_list<int> bytes);
    void putWords(std::initializer_list<int> words);
    bool flush();

    QIODevice& m_device;
    QSize m_size;
    Palette& m_palette;
    int m_bits;
    std::string m_bytes;
    /// The last picture, the same in palette entries, and where that differs from the one before.
    std::vector<QRgb> m_painted;
    std::vector<std::uint8_t> m_screen;
    std::vector<std::uint8_t> m_differs;
    std::vector<std::uint8_t> m_windowPixels;
    std::vector<std::uint8_t> m_windowDiffers;
};

} // namespace snakelab
