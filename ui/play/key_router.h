#pragma once

#include "ui/document/studio.h"

namespace snakelab {

/// Takes steering keys, wherever the focus is in the window, before any shortcut or list sees them.
/// A field that is being typed in keeps its keys.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(QWidget* window, Studio& studio);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_window;
    Studio& m_studio;
};

} // namespace snakelab
