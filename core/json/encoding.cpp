#include "core/json/encoding.h"

#include <simdjson.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

namespace snakelab {

namespace {

std::string utf8Of(const icu::UnicodeString& text)
{
    std::string bytes;
    return text.toUTF8String(bytes);
}

std::int32_t sizeOf(std::string_view bytes)
{
    return static_cast<std::int32_t>(bytes.size());
}

/// ICU calls this for bytes that are not UTF-8.
void readAsWindows1252(const void* /*context*/, UConverterToUnicodeArgs* output, const char* bytes,
                       std::int32_t count, UConverterCallbackReason reason, UErrorCode* status)
{
    if (reason <= UCNV_IRREGULAR) {
        const icu::UnicodeString text(bytes, count, "windows-1252");
        *status = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(output, text.getBuffer(), text.length(), 0, status);
    }
}

} // namespace

std::string asUtf8(std::string text)
{
    if (simdjson::validate_utf8(text)) {
        return text;
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(converter.getAlias(), readAsWindows1252, nullptr, nullptr, nullptr,
                        &status);
    return utf8Of({text.data(), sizeOf(text), converter.getAlias(), status});
}

std::string decodeText(std::string bytes)
{
    const auto hasZerosAt = [&](std::size_t at) {
        return bytes.size() >= 4 && bytes[at] == 0 && bytes[at + 2] == 0 && bytes[1 - at] != 0;
    };
    const bool isLittleEndian = bytes.starts_with("\xFF\xFE") || hasZerosAt(1);
    if (isLittleEndian || bytes.starts_with("\xFE\xFF") || hasZerosAt(0)) {
        // A file that is cut off may end in half a character.
        bytes =
            utf8Of({bytes.data(), sizeOf(bytes) / 2 * 2, isLittleEndian ? "UTF-16LE" : "UTF-16BE"});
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
