#pragma once

#include "ui/settings/key_bindings.h"

#include <QDialog>

class QMenuBar;

namespace snakelab {

/// Every key of the window. Most are read from its menus, so the sheet cannot fall behind them.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(QWidget* parent, const QMenuBar& menus, const KeyBindings& keys);
};

} // namespace snakelab
