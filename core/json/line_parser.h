#pragma once

#include <simdjson.h>

#include <future>
#include <optional>
#include <string_view>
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

    /// Returns the value that is all of the line which begins at this place. It is valid until the
    /// next call. It returns nothing for a line that is not one value, or is very long.
    std::optional<Value> valueAt(std::size_t begin);

private:
    struct Line {
        std::size_t begin = 0;
        std::optional<Value> value;
        simdjson::dom::document document;
    };
    struct Batch {
        std::vector<Line> lines = std::vector<Line>(256);
        std::size_t end = 0;
    };

    void parse(Batch& batch, std::size_t begin);

    std::string_view m_text;
    simdjson::dom::parser m_parser;
    Batch m_current;
    Batch m_next;
    std::size_t m_index = 0;
    /// The work on the next batch. It comes last, so that it has ended before the rest is
    /// destroyed.
    std::future<void> m_parsing;
};

} // namespace snakelab
