#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace snakelab {

/// Draws an SVG from the resources. In it, pure green stands for `main` and half green for
/// `second`.
void paintDrawing(QPainter& painter, const QString& path, const QRectF& bounds,
                  const QColor& main = {}, const QColor& second = {});

} // namespace snakelab
