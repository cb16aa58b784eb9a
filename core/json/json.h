#pragma once

#include "core/base/inlining.h"
#include "core/json/read_error.h"
#include "core/rules/grid.h"

#include <simdjson.h>

namespace snakelab {

/// A value of parsed JSON, read forgivingly: keys match in any letter case, `null` counts as
/// absent, and numbers may be strings. It is valid until its parser parses again.
class Json {
public:
    Json() = default;
    Json(simdjson::dom::element element, std::string_view name = {})
        : m_element(element), m_name(name), m_exists(!element.is_null())
    {
    }

    explicit operator bool() const { return m_exists; }
    bool isObject() const { return m_exists && m_element.is_object(); }
    bool isArray() const { return m_exists && m_element.is_array(); }
    bool isString() const { return m_exists && m_element.is_string(); }
    /// The key under which it, or the list that it is in, stands.
    std::string_view name() const { return m_name; }

    Json operator[](std::string_view key) const { return pick<1>({key})[0]; }
    /// The members with these keys, in one pass over the object.
    template <std::size_t Count>
    SNAKELAB_FLATTEN std::array<Json, Count>
    pick(const std::array<std::string_view, Count>& keys) const
    {
        std::array<Json, Count> found;
        std::size_t missing = Count;
        if (isObject()) {
            for (const auto member : members()) {
                for (std::size_t i = 0; i < Count; ++i) {
                    if (isSameKey(member.key, keys[i]) && found[i].m_name.empty()) {
                        found[i] = {member.value, keys[i]};
                        --missing;
                    }
                }
                if (missing == 0) {
                    return found;
                }
            }
        }
        for (std::size_t i = 0; i < Count; ++i) {
            found[i].m_name = keys[i];
        }
        return found;
    }

    /// This value, or else `other`.
    Json operator|(const Json& other) const { return m_exists || !other ? *this : other; }

    /// Returns whether an object has this key, even with `null`.
    bool hasKey(std::string_view key) const;
    /// Returns this list, or the one that the API of 2018 wraps in an object under "data".
    Json list() const
    {
        return isObject() && (*this)["data"].isArray() ? Json((*this)["data"].m_element, m_name)
                                                       : *this;
    }
    std::size_t memberCount() const { return isObject() ? members().size() : 0; }
    /// The number of items of a list.
    std::size_t size() const { return isArray() ? items().size() : 0; }

    /// Visits the items of a list. An absent list is empty; anything else is refused.
    void forEachItem(const auto& visit) const
    {
        if (!m_exists) {
            return;
        }
        if (!isArray()) {
            throwReadError(Text::tr("“%1” must be a list").arg(m_name));
        }
        for (const auto item : items()) {
            visit(Json(item, m_name));
        }
    }

    void forEachMember(const auto& visit) const
    {
        if (isObject()) {
            for (const auto member : members()) {
                visit(Json(member.value, member.key));
            }
        }
    }

    /// A string's content; empty for anything else.
    std::string_view view() const
    {
        return isString() ? m_element.get_string().value_unsafe() : "";
    }
    /// A string's content, or a number's digits.
    std::string text() const;
    bool isTrue() const;
    /// The value as JSON again, without white space.
    std::string compact() const { return simdjson::to_string(m_element); }
    /// A number, or a string that is one.
    std::optional<double> number() const;

    /// Refuses what is absent, no whole number, or out of range.
    int integer(int min, int max) const
    {
        std::int64_t value = 0;
        if (m_exists && m_element.get(value) == simdjson::SUCCESS && value >= min && value <= max) {
            return static_cast<int>(value);
        }
        return unusualInteger(min, max);
    }

    /// Works like `integer`, but returns nothing for an absent value or an empty string.
    std::optional<int> optionalInteger(int min, int max) const
    {
        return !m_exists || (isString() && view().empty()) ? std::nullopt
                                                           : std::optional(integer(min, max));
    }

    /// Reads one of an enumeration's names, and throws a `ReadError` for any other.
    template <typename Enum, std::size_t Count>
    Enum choice(const Names<Enum, Count>& names) const
    {
        const auto value = names.find(view());
        if (!value) {
            throwReadError(Text::tr("“%1” must be one of %2").arg(m_name).arg(names.listed()));
        }
        return *value;
    }

    /// {"x":1,"y":2} or [1,2]. With `omitsZeros`, a missing coordinate is 0.
    Cell cell(bool omitsZeros = false) const;
    std::vector<Cell> cells(bool omitsZeros = false) const;

private:
    /// Our keys are letters, and a capital differs by one bit.
    static bool isSameKey(std::string_view given, std::string_view ours)
    {
        return std::ranges::equal(given, ours, [](char a, char b) { return (a | 32) == (b | 32); });
    }
    simdjson::dom::object members() const { return m_element.get_object().value_unsafe(); }
    simdjson::dom::array items() const { return m_element.get_array().value_unsafe(); }
    int unusualInteger(int min, int max) const;
    Cell unusualCell(bool omitsZeros) const;

    simdjson::dom::element m_element;
    std::string_view m_name;
    bool m_exists = false;
};

/// The range of numbers, such as health, that have no limit of their own. Sums of them fit an int.
inline constexpr int maxNumber = 1'000'000'000;

} // namespace snakelab
