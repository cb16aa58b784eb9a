#include "core/formats/unicode.h"

#include <simdjson.h>

namespace snakelab {

namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

void appendUtf8(std::string& text, char32_t code)
{
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80U >> trailing | code >> 6 * trailing);
    for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (code >> shift & 0x3F));
    }
}

std::string fromUtf16(std::string_view bytes, bool isBigEndian)
{
    const auto unitAt = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) {
            return 0;
        }
        return static_cast<unsigned char>(bytes[at + (isBigEndian ? 0 : 1)]) * 256U +
               static_cast<unsigned char>(bytes[at + (isBigEndian ? 1 : 0)]);
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xFC00) == 0xD800 && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        } else if ((code & 0xF800) == 0xD800) {
            code = replacementCharacter;
        }
        appendUtf8(text, code);
    }
    return text;
}

} // namespace

std::string asUtf8(std::string text)
{
    if (simdjson::validate_utf8(text)) {
        return text;
    }
    constexpr std::u32string_view windowsExtras = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    std::string valid;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at]);
        const std::size_t length = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        const auto character = std::string_view(text).substr(at, length);
        if (lead < 0x80 || simdjson::validate_utf8(character)) {
            valid += character;
            at += length;
        } else {
            appendUtf8(valid, lead < 0xA0 ? windowsExtras[lead - 0x80] : char32_t{lead});
            ++at;
        }
    }
    return valid;
}

std::string decodeText(std::string bytes)
{
    const auto hasZerosAt = [&](std::size_t at) {
        return bytes.size() >= 4 && bytes[at] == 0 && bytes[at + 2] == 0 && bytes[1 - at] != 0;
    };
    if (bytes.starts_with("\xFF\xFE") || hasZerosAt(1)) {
        bytes = fromUtf16(bytes, false);
    } else if (bytes.starts_with("\xFE\xFF") || hasZerosAt(0)) {
        bytes = fromUtf16(bytes, true);
    }
    if (bytes.starts_with(byteOrderMark)) {
        bytes.erase(0, byteOrderMark.size());
    }
    return asUtf8(std::move(bytes));
}

std::string firstCharacters(std::string_view text, std::size_t count)
{
    std::size_t end = 0;
    for (; end < text.size(); ++end) {
        const bool beginsOne = (static_cast<unsigned char>(text[end]) & 0xC0) != 0x80;
        if (beginsOne && count-- == 0) {
            break;
        }
    }
    return std::string(text.substr(0, end));
}

} // namespace snakelab
