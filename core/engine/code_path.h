#pragma once

/// Marks the second copy of a hot function, which is compiled for `CodePath::Vector`.
#ifdef __x86_64__
#define SNAKELAB_VECTOR_PATH [[gnu::target("avx2")]]
#else
#define SNAKELAB_VECTOR_PATH
#endif

namespace snakelab {

/// The evaluation exists twice: for any processor, and for those with the vector instructions of
/// AVX2. Both give the same whole numbers.
enum class CodePath { Plain, Vector };

/// Returns the fastest path that this processor can run.
inline CodePath fastestCodePath()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return CodePath::Vector;
    }
#endif
    return CodePath::Plain;
}

} // namespace snakelab
