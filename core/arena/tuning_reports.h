#pragma once

#include "core/arena/tuning.h"

namespace snakelab {

/// Says how far a tuning is, and whether its gain is shown.
Text describe(const Tuning& tuning);
/// The headings, then a row for each parameter.
std::vector<std::vector<Text>> valuesTable(const Tuning& tuning);
/// Returns the shell command that compares the tuned values with the first ones. It is empty while
/// the tuning's servers are not known.
std::string confirmingCommand(const Tuning& tuning);
std::string tuningJson(const Tuning& tuning);

} // namespace snakelab
