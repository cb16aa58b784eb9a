#pragma once

#include "ui/settings/preferences.h"

class QMainWindow;
class QMenu;

namespace snakelab {

/// The manual, the sheet of shortcuts, and About.
void fillHelpMenu(QMainWindow* window, Preferences& preferences, QMenu& menu);

} // namespace snakelab
