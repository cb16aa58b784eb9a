#include "core/json/loose_json.h"

#include <cctype>
#include <charconv>
#include <cmath>

namespace snakelab {

namespace {

class JsonNormaliser {
public:
    JsonNormaliser(std::string_view text, int maxNesting) : m_text(text), m_maxNesting(maxNesting)
    {
    }

    NormalisedJson run()
    {
        try {
            readValue();
        } catch (const Stop&) {
            m_result.json.resize(m_result.state == State::CutOff ? m_lastTurnEnd : 0);
            if (!m_result.json.empty()) {
                m_result.json.append(m_lastTurnClosers.rbegin(), m_lastTurnClosers.rend());
            }
        }
        m_result.length = m_at;
        return std::move(m_result);
    }

private:
    using State = NormalisedJson::State;
    struct Stop {};

    [[noreturn]] void stop(State state, Text fault = {})
    {
        m_result.state = state;
        m_result.fault = std::move(fault);
        throw Stop();
    }

    /// Returns whether only blanks follow, or the zeros that a crash can leave at the end of a
    /// file.
    bool isAtEnd() const
    {
        return m_text.find_first_not_of(std::string_view(" \t\r\n\0", 5), m_at) ==
               std::string_view::npos;
    }

    [[noreturn]] void fail(Text fault)
    {
        stop(isAtEnd() ? State::CutOff : State::Damaged, std::move(fault));
    }

    char current()
    {
        if (m_at >= m_text.size()) {
            stop(State::CutOff);
        }
        return m_text[m_at];
    }

    char nextToken()
    {
        for (;;) {
            if (isJsonSpace(current())) {
                ++m_at;
            } else if (current() == '#' || m_text.substr(m_at).starts_with("//")) {
                m_at = std::min(m_text.find('\n', m_at), m_text.size());
            } else if (m_text.substr(m_at).starts_with("/*")) {
                m_at = std::min(m_text.find("*/", m_at + 2), m_text.size() - 2) + 2;
            } else {
                return current();
            }
        }
    }

    void readValue()
    {
        switch (nextToken()) {
        case '{': readContainer('}', "{}"); break;
        case '[': readContainer(']', "[]"); break;
        case '(': readContainer(')', "[]"); break;
        case '"':
        case '\'': readString(); break;
        default: readWord();
        }
    }

    void readContainer(char end, std::string_view brackets)
    {
        if (std::ssize(m_closers) >= m_maxNesting) {
            stop(State::TooDeep);
        }
        m_result.json += brackets[0];
        m_closers += brackets[1];
        ++m_at;
        for (bool isFirst = true; nextToken() != end; isFirst = false) {
            m_result.json += isFirst ? "" : ",";
            if (end == '}') {
                readMember();
            } else {
                readItem();
            }
            if (nextToken() == ',') {
                ++m_at;
            } else if (current() != end) {
                fail(Text::tr("a comma or “%1” is missing").arg(std::string(1, end)));
            }
        }
        ++m_at;
        m_closers.pop_back();
        m_result.json += brackets[1];
    }

    void readMember()
    {
        const std::size_t start = m_result.json.size();
        if (current() == '"' || current() == '\'') {
            readString();
        } else if (isInBareKey(current())) {
            m_result.json += '"';
            for (; isInBareKey(current()); ++m_at) {
                m_result.json += current();
            }
            m_result.json += '"';
        } else {
            fail(Text::tr("a key in quotes is missing"));
        }
        m_boardsSeen +=
            equalIgnoringCase(std::string_view(m_result.json).substr(start), "\"snakes\"") ? 1 : 0;
        if (nextToken() != ':') {
            fail(Text::tr("a colon is missing"));
        }
        m_result.json += m_text[m_at++];
        readValue();
    }

    /// An item of a list that holds a board is a turn, and a file that is cut off may end after it.
    void readItem()
    {
        const std::size_t boardsBefore = m_boardsSeen;
        readValue();
        if (m_boardsSeen > boardsBefore) {
            m_lastTurnEnd = m_result.json.size();
            m_lastTurnClosers = m_closers;
        }
    }

