#pragma once

#include "ui/document/studio.h"

namespace snakelab {

/// Hands each living snake to a person, a bot or its recorded moves, and plays on from the
/// playhead.
void askPlayOn(QWidget* parent, Studio& studio);
/// Opens an empty board of a chosen mode and size.
void askNewLevel(QWidget* parent, Studio& studio, const std::function<void()>& opened);

} // namespace snakelab
