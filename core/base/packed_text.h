#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace snakelab {

/// A text that is seldom read. A long one is kept compressed, and copies share it.
class PackedText {
public:
    PackedText() = default;
    PackedText(const std::string& text);
    PackedText(const char* text) : PackedText(std::string(text)) {}

    std::string text() const;
    bool isEmpty() const { return m_length == 0; }
    /// The bytes that it takes in memory.
    std::size_t packedSize() const { return m_bytes ? m_bytes->size() : 0; }

    bool operator==(const PackedText& other) const;

private:
    std::size_t m_length = 0;
    /// They are compressed if there are fewer than `m_length` of them.
    std::shared_ptr<const std::string> m_bytes;
};

} // namespace snakelab
