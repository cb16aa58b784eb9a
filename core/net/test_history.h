#pragma once

#include "core/net/ask.h"

#include <map>

namespace snakelab {

/// Says whether each test passed in an earlier run. A test is known by its absolute path and its
/// number in that file.
using TestHistory = std::map<std::pair<QString, int>, bool>;

TestHistory historyOf(std::span<const TestResult> results);
/// Reads what `check --json` has printed.
Result<TestHistory> readTestHistory(std::string bytes);
/// Sets `hasChanged`. A test that the history does not have has not changed. Returns whether it has
/// any of them.
bool markChanges(std::span<TestResult> results, const TestHistory& history);

} // namespace snakelab
