#pragma once

#include "core/base/result.h"

namespace snakelab {

/// Carries a problem out of a reader's depths. It never leaves this folder: see `catchReadErrors`.
struct ReadError {
    Problem problem;
};

[[noreturn, gnu::noinline]] inline void throwReadError(Text cause, std::size_t line = 0)
{
    throw ReadError{{std::move(cause), line}};
}

template <typename Value>
Value valueOrThrow(Result<Value> result)
{
    if (!result) {
        throw ReadError{result.problem()};
    }
    return std::move(*result);
}

template <typename Work>
auto catchReadErrors(const Work& work) -> Result<decltype(work())>
{
    try {
        return work();
    } catch (const ReadError& problem) {
        return problem.problem;
    } catch (const std::bad_alloc&) {
        return Problem{Text::tr("there is not enough memory to read it")};
    }
}

} // namespace snakelab
