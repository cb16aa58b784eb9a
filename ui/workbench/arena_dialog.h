#pragma once

#include "core/arena/arena_plan.h"
#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"

namespace snakelab {

/// Asks for the rules, seats and format of a run, beginning with those of `plan`.
void askForArenaPlan(QWidget* parent, Roster& roster, Preferences& preferences,
                     const ArenaPlan& plan, const std::function<void(const ArenaPlan&)>& then);

} // namespace snakelab
