#pragma once

#include "core/json/json.h"
#include "core/json/limits.h"

namespace snakelab {

/// What a text held besides whole JSON values. Lines count from 1; 0 stands for none.
struct ScanReport {
    /// If the text ends in the middle of a value, this is the line on which that value begins.
    std::size_t cutLine = 0;
    /// Lines that hold text and no value.
    std::size_t textLines = 0;
    std::size_t firstTextLine = 0;
};

struct JsonPlace {
    std::size_t line = 0;
    /// The first line with stray text between the value before and this one.
    std::size_t strayLine = 0;
    /// Whether it stands behind other text on its line, as in a log.
    bool hasPrefix = false;
};

/// Finds the JSON objects and lists in a text, however they are laid out, and visits each. A
/// refusal from the visitor is given the value's line. Refuses damaged JSON.
ScanReport scanJson(std::string text, const Limits& limits, const Progress& progress,
                    const std::function<void(const Json&, const JsonPlace&)>& visit);

/// Visits the one JSON object that `text` is. A message between programs gets no allowances: any
/// other text is refused.
void readMessage(std::string_view text, const std::function<void(const Json&)>& visit,
                 int nesting = Limits().nesting);

/// The same, but it returns the problem that the text or the visitor has, and throws none.
std::optional<Problem> tryReadMessage(std::string_view text,
                                      const std::function<void(const Json&)>& visit,
                                      int nesting = Limits().nesting);

} // namespace snakelab
