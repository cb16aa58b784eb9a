#include "tests/fuzz/targets.h"

/// libFuzzer calls this. `tests/run fuzz` names the target.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto target =
        snakelab::test::fuzzTargets().at(std::getenv("SNAKELAB_FUZZ_TARGET"));
    target({data, size});
    return 0;
}
