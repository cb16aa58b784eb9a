#pragma once

#include "core/base/text.h"

#include <string>

namespace snakelab {

/// What `normaliseJson` found.
struct NormalisedJson {
    enum class State { Whole, CutOff, Damaged, TooDeep };

    State state = State::Whole;
    /// Strict JSON. Of a value that is cut off, the whole turns that it holds, or else nothing.
    std::string json;
    /// How many bytes were read: to the value's end, or to the fault.
    std::size_t length = 0;
    Text fault;
};

/// Reads the one value with which `text` begins. It takes what simdjson does not: more text after
/// the value, trailing commas, comments, JavaScript's keys without quotes, and Python's way of
/// printing a dict. It also says where a fault lies.
NormalisedJson normaliseJson(std::string_view text, int maxNesting);

inline bool isJsonSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

inline bool isInBareKey(char c)
{
    return ((c | 32) >= 'a' && (c | 32) <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '$';
}

} // namespace snakelab
