#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Tells lupdate that a class has a `tr` of its own.
#define SNAKELAB_TR_CONTEXT(name)

namespace snakelab {

/// Words for the user that have no language yet: an English pattern with %1, %2, … and the values
/// that fill it. The core makes them without Qt; the outer layer translates them. In "%1
/// {turn|turns}", the value before the braces chooses the form.
class Text {
    SNAKELAB_TR_CONTEXT(snakelab::Text)

public:
    using Translator = std::function<std::string(const std::string& pattern)>;

    Text() = default;
    static Text tr(const char* pattern);
    /// Words that are never translated or filled in, such as a name from a file.
    static Text verbatim(std::string words);
    static Text joined(std::vector<Text> parts, std::string_view separator);

    Text arg(Text value) &&;
    Text arg(std::string_view value) &&;
    template <std::integral Number>
    Text arg(Number value) &&
    {
        return std::move(*this).arg(std::to_string(value));
    }

    bool isEmpty() const { return m_words.empty(); }
    std::string render(const Translator& translate) const;
    std::string english() const;

    bool operator==(const Text&) const = default;

private:
    enum class Kind { Verbatim, Pattern, List };

    Kind m_kind = Kind::Verbatim;
    std::string m_words;
    std::vector<Text> m_values;
};

/// `text` with each control character replaced by a space, so that it is safe for a terminal.
/// Marks that would change the direction of the text around it are left out.
std::string printable(std::string_view text);

/// Compares two names without regard to letter case, and takes "-" and "_" as the same.
bool isSameName(std::string_view a, std::string_view b);
bool equalIgnoringCase(std::string_view a, std::string_view b);

} // namespace snakelab
