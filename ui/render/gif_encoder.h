#pragma once

#include "core/base/tasks.h"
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
    /// The part of the screen that a frame changes.
    struct Patch {
        QRect window;
        GifPlan::Delay delay;
        std::vector<std::uint8_t> pixels;
        std::vector<std::uint8_t> differs;
    };

    /// Brings the screen up to date, and returns the part that changed.
    QRect update(const QImage& picture);
    /// Writes the batch that has been compressed, and starts on the waiting one.
    bool passBatchOn();
    std::string compress(const std::vector<Patch>& batch) const;

    QIODevice& m_device;
    QSize m_size;
    Palette& m_palette;
    int m_bits;
    /// The bytes that are written next: the header, and later each compressed batch.
    std::string m_ready;
    /// The last picture, the same in palette entries, and where that differs from the one before.
    std::vector<QRgb> m_painted;
    std::vector<std::uint8_t> m_screen;
    std::vector<std::uint8_t> m_differs;

    std::vector<Patch> m_batch;
    std::size_t m_batchPixels = 0;
    /// Compressing is half of the work, so another thread does it for the batch before. It comes
    /// last, so that it has ended before the rest is destroyed.
    TaskGroup m_compressing;
};

} // namespace snakelab
