#include "core/json/json_scanner.h"

#include "core/json/encoding.h"
#include "core/json/line_parser.h"
#include "core/json/loose_json.h"

#include <charconv>
#include <thread>

namespace snakelab {

namespace {

class Scanner {
public:
    using Visitor = std::function<void(const Json&, const JsonPlace&)>;

    Scanner(std::string_view paddedText, const Limits& limits, const Visitor& visit)
        : m_text(paddedText), m_limits(limits), m_visit(visit)
    {
        if (m_quickParser.allocate(1 << 16, static_cast<std::size_t>(limits.nesting)) !=
            simdjson::SUCCESS) {
            throw std::bad_alloc();
        }
        // For less, a thread costs more than it saves.
        if (m_text.size() > 2 << 20 && std::thread::hardware_concurrency() > 1) {
            m_linesAhead.emplace(m_text, static_cast<std::size_t>(limits.nesting));
        }
    }

    ScanReport run(const Progress& progress)
    {
        std::size_t nextReport = 0;
        while (skipBlanks()) {
            if (m_at >= nextReport) {
                nextReport = m_at + (1 << 18);
                if (!reportProgress(progress, static_cast<double>(m_at) /
                                                  static_cast<double>(m_text.size()))) {
                    throw ReadError{Problem::cancelled()};
                }
            }
            if (!startsValue(m_at)) {
                skipText();
            } else if (!readQuickly()) {
                readCarefully();
            }
        }
        return m_report;
    }

private:
    void advanceTo(std::size_t at)
    {
        m_line +=
            static_cast<std::size_t>(std::count(m_text.data() + m_at, m_text.data() + at, '\n'));
        m_at = at;
    }

    /// Commas and semicolons between values count as blanks, and so do lines that are only a
    /// comment and the marks of files that were joined.
    bool skipBlanks()
    {
        while (m_at < m_text.size()) {
            if (isJsonSpace(m_text[m_at]) || m_text[m_at] == ',' || m_text[m_at] == ';') {
                m_line += m_text[m_at++] == '\n' ? 1 : 0;
            } else if (m_text.substr(m_at).starts_with(byteOrderMark)) {
                m_at += byteOrderMark.size();
            } else if (m_text.substr(m_at).starts_with("//") &&
                       m_text.substr(m_at, lineEnd() - m_at).find('{') == std::string_view::npos) {
                m_at = lineEnd();
            } else {
                return true;
            }
        }
        return false;
    }

    std::size_t lineEnd()
    {
        if (m_lineEnd <= m_at) {
            m_lineEnd = std::min(m_text.find('\n', m_at), m_text.size());
        }
        return m_lineEnd;
    }

    /// Brackets in a log's prefix, such as "[INFO]", start none.
    bool startsValue(const std::size_t start) const
    {
        std::size_t at = start;
        const auto skipSpace = [&] {
            for (++at; at < m_text.size() && isJsonSpace(m_text[at]); ++at) {
            }
        };
        for (int depth = 0; at < m_text.size() && m_text[at] == '[' && depth < 4; ++depth) {
            skipSpace();
        }
        if (at == m_text.size() || m_text[at] != '{') {
            return at < m_text.size() && m_text[at] == '[';
        }
        skipSpace();
        if (at == m_text.size() || m_text[at] == '"' || m_text[at] == '\'') {
            return true;
        }
        // Logs are full of braces, so a bare key or a comment starts only a whole value with a
        // board.
        if ((!isInBareKey(m_text[at]) && m_text[at] != '/' && m_text[at] != '#') ||
            start < m_boardlessUntil) {
            return false;
        }
        const NormalisedJson value = normaliseJson(m_text.substr(start), m_limits.nesting);
        if (value.state == NormalisedJson::State::Whole &&
            value.json.find("nakes\":") != std::string::npos) {
            return true;
        }
        if (m_text.substr(start, value.length).find("nakes") == std::string_view::npos) {
            m_boardlessUntil = start + value.length;
        } else if ((m_lookAhead += value.length) >
                   m_text.size() * static_cast<std::size_t>(m_limits.nesting)) {
            throwReadError(Text::tr("it has too many unclosed brackets to find the boards in it"),
                           m_line);
        }
        return false;
    }

