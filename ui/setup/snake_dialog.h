#pragma once

#include "ui/setup/roster.h"

class QWidget;

namespace snakelab {

/// Asks for a snake's address or command, its name and its tags, and keeps it in the roster, in
/// place of `former` if that is not null.
void askForSnake(QWidget* parent, Roster& roster, const Roster::Entry* former,
                 const std::function<void(const SeatSpec&)>& kept);

} // namespace snakelab
