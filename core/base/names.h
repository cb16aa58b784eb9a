#pragma once

#include "core/base/text.h"

#include <array>
#include <optional>
#include <string_view>

namespace snakelab {

/// The names that an enumeration has in files and on the command line, in the order of its values.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> all;

    constexpr std::string_view operator()(Enum value) const
    {
        return all[static_cast<std::size_t>(value)];
    }

    std::optional<Enum> find(std::string_view name) const
    {
        for (const Enum value : values()) {
            if (isSameName((*this)(value), name)) {
                return value;
            }
        }
        return std::nullopt;
    }

    static constexpr std::array<Enum, Count> values()
    {
        std::array<Enum, Count> result{};
        for (std::size_t i = 0; i < Count; ++i) {
            result[i] = static_cast<Enum>(i);
        }
        return result;
    }

    /// "a, b, c", for a message that lists the choices.
    std::string listed() const
    {
        std::string result;
        for (const std::string_view name : all) {
            result.append(result.empty() ? "" : ", ").append(name);
        }
        return result;
    }
};

} // namespace snakelab
