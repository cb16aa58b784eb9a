#pragma once

#include "ui/session/notices.h"

namespace snakelab {

/// Returns the notice for a file that has been exported, which offers to copy it and to show its
/// folder.
Notice exportedNotice(const QString& path, const QString& text);

} // namespace snakelab
