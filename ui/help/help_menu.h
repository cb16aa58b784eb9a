#pragma once

#include "ui/document/studio.h"

class QMainWindow;
class QMenu;

namespace snakelab {

/// The manual, the sheet of shortcuts, and About.
void fillHelpMenu(QMainWindow* window, Studio& studio, QMenu& menu);

} // namespace snakelab
