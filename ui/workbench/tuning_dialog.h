#pragma once

#include "core/arena/tuning.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

namespace snakelab {

/// Asks for the rules, seats and parameters of a new tuning, beginning with those of `last`.
void askForTuning(QWidget* parent, Roster& roster, Preferences& preferences, const Tuning& last,
                  const std::function<void(const Tuning&)>& then);

} // namespace snakelab
