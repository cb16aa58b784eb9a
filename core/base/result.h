#pragma once

#include "core/base/text.h"

#include <cstddef>
#include <functional>
#include <variant>

namespace snakelab {

/// An error: its cause, and its place in the input.
struct Problem {
    enum class Kind { Failed, Cancelled, NeedsBoardSize, Unreachable, FileChanged };

    Text cause;
    /// The line of the input, counted from 1. It is 0 if no line is to blame.
    std::size_t line = 0;
    Kind kind = Kind::Failed;
    /// The last lines that a program printed, where they may explain the cause.
    std::string output;

    static Problem cancelled() { return {snakelab::Text::tr("cancelled"), 0, Kind::Cancelled}; }

    /// The input holds more than `limit` bytes.
    static Problem tooLarge(std::size_t limit)
    {
        constexpr std::size_t mebibyte = 1 << 20;
        return {
            limit % mebibyte == 0
                ? snakelab::Text::tr("it holds more than the limit of %1 MiB").arg(limit / mebibyte)
                : snakelab::Text::tr("it holds more than the limit of %1 bytes").arg(limit)};
    }
};

/// A value, or the problem that kept it from being made.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::move(value)) {}
    Result(Problem problem) : m_content(std::move(problem)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value& operator*() { return std::get<0>(m_content); }
    const Value& operator*() const { return std::get<0>(m_content); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Problem& problem() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Problem> m_content;
};

/// A long job calls this with the share of its work that is done, from 0 to 1. Returning false
/// cancels the job.
using Progress = std::function<bool(double done)>;

inline bool reportProgress(const Progress& progress, double done)
{
    return !progress || progress(done);
}

} // namespace snakelab