    void readString()
    {
        const char quote = m_text[m_at++];
        m_result.json += '"';
        for (; current() != quote; ++m_at) {
            const char c = current();
            if (c == '\\') {
                ++m_at;
                readEscape();
            } else if (c == '"' || c == '\t') {
                m_result.json += c == '"' ? "\\\"" : "\\t";
            } else if (static_cast<unsigned char>(c) < 0x20) {
                fail(Text::tr("a string is not closed"));
            } else {
                m_result.json += c;
            }
        }
        ++m_at;
        m_result.json += '"';
    }

    void readEscape()
    {
        const char kind = current();
        if (kind == '\'') {
            m_result.json += kind;
        } else if (std::string_view("\"\\/bfnrt").find(kind) != std::string_view::npos) {
            m_result.json.append({'\\', kind});
        } else if (kind == 'x' || kind == 'u' || kind == 'U') {
            writeCode(readHex(2 << std::string_view("xuU").find(kind)));
        } else {
            fail(Text::tr("a string holds an unknown escape"));
        }
    }

    unsigned readHex(int digits)
    {
        unsigned code = 0;
        for (; digits > 0; --digits) {
            ++m_at;
            unsigned digit = 0;
            if (std::isxdigit(static_cast<unsigned char>(current())) == 0) {
                fail(Text::tr("a string holds an unknown escape"));
            }
            std::from_chars(&m_text[m_at], &m_text[m_at] + 1, digit, 16);
            code = code * 16 + digit;
        }
        return code;
    }

    /// A shout that was cut inside an emoji leaves half a surrogate pair, which simdjson refuses.
    void writeCode(unsigned code)
    {
        if ((code & ~0x3FFU) == 0xD800 && m_text.substr(m_at + 1, 2) == "\\u") {
            const std::size_t before = m_at;
            m_at += 2;
            if (const unsigned low = readHex(4); (low & ~0x3FFU) == 0xDC00) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
            } else {
                m_at = before;
            }
        }
        const auto writeUnit = [this](unsigned unit) {
            m_result.json += "\\u";
            for (int shift = 12; shift >= 0; shift -= 4) {
                m_result.json += "0123456789abcdef"[unit >> shift & 15];
            }
        };
        if (code > 0x10FFFF || (code & ~0x7FFU) == 0xD800) {
            writeUnit(0xFFFD);
        } else if (code > 0xFFFF) {
            writeUnit(0xD800 + ((code - 0x10000) >> 10));
            writeUnit(0xDC00 + (code & 0x3FF));
        } else {
            writeUnit(code);
        }
    }

    void readWord()
    {
        const std::size_t start = m_at;
        const auto isInWord = [](char c) {
            return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '+' ||
                   c == '.';
        };
        while (isInWord(current())) {
            ++m_at;
        }
        const std::string_view word = m_text.substr(start, m_at - start);
        for (const std::string_view literal : {"true", "false", "null"}) {
            if (equalIgnoringCase(word, literal) ||
                (literal == "null" && (word == "None" || word == "undefined"))) {
                m_result.json += literal;
                return;
            }
        }
        double number = 0;
        const auto parsed = std::from_chars(word.data(), word.data() + word.size(), number);
        if (parsed.ec != std::errc() || parsed.ptr != word.data() + word.size()) {
            fail(word.empty() ? Text::tr("a value is missing")
                              : Text::tr("“%1” is not a value").arg(word.substr(0, 20)));
        }
        // Digits beyond 64 bits are refused by simdjson; as a string they still read as a number.
        if (!std::isfinite(number)) {
            m_result.json += "null";
        } else if (word.size() > 18) {
            m_result.json.append("\"").append(word).append("\"");
        } else {
            m_result.json += word;
        }
    }

    std::string_view m_text;
    int m_maxNesting;
    std::size_t m_at = 0;
    NormalisedJson m_result;
    /// The brackets that would close what is open, outermost first.
    std::string m_closers;
    std::size_t m_boardsSeen = 0;
    std::size_t m_lastTurnEnd = 0;
    std::string m_lastTurnClosers;
};

} // namespace

NormalisedJson normaliseJson(std::string_view text, int maxNesting)
{
    return JsonNormaliser(text, maxNesting).run();
}

} // namespace snakelab
