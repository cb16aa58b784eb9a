#include "ui/render/gif_encoder.h"

#include "core/platform/save_file.h"
#include "ui/render/lzw.h"

#include <cstring>

namespace snakelab {

GifEncoder::GifEncoder(QIODevice& device, QSize size, Palette& palette, bool loops)
    : m_device(device), m_size(size), m_palette(palette),
      m_bits(std::max(2, static_cast<int>(std::bit_width(palette.colours().size())))),
      m_bytes("GIF89a"), m_painted(static_cast<std::size_t>(size.width() * size.height())),
      // The entry after the last colour is the transparent one, which no pixel of a picture has.
      m_screen(m_painted.size(), static_cast<std::uint8_t>(palette.colours().size())),
      m_differs(m_painted.size())
{
    constexpr int hasColourTable = 0xF0;
    putWords({size.width(), size.height()});
    put({hasColourTable | (m_bits - 1), 0, 0});
    for (const QRgb colour : palette.colours()) {
        put({qRed(colour), qGreen(colour), qBlue(colour)});
    }
    m_bytes.append(3 * ((std::size_t{1} << m_bits) - palette.colours().size()), '\0');
    if (loops) {
        put({0x21, 0xFF, 11});
        m_bytes += "NETSCAPE2.0";
        put({3, 1, 0, 0, 0});
    }
}

QRect GifEncoder::update(const QImage& picture)
{
    constexpr int stride = 32;
    const int width = m_size.width();
    QRect changed;
    for (int y = 0; y < m_size.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        const std::size_t start = static_cast<std::size_t>(y) * static_cast<std::size_t>(width);
        QRgb* before = &m_painted[start];
        int left = width;
        int right = -1;
        for (int from = 0; from < width; from += stride) {
            const int to = std::min(from + stride, width);
            if (std::equal(row + from, row + to, before + from)) {
                continue;
            }
            for (int x = from; x < to; ++x) {
                if (std::exchange(before[x], row[x]) == row[x]) {
                    continue;
                }
                const std::size_t pixel = start + static_cast<std::size_t>(x);
                if (const std::uint8_t entry = m_palette.indexOf(row[x]);
                    std::exchange(m_screen[pixel], entry) != entry) {
                    m_differs[pixel] = 1;
                    left = std::min(left, x);
                    right = x;
                }
            }
        }
        if (right >= 0) {
            changed |= QRect(QPoint(left, y), QPoint(right, y));
        }
    }
    // A frame needs a pixel, even if it only carries a delay.
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

bool GifEncoder::add(const QImage& picture, GifPlan::Delay delay)
{
    const QRect window = update(picture);
    m_windowPixels.clear();
    m_windowDiffers.clear();
    for (int y = window.top(); y <= window.bottom(); ++y) {
        const std::ptrdiff_t start = std::ptrdiff_t{y} * m_size.width() + window.left();
        const auto pixels = m_screen.begin() + start;
        const auto differs = m_differs.begin() + start;
        m_windowPixels.insert(m_windowPixels.end(), pixels, pixels + window.width());
        m_windowDiffers.insert(m_windowDiffers.end(), differs, differs + window.width());
        std::fill_n(differs, window.width(), 0);
    }
    const auto transparent = static_cast<std::uint8_t>(m_palette.colours().size());
    const std::string codes = compressLzw({m_windowPixels, m_windowDiffers, transparent, m_bits});

    constexpr int staysAndHasTransparency = 0x05;
    put({0x21, 0xF9, 4, staysAndHasTransparency});
    putWords({delay.count()});
    put({transparent, 0, 0x2C});
    putWords({window.left(), window.top(), window.width(), window.height()});
    put({0, m_bits});
    constexpr std::size_t longestBlock = 255;
    for (std::size_t at = 0; at < codes.size(); at += longestBlock) {
        put({static_cast<int>(std::min(longestBlock, codes.size() - at))});
        m_bytes.append(codes, at, longestBlock);
    }
    put({0});
    return flush();
}

bool GifEncoder::finish()
{
    put({0x3B});
    return flush();
}

void GifEncoder::put(std::initializer_list<int> bytes)
{
    for (const int byte : bytes) {
        m_bytes += static_cast<char>(byte);
    }
}

void GifEncoder::putWords(std::initializer_list<int> words)
{
    for (const int word : words) {
        put({word & 255, word >> 8});
    }
}

bool GifEncoder::flush()
{
    return writeAll(m_device, std::exchange(m_bytes, {}));
}

} // namespace snakelab
