#pragma once

#include "core/rules/grid.h"

#include <concepts>
#include <span>
#include <string>

namespace snakelab {

/// Writes compact JSON, which simdjson cannot. It places the commas; the caller nests rightly.
class JsonWriter {
public:
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);

    JsonWriter& value(std::string_view text);
    JsonWriter& value(std::nullopt_t) { return literal("null"); }
    /// Writes a cell the way that the Battlesnake API does: {"x":1,"y":2}.
    JsonWriter& value(Cell cell);
    JsonWriter& value(std::span<const Cell> cells);
    /// Writes the shortest text that reads back as the very same number.
    JsonWriter& exactly(double number);

    template <std::integral Number>
    JsonWriter& value(Number number)
    {
        if constexpr (std::same_as<Number, bool>) {
            return literal(number ? "true" : "false");
        } else {
            return literal(std::to_string(number));
        }
    }

    /// Writes a number with four decimals.
    template <std::same_as<double> Number>
    JsonWriter& value(Number number)
    {
        return decimal(number);
    }
    template <typename Value>
    JsonWriter& value(const std::optional<Value>& maybe)
    {
        return maybe ? value(*maybe) : value(std::nullopt);
    }

    template <typename Value>
    JsonWriter& field(std::string_view name, const Value& content)
    {
        return key(name).value(content);
    }

    /// Writes a value that is JSON already.
    JsonWriter& raw(std::string_view json) { return literal(json); }

    /// Ends a line of JSON Lines.
    JsonWriter& endLine();
    /// All that was written since the last call.
    std::string take();

private:
    JsonWriter& literal(std::string_view text);
    JsonWriter& decimal(double number);
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string m_text;
    bool m_needsComma = false;
};

} // namespace snakelab
