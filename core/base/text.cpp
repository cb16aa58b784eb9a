#include "core/base/text.h"

#include <algorithm>

namespace snakelab {

Text Text::tr(const char* pattern)
{
    Text text = verbatim(pattern);
    text.m_kind = Kind::Pattern;
    return text;
}

Text Text::verbatim(std::string words)
{
    Text text;
    text.m_words = std::move(words);
    return text;
}

Text Text::joined(std::vector<Text> parts, std::string_view separator)
{
    Text text = verbatim(parts.empty() ? std::string() : std::string(separator));
    text.m_kind = Kind::List;
    text.m_values = std::move(parts);
    return text;
}

Text Text::arg(Text value) &&
{
    m_values.push_back(std::move(value));
    return std::move(*this);
}

Text Text::arg(std::string_view value) &&
{
    return std::move(*this).arg(verbatim(std::string(value)));
}

std::string Text::render(const Translator& translate) const
{
    if (m_kind == Kind::Verbatim) {
        return m_words;
    }
    std::string result;
    if (m_kind == Kind::List) {
        for (const Text& part : m_values) {
            result += &part == m_values.data() ? "" : m_words;
            result += part.render(translate);
        }
        return result;
    }
    // One pass, so that a value which itself holds "%2" stays as it is.
    const std::string pattern = translate(m_words);
    bool isOne = false;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto value = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && value < m_values.size()) {
            const std::string filled = m_values[value].render(translate);
            result += filled;
            isOne = filled == "1";
            ++i;
        } else if (const std::size_t end =
                       pattern[i] == '{' ? pattern.find('}', i) : std::string::npos;
                   end != std::string::npos && pattern.find('|', i) < end) {
            const std::size_t bar = pattern.find('|', i);
            result +=
                isOne ? pattern.substr(i + 1, bar - i - 1) : pattern.substr(bar + 1, end - bar - 1);
            i = end;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string Text::english() const
{
    return render([](const std::string& pattern) { return pattern; });
}

std::string printable(std::string_view text)
{
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // U+202A to U+202E embed and override, and U+2066 to U+2069 isolate. U+200E, U+200F and
        // U+061C are invisible letters of one direction.
        const std::string_view next = text.substr(i, 3);
        if ((next >= "\xE2\x80\xAA" && next <= "\xE2\x80\xAE") ||
            (next >= "\xE2\x81\xA6" && next <= "\xE2\x81\xA9") || next == "\xE2\x80\x8E" ||
            next == "\xE2\x80\x8F" || next.starts_with("\xD8\x9C")) {
            i += next.starts_with("\xD8\x9C") ? 1 : 2;
            continue;
        }
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool isC1 =
            byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
        result += byte < 0x20 || byte == 0x7F || isC1 ? ' ' : text[i];
        i += isC1 ? 1 : 0;
    }
    return result;
}

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool isSameName(std::string_view a, std::string_view b)
{
    const auto plain = [](char c) {
        if (c == '-') {
            return int{'_'};
        }
        return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
    };
    return std::ranges::equal(a, b, {}, plain, plain);
}

} // namespace snakelab
