#include "core/json/json.h"

#include <charconv>
#include <cmath>

namespace snakelab {

namespace {

/// Far enough off any board to hold a recording's strays, and near enough to fit a `Cell`.
constexpr int farthestCoordinate = 10'000;

} // namespace

SNAKELAB_FLATTEN bool Json::hasKey(std::string_view key) const
{
    if (isObject()) {
        for (const auto member : members()) {
            if (isSameKey(member.key, key)) {
                return true;
            }
        }
    }
    return false;
}

std::string Json::text() const
{
    return m_exists && m_element.is_number() ? simdjson::to_string(m_element) : std::string(view());
}

bool Json::isTrue() const
{
    return m_exists && (m_element.is_bool() ? m_element.get_bool().value_unsafe()
                                            : equalIgnoringCase(view(), "true"));
}

std::optional<double> Json::number() const
{
    double value = 0;
    if (m_exists && !isString() && m_element.get(value) == simdjson::SUCCESS) {
        return value;
    }
    const std::string_view digits = view();
    if (digits.empty()) {
        return std::nullopt;
    }
    const char* end = digits.data() + digits.size();
    // Each snake has a latency such as "12" on each turn, and whole numbers are read much faster.
    int whole = 0;
    if (const auto quick = std::from_chars(digits.data(), end, whole);
        quick.ec == std::errc() && quick.ptr == end) {
        return whole;
    }
    const auto parsed = std::from_chars(digits.data(), end, value);
    return parsed.ec == std::errc() && parsed.ptr == end && std::isfinite(value)
               ? std::optional(value)
               : std::nullopt;
}

int Json::unusualInteger(int min, int max) const
{
    if (!m_exists) {
        throwReadError(Text::tr("“%1” is missing").arg(m_name));
    }
    const auto value = number();
    if (!value || *value != std::floor(*value)) {
        throwReadError(Text::tr("“%1” must be a whole number").arg(m_name));
    }
    if (*value < min || *value > max) {
        throwReadError(Text::tr("“%1” is %2, outside the limit of %3 to %4")
                           .arg(m_name)
                           .arg(text())
                           .arg(min)
                           .arg(max));
    }
    return static_cast<int>(*value);
}

[[gnu::noinline]] Cell Json::unusualCell(bool omitsZeros) const
{
    std::array<Json, 2> coordinates;
    if (isObject()) {
        forEachMember([&](const Json& member) {
            // 'x' and 'y' are neighbours, and a capital differs by one bit.
            const auto axis = static_cast<std::size_t>(
                member.name().size() == 1 ? (member.name()[0] | 32) - 'x' : 2);
            if (axis < 2) {
                coordinates[axis] = member;
            }
        });
    } else if (size() == 2) {
        std::size_t axis = 0;
        forEachItem([&](const Json& item) { coordinates[axis++] = item; });
    }
    const auto read = [&](const Json& coordinate) {
        if (coordinate) {
            return coordinate.integer(-farthestCoordinate, farthestCoordinate);
        }
        if (!omitsZeros || !isObject()) {
            throwReadError(Text::tr("each cell in “%1” needs an x and a y").arg(m_name));
        }
        return 0;
    };
    return {read(coordinates[0]), read(coordinates[1])};
}

Cell Json::cell(bool omitsZeros) const
{
    // Most of a recording is {"x":1,"y":2}, just so.
    if (isObject() && members().size() == 2) {
        auto member = members().begin();
        const auto take = [&member](char axis, std::int64_t& value) {
            return member.key_length() == 1 && *member.key_c_str() == axis &&
                   member.value().get(value) == simdjson::SUCCESS && value >= 0 &&
                   value <= farthestCoordinate;
        };
        if (std::int64_t x = 0, y = 0; take('x', x) && (++member, take('y', y))) {
            return {static_cast<int>(x), static_cast<int>(y)};
        }
    }
    return unusualCell(omitsZeros);
}

SNAKELAB_FLATTEN std::vector<Cell> Json::cells(bool omitsZeros) const
{
    std::vector<Cell> result;
    result.reserve(size());
    forEachItem([&](const Json& item) { result.push_back(item.cell(omitsZeros)); });
    return result;
}

} // namespace snakelab
