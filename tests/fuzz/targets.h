#pragma once

#include <functional>
#include <map>
#include <string>

namespace snakelab::test {

/// Each hands bytes to one family of readers, and then uses what was read as the program would. It
/// aborts where a promise is broken. Their small inputs are in `inputs/NAME`.
const std::map<std::string, std::function<void(const std::string&)>>& fuzzTargets();

} // namespace snakelab::test