    /// Logs also quote things before a colon, as in: Post "/move": timed out.
    static bool isPieceOfJson(std::string_view text)
    {
        const auto has = [text](std::string_view part) {
            return text.find(part) != std::string_view::npos;
        };
        return has("\":") && (!has("\": ") || has(", \"") || has("}") || text.starts_with(']'));
    }

    void skipText()
    {
        std::size_t end = m_at + 1;
        while (end < lineEnd() && !startsValue(end)) {
            ++end;
        }
        if (isPieceOfJson(m_text.substr(m_at, end - m_at))) {
            throwReadError(Text::tr("the JSON is damaged near the start of the line"), m_line);
        }
        if (end < lineEnd()) {
            m_prefixLine = m_line;
            m_at = end;
        } else {
            skipLine();
        }
    }

    void skipLine()
    {
        m_strayLine = m_strayLine == 0 ? m_line : m_strayLine;
        if (m_line != m_lastValueLine && m_report.textLines++ == 0) {
            m_report.firstTextLine = m_line;
        }
        m_at = lineEnd();
    }

    /// Nearly every value is the rest of its line, or the whole file.
    bool readQuickly()
    {
        if (std::exchange(m_lastTriedLine, m_line) == m_line) {
            return false;
        }
        if (m_linesAhead && m_at > 0 && m_text[m_at - 1] == '\n') {
            if (const auto value = m_linesAhead->valueAt(m_at)) {
                deliver(value->root);
                m_at = value->end;
                return true;
            }
        }
        const auto tryUpTo = [this](std::size_t end) {
            simdjson::dom::element root;
            if (m_quickParser.parse(m_text.data() + m_at, end - m_at, false).get(root) !=
                simdjson::SUCCESS) {
                return false;
            }
            deliver(root);
            m_at = end;
            return true;
        };
        const std::size_t firstLineLength = lineEnd() - m_at;
        return tryUpTo(lineEnd()) ||
               (m_lastValueLine == 0 && firstLineLength < 4 && tryUpTo(m_text.size()));
    }

    void readCarefully()
    {
        using State = NormalisedJson::State;
        const NormalisedJson normalised = normaliseJson(m_text.substr(m_at), m_limits.nesting);
        const std::size_t end = m_at + normalised.length;
        if (normalised.state == State::TooDeep) {
            throwReadError(
                Text::tr("the JSON is nested deeper than the limit of %1").arg(m_limits.nesting),
                m_line);
        }
        if (normalised.state == State::Damaged && isChatter()) {
            skipLine();
            return;
        }
        if (normalised.json.empty() && runsIntoNextValue(end)) {
            throwReadError(Text::tr("the JSON is damaged: the line ends too early"), m_line);
        }
        if (normalised.state == State::Damaged) {
            advanceTo(end);
            throwReadError(Text::tr("the JSON is damaged: %1").arg(normalised.fault), m_line);
        }
        if (normalised.state == State::CutOff) {
            m_report.cutLine = m_line;
        }
        if (!normalised.json.empty()) {
            simdjson::dom::element root;
            if (const auto error = m_parser.parse(normalised.json).get(root);
                error != simdjson::SUCCESS) {
                throwReadError(
                    Text::tr("the JSON is damaged: %1").arg(simdjson::error_message(error)),
                    m_line);
            }
            deliver(root);
        }
        advanceTo(normalised.state == State::CutOff ? m_text.size() : end);
    }

    /// Something in braces that a bot printed, which is not JSON and not about a board.
    bool isChatter()
    {
        const std::string_view rest = m_text.substr(m_at, lineEnd() - m_at);
        return rest.size() > 4 && (m_prefixLine == m_line || rest.starts_with("{'")) &&
               rest.find("snakes") == std::string_view::npos;
    }

    /// A line of JSON Lines that lost its end swallows the next, so the fault shows up too late.
    bool runsIntoNextValue(std::size_t end)
    {
        return m_text[m_at] == '{' && end > lineEnd() &&
               m_text.substr(lineEnd() + 1).starts_with("{\"");
    }

