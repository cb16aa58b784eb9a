#include "core/base/packed_text.h"

#include <zstd.h>

namespace snakelab {

PackedText::PackedText(const std::string& text) : m_length(text.size())
{
    constexpr std::size_t shortestPacked = 200;
    if (text.size() >= shortestPacked) {
        // With this little room, it fails for a text that would not get shorter.
        std::string packed(text.size() - 1, '\0');
        if (const std::size_t size =
                ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1);
            ZSTD_isError(size) == 0) {
            m_bytes = std::make_shared<const std::string>(packed, 0, size);
        }
    }
    if (!m_bytes && !text.empty()) {
        m_bytes = std::make_shared<const std::string>(text);
    }
}

std::string PackedText::text() const
{
    if (packedSize() == m_length) {
        return m_bytes ? *m_bytes : std::string();
    }
    std::string text(m_length, '\0');
    ZSTD_decompress(text.data(), text.size(), m_bytes->data(), m_bytes->size());
    return text;
}

bool PackedText::operator==(const PackedText& other) const
{
    return m_length == other.m_length && (m_bytes == other.m_bytes || *m_bytes == *other.m_bytes);
}

} // namespace snakelab
