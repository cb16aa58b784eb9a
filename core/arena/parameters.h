#pragma once

#include "core/base/result.h"

#include <span>
#include <vector>

namespace snakelab {

/// A number of a snake that is to be tuned.
struct Parameter {
    std::string name;
    double start = 0;
    double low = 0;
    double high = 0;
    bool isWhole = false;

    /// Returns the value as the snake gets it: whole, or to a thousandth of the range or better.
    std::string textOf(double value) const;
    /// Returns "food=1.0:0.0..5.0".
    std::string text() const;
};

/// Reads parameters of the form `NAME=START:LOW..HIGH`.
Result<std::vector<Parameter>> readParameters(std::span<const std::string> texts);

/// Returns the problem if a command seems to misspell a parameter: it has a `{NAME}` that is none,
/// and does not name one that there is.
std::optional<Problem> validateNamesIn(const std::string& command,
                                       std::span<const Parameter> parameters);

/// Returns a command that gives the snake each value in place of `{NAME}`, and in the environment.
std::string commandWith(const std::string& command, std::span<const Parameter> parameters,
                        std::span<const double> values);

} // namespace snakelab
