#include "core/json/json_writer.h"

#include "core/json/encoding.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace snakelab {

JsonWriter& JsonWriter::key(std::string_view name)
{
    value(name);
    m_text += ':';
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text)
{
    literal("\"");
    if (std::ranges::all_of(text,
                            [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        m_text.append(text).push_back('"');
        return *this;
    }
    const std::string valid = asUtf8(std::string(text));
    for (std::size_t i = 0; i < valid.size(); ++i) {
        auto byte = static_cast<unsigned char>(valid[i]);
        // DEL and the C1 controls are legal in JSON, but a terminal would obey them.
        const bool isC1 = byte == 0xC2 && static_cast<unsigned char>(valid[i + 1]) < 0xA0;
        if (isC1 || byte < 0x20 || byte == 0x7F) {
            byte = isC1 ? static_cast<unsigned char>(valid[++i]) : byte;
            constexpr std::string_view digits = "0123456789abcdef";
            m_text.append("\\u00").append({digits[byte / 16], digits[byte % 16]});
        } else if (byte == '"' || byte == '\\') {
            m_text.append({'\\', valid[i]});
        } else {
            m_text += valid[i];
        }
    }
    m_text += '"';
    return *this;
}

JsonWriter& JsonWriter::value(Cell cell)
{
    literal("{\"x\":");
    m_text.append(std::to_string(cell.x)).append(",\"y\":").append(std::to_string(cell.y));
    return close('}');
}

JsonWriter& JsonWriter::value(std::span<const Cell> cells)
{
    beginArray();
    for (const Cell cell : cells) {
        value(cell);
    }
    return endArray();
}

JsonWriter& JsonWriter::endLine()
{
    m_text += '\n';
    m_needsComma = false;
    return *this;
}

std::string JsonWriter::take()
{
    m_needsComma = false;
    return std::exchange(m_text, {});
}

JsonWriter& JsonWriter::literal(std::string_view text)
{
    if (std::exchange(m_needsComma, true)) {
        m_text += ',';
    }
    m_text += text;
    return *this;
}

JsonWriter& JsonWriter::decimal(double number)
{
    std::array<char, 32> digits{};
    const auto written =
        std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, 4);
    return literal({digits.data(), written.ptr});
}

JsonWriter& JsonWriter::open(char bracket)
{
    literal({&bracket, 1});
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    m_text += bracket;
    m_needsComma = true;
    return *this;
}

JsonWriter& JsonWriter::exactly(double number)
{
    std::array<char, 32> text{};
    return raw(std::string_view(text.data(),
                                std::to_chars(text.data(), text.data() + text.size(), number).ptr));
}

} // namespace snakelab
