#include "ui/render/gif_encoder.h"

#include "core/platform/save_file.h"
#include "ui/render/lzw.h"

#include <cstring>

namespace snakelab {

namespace {

constexpr std::size_t pixelsPerBatch = 1 << 20;

void put(std::string& bytes, std::initializer_list<int> values)
{
    for (const int value : values) {
        bytes += static_cast<char>(value);
    }
}

void putWords(std::string& bytes, std::initializer_list<int> words)
{
    for (const int word : words) {
        put(bytes, {word & 255, word >> 8});
    }
}

} // namespace

GifEncoder::GifEncoder(QIODevice& device, QSize size, Palette& palette, bool loops)
    : m_device(device), m_size(size), m_palette(palette),
      m_bits(std::max(2, static_cast<int>(std::bit_width(palette.colours().size())))),
      m_ready("GIF89a"), m_painted(static_cast<std::size_t>(size.width() * size.height())),
      // The entry after the last colour is the transparent one, which no pixel of a picture has.
      m_screen(m_painted.size(), static_cast<std::uint8_t>(palette.colours().size())),
      m_differs(m_painted.size())
{
    constexpr int hasColourTable = 0xF0;
    putWords(m_ready, {size.width(), size.height()});
    put(m_ready, {hasColourTable | (m_bits - 1), 0, 0});
    for (const QRgb colour : palette.colours()) {
        put(m_ready, {qRed(colour), qGreen(colour), qBlue(colour)});
    }
    m_ready.append(3 * ((std::size_t{1} << m_bits) - palette.colours().size()), '\0');
    if (loops) {
        put(m_ready, {0x21, 0xFF, 11});
        m_ready += "NETSCAPE2.0";
        put(m_ready, {3, 1, 0, 0, 0});
    }
}

QRect GifEncoder::update(const QImage& picture)
{
    constexpr int stride = 16;
    const int width = m_size.width();
    QRect changed;
    for (int y = 0; y < m_size.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        const std::size_t start = static_cast<std::size_t>(y) * static_cast<std::size_t>(width);
        QRgb* before = &m_painted[start];
        int left = width;
        int right = -1;
        for (int from = 0; from < width; from += stride) {
            // The next change is looked for in whole blocks, which the compiler compares at once.
            for (QRgb differences = 0; from + stride <= width; from += stride) {
                for (int x = 0; x < stride; ++x) {
                    differences |= row[from + x] ^ before[from + x];
                }
                if (differences != 0) {
                    break;
                }
            }
            const int to = std::min(from + stride, width);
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
    Patch& patch = m_batch.emplace_back(Patch{window, delay});
    const auto size =
        static_cast<std::size_t>(window.width()) * static_cast<std::size_t>(window.height());
    patch.pixels.reserve(size);
    patch.differs.reserve(size);
    for (int y = window.top(); y <= window.bottom(); ++y) {
        const std::ptrdiff_t start = std::ptrdiff_t{y} * m_size.width() + window.left();
        const auto pixels = m_screen.begin() + start;
        const auto differs = m_differs.begin() + start;
        patch.pixels.insert(patch.pixels.end(), pixels, pixels + window.width());
        patch.differs.insert(patch.differs.end(), differs, differs + window.width());
        std::fill_n(differs, window.width(), 0);
    }
    m_batchPixels += size;
    return m_batchPixels < pixelsPerBatch || passBatchOn();
}

bool GifEncoder::passBatchOn()
{
    m_compressing.wait();
    const std::string bytes = std::exchange(m_ready, {});
    m_compressing.start([this, batch = std::exchange(m_batch, {})] { m_ready = compress(batch); });
    m_batchPixels = 0;
    return writeAll(m_device, bytes);
}

std::string GifEncoder::compress(const std::vector<Patch>& batch) const
{
    constexpr int staysAndHasTransparency = 0x05;
    constexpr std::size_t longestBlock = 255;
    const auto transparent = static_cast<std::uint8_t>(m_palette.colours().size());
    std::string bytes;
    for (const auto& [window, delay, pixels, differs] : batch) {
        const std::string codes = compressLzw({pixels, differs, transparent, m_bits});
        put(bytes, {0x21, 0xF9, 4, staysAndHasTransparency});
        putWords(bytes, {delay.count()});
        put(bytes, {transparent, 0, 0x2C});
        putWords(bytes, {window.left(), window.top(), window.width(), window.height()});
        put(bytes, {0, m_bits});
        for (std::size_t at = 0; at < codes.size(); at += longestBlock) {
            put(bytes, {static_cast<int>(std::min(longestBlock, codes.size() - at))});
            bytes.append(codes, at, longestBlock);
        }
        put(bytes, {0});
    }
    return bytes;
}

bool GifEncoder::finish()
{
    constexpr char trailer = 0x3B;
    const bool isWritten = passBatchOn();
    m_compressing.wait();
    return isWritten && writeAll(m_device, m_ready + trailer);
}

} // namespace snakelab