    void deliver(simdjson::dom::element root)
    {
        const JsonPlace place{m_line, m_lastValueLine == 0 ? 0 : m_strayLine,
                              m_prefixLine == m_line};

        m_strayLine = 0;
        m_lastValueLine = m_line;
        try {
            m_visit(root, place);
        } catch (ReadError& problem) {
            problem.problem.line = problem.problem.line == 0 ? m_line : problem.problem.line;
            throw;
        }
    }

    std::string_view m_text;
    const Limits& m_limits;
    const Visitor& m_visit;
    simdjson::dom::parser m_quickParser;
    simdjson::dom::parser m_parser;
    std::optional<LineParser> m_linesAhead;
    std::size_t m_at = 0;
    std::size_t m_lineEnd = 0;
    std::size_t m_line = 1;
    std::size_t m_lastTriedLine = 0;
    std::size_t m_lastValueLine = 0;
    std::size_t m_prefixLine = 0;
    std::size_t m_strayLine = 0;
    /// The bytes that were read in vain to see if a value starts. A bound on it keeps the time
    /// linear.
    mutable std::size_t m_lookAhead = 0;
    /// What starts before this place is part of a value that holds no board.
    mutable std::size_t m_boardlessUntil = 0;
    ScanReport m_report;
};

/// A shout that was cut inside an emoji leaves half a surrogate pair. The official engine reads
/// that as the replacement character, but simdjson refuses it.
std::string withoutLoneSurrogates(std::string_view json)
{
    std::string text(json);
    const auto isSurrogate = [&text](std::size_t at, std::string_view secondDigits) {
        return at + 6 <= text.size() && text[at] == '\\' && text[at + 1] == 'u' &&
               (text[at + 2] | 32) == 'd' &&
               secondDigits.find(text[at + 3]) != std::string_view::npos;
    };
    constexpr std::string_view high = "89abAB";
    constexpr std::string_view low = "cdefCDEF";
    for (std::size_t at = 0; (at = text.find('\\', at)) != std::string::npos; at += 2) {
        if (isSurrogate(at, high) && isSurrogate(at + 6, low)) {
            at += 6;
        } else if (isSurrogate(at, high) || isSurrogate(at, low)) {
            text.replace(at + 2, 2, "ff").replace(at + 4, 2, "fd");
        }
    }
    return text;
}

/// JSON sets no limit on numbers, but simdjson refuses those that do not fit into 64 bits. This
/// makes a long whole number an approximate one, and one beyond all range null.
std::string withoutHugeNumbers(std::string text)
{
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' || text[at] == '"' || isInString) {
            isInString ^= text[at] == '"';
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '-' || (text[at] >= '0' && text[at] <= '9')) {
            double value = 0;
            const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), value);
            std::string number(static_cast<const char*>(&text[at]),
                               std::max<const char*>(end, &text[at] + 1));
            const std::size_t length = number.size();
            if (error == std::errc::result_out_of_range) {
                number = "null";
            } else if (length > 18 && number.find_first_of(".eE") == std::string::npos) {
                number += ".0";
            }
            text.replace(at, length, number);
            at += number.size() - 1;
        }
    }
    return text;
}

} // namespace

ScanReport scanJson(std::string text, const Limits& limits, const Progress& progress,
                    const std::function<void(const Json&, const JsonPlace&)>& visit)
{
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    const std::size_t size = text.size();
    text.append(simdjson::SIMDJSON_PADDING, ' ');
    return Scanner(std::string_view(text).substr(0, size), limits, visit).run(progress);
}

void readMessage(std::string_view text, const std::function<void(const Json&)>& visit, int nesting)
{
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    const auto parses = [&](const std::string& json) {
        return parser.allocate(json.size(), static_cast<std::size_t>(nesting)) ==
                   simdjson::SUCCESS &&
               parser.parse(json).get(root) == simdjson::SUCCESS;
    };
    if (const std::string whole = withoutLoneSurrogates(text);
        !(parses(whole) || parses(withoutHugeNumbers(whole))) || !root.is_object()) {
        throwReadError(Text::tr("it is not a JSON object"));
    }
    visit(Json(root));
}

std::optional<Problem> tryReadMessage(std::string_view text,
                                      const std::function<void(const Json&)>& visit, int nesting)
{
    const auto read = catchReadErrors([&] {
        readMessage(text, visit, nesting);
        return true;
    });
    return read ? std::nullopt : std::optional(read.problem());
}

} // namespace snakelab
