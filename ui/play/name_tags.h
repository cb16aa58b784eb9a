#pragma once

#include "ui/render/board_layout.h"
#include "ui/session/game_session.h"
#include "ui/session/game_style.h"

namespace snakelab {

/// Draws each snake's name beside its head, with the keys of the person who steers it.
void paintNameTags(QPainter& painter, const BoardLayout& layout, const GameSession& session,
                   const GameStyle& style, const KeyBindings& keys, double pixelRatio);

} // namespace snakelab
