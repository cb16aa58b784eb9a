#pragma once

#include <simdjson.h>

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string_view>
#include <thread>
#include <vector>

namespace snakelab {

/// Parses the lines of a large text on another thread, ahead of whoever reads them in order.
class LineParser {
public:
    struct Value {
        simdjson::dom::element root;
        /// The place of the end of its line.
        std::size_t end = 0;
    };

    /// The text must be followed by simdjson's padding.
    LineParser(std::string_view text, std::size_t nesting);

    /// Returns the value that is all of the line which begins at this place in the text. It is
    /// valid until the next call. It returns nothing for a line that is not one value, or is very
    /// long.
    std::optional<Value> valueAt(std::size_t begin);

private:
    struct Line {
        std::size_t begin = 0;
        std::optional<Value> value;
        simdjson::dom::document document;
    };
    struct Batch {
        std::vector<Line> lines = std::vector<Line>(64);
        std::size_t end = 0;
    };

    Batch& batchAt(std::size_t number) { return m_ring[number % m_ring.size()]; }
    void parseAll(const std::stop_token& stop);
    void parse(Batch& batch, std::size_t begin);
    void takeNextBatch();

    std::string_view m_text;
    simdjson::dom::parser m_parser;
    std::array<Batch, 8> m_ring;
    /// The batch that is being read, and the line in it.
    const Batch* m_current = nullptr;
    std::size_t m_index = 0;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    /// The numbers of batches that have been parsed, and that have been read to their end.
    std::size_t m_parsed = 0;
    std::size_t m_read = 0;
    /// It comes last, so that it has ended before the rest is destroyed.
    std::jthread m_thread;
};

} // namespace snakelab
