#pragma once

#include "core/base/result.h"

namespace snakelab {

/// Carries a problem out of a reader's depths. It never leaves this folder: see `attempt`.
struct Refusal {
    Problem problem;
};

[[noreturn, gnu::noinline]] inline void refuse(Text cause, std::size_t line = 0)
{
    throw Refusal{{std::move(cause), line}};
}

template <typename Value>
Value valueOrRefuse(Result<Value> result)
{
    if (!result) {
        throw Refusal{result.problem()};
    }
    return std::move(*result);
}

template <typename Work>
auto attempt(const Work& work) -> Result<decltype(work())>
{
    try {
        return work();
    } catch (const Refusal& refusal) {
        return refusal.problem;
    } catch (const std::bad_alloc&) {
        return Problem{Text::tr("there is not enough memory to read it")};
    }
}

} // namespace snakelab
