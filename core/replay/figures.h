#pragma once

#include "core/rules/snake_id.h"

#include <cmath>
#include <string>
#include <vector>

namespace snakelab {

/// A number for each snake and row of a line, which the line does not keep itself.
struct Figures {
    /// The name of its column in a table.
    std::string name;
    /// A snake's list is indexed by row, and may end early. A row without a number holds NaN.
    PerSnake<std::vector<double>> values;

    double at(int row, SnakeId id) const
    {
        return row < std::ssize(values[id]) ? values[id][row] : std::nan("");
    }

    /// Rows must be given in order.
    void set(int row, SnakeId id, double value)
    {
        values[id].resize(row, std::nan(""));
        values[id].push_back(value);
    }
};

} // namespace snakelab
