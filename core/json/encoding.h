#pragma once

#include <string>

namespace snakelab {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// `text` as valid UTF-8. Bytes that are not part of a UTF-8 character are taken as Windows-1252.
std::string asUtf8(std::string text);

/// A text file's bytes as valid UTF-8 without a byte order mark. UTF-16 is told by its mark or by
/// its zero bytes.
std::string decodeText(std::string bytes);

/// The first `count` characters of valid UTF-8.
std::string firstCharacters(std::string_view text, std::size_t count);

} // namespace snakelab
