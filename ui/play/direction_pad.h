#pragma once

#include "ui/document/studio.h"

#include <QWidget>

namespace snakelab {

/// Four buttons that steer the first person's snake, for mouse and touch.
class DirectionPad : public QWidget {
    Q_OBJECT

public:
    explicit DirectionPad(Studio& studio);
};

} // namespace snakelab
