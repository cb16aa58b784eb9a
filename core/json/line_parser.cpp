#include "core/json/line_parser.h"

namespace snakelab {

namespace {

/// Each line of a batch keeps its memory for the next batch, so this bounds that memory.
constexpr std::size_t longestLineAhead = 16 << 10;

/// What another core has written is slow to read, unless it is asked for ahead of time.
void prefetch(const simdjson::dom::document& document, std::size_t length)
{
    // A recording takes about a word of tape for four bytes, and its strings as much room as the
    // line.
    for (std::size_t at = 0; at < length; at += 32) {
        __builtin_prefetch(document.tape.get() + at / 4);
        __builtin_prefetch(document.string_buf.get() + at);
    }
}

} // namespace

LineParser::LineParser(std::string_view text, std::size_t nesting) : m_text(text)
{
    if (m_parser.allocate(longestLineAhead, nesting) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
    m_thread = std::jthread([this](const std::stop_token& stop) { parseAll(stop); });
}

std::optional<LineParser::Value> LineParser::valueAt(std::size_t begin)
{
    while (m_current == nullptr || begin >= m_current->end) {
        takeNextBatch();
    }
    const std::vector<Line>& lines = m_current->lines;
    while (m_index + 1 < lines.size() && lines[m_index].begin < begin) {
        ++m_index;
    }
    if (m_index + 1 < lines.size() && lines[m_index + 1].value) {
        const Line& next = lines[m_index + 1];
        prefetch(next.document, next.value->end - next.begin);
    }
    return lines[m_index].begin == begin ? lines[m_index].value : std::nullopt;
}

void LineParser::takeNextBatch()
{
    std::unique_lock lock(m_mutex);
    m_read += m_current != nullptr ? 1 : 0;
    // Waking a thread is slow, so the parser sleeps until it has half the ring to fill.
    if (m_parsed - m_read <= m_ring.size() / 2) {
        m_changed.notify_all();
    }
    m_changed.wait(lock, [this] { return m_parsed > m_read; });
    m_current = &batchAt(m_read);
    m_index = 0;
}

void LineParser::parseAll(const std::stop_token& stop)
{
    for (std::size_t begin = 0; begin < m_text.size() && !stop.stop_requested();) {
        Batch& batch = batchAt(m_parsed);
        parse(batch, begin);
        begin = batch.end;
        std::unique_lock lock(m_mutex);
        ++m_parsed;
        m_changed.notify_all();
        m_changed.wait(lock, stop, [this] { return m_parsed - m_read < m_ring.size(); });
    }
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
