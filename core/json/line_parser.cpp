#include "core/json/line_parser.h"

namespace snakelab {

namespace {

/// Each line of a batch keeps its memory for the next batch, so this bounds that memory.
constexpr std::size_t longestLineAhead = 16 << 10;

} // namespace

LineParser::LineParser(std::string_view text, std::size_t nesting) : m_text(text)
{
    if (m_parser.allocate(longestLineAhead, nesting) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
}

std::optional<LineParser::Value> LineParser::valueAt(std::size_t begin)
{
    if (begin >= m_current.end) {
        if (m_parsing.valid()) {
            m_parsing.get();
        }
        if (begin >= m_next.end) {
            parse(m_next, begin);
        }
        std::swap(m_current, m_next);
        m_index = 0;
        m_parsing = std::async([this, from = m_current.end] { parse(m_next, from); });
    }
    while (m_index + 1 < m_current.lines.size() && m_current.lines[m_index].begin < begin) {
        ++m_index;
    }
    const Line& line = m_current.lines[m_index];
    return line.begin == begin ? line.value : std::nullopt;
}

void LineParser::parse(Batch& batch, std::size_t begin)
{
    for (Line& line : batch.lines) {
        const std::size_t end = std::min(m_text.find('\n', begin), m_text.size());
        simdjson::dom::element root;
        const bool isValue =
            end > begin && end - begin <= longestLineAhead &&
            m_parser.parse_into_document(line.document, m_text.data() + begin, end - begin, false)
                    .get(root) == simdjson::SUCCESS;
        line.begin = begin;
        line.value = isValue ? std::optional(Value{root, end}) : std::nullopt;
        begin = std::min(end + 1, m_text.size());
    }
    batch.end = begin;
}

} // namespace snakelab
