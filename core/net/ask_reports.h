#pragma once

#include "core/net/ask.h"

namespace snakelab {

/// What a snake answered, in words for window and terminal, and as JSON, whose keys may only be
/// added to.

/// "left (12 %); recorded: up (55 %)", or "left, as recorded".
Text describe(const QueryResult& query);
/// "Turns that differ: 3 of 57."
Text describe(std::span<const QueryResult> answers);
/// "up; expected: left, right".
Text describe(const TestResult& result);
/// "passed", "failed", "newly passing" or "newly failing".
Text describeOutcome(const TestResult& result);
/// "Tests passed: 3 of 4."
Text describe(std::span<const TestResult> results);

std::string queryResultJson(const QueryResult& query, std::string_view file, int game);
std::string testResultJson(const TestResult& result);
/// A run of tests in the JUnit format, which CI services show.
std::string junitXml(std::span<const TestResult> results);

} // namespace snakelab
