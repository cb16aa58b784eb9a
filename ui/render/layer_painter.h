#pragma once

#include "core/review/reply_layers.h"
#include "ui/render/board_layout.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace snakelab {

/// Returns the colour of the layer that comes at this place in its reply.
QColor layerColour(std::size_t place, const Theme& theme);

struct ColouredLayer {
    ReplyLayer layer;
    QColor colour;
};

/// Returns the layers of a reply whose names are wanted. Each keeps its colour whichever those are.
std::vector<ColouredLayer> colouredLayers(std::vector<ReplyLayer> layers, const Theme& theme,
                                          const std::function<bool(const std::string&)>& isWanted);

/// Returns how strongly a cell of a layer is tinted, if it is. `range` is that of the layer's
/// values.
std::optional<double> tintOf(const ReplyLayer::Entry& entry,
                             const std::optional<std::pair<double, double>>& range);

/// Draws what a snake has said about a position.
struct LayerPainter {
    QPainter& painter;
    const BoardLayout& layout;
    const Theme& theme;
    std::span<const ColouredLayer> layers;

    /// Tints and heat maps lie under the snakes.
    void paintGround() const;
    /// Paths, marks, labels, scores and the scales of the heat maps lie over them.
    void paintMarks() const;

private:
    QColor colourOf(const ColouredLayer& drawn, const ReplyLayer::Entry& entry) const;
    void paintLabel(QPointF centre, const QString& text, const QColor& colour, double widest) const;
    void paintScores(const ColouredLayer& drawn, int place) const;
    /// Returns the x at which the next scale begins.
    int paintScale(const ColouredLayer& drawn, int left) const;
};

/// Draws a line through the cells, with a dot at its end. It breaks off at edges and portals.
void paintPath(QPainter& painter, const BoardLayout& layout, std::span<const Cell> cells,
               const QColor& colour, double offset = 0);

} // namespace snakelab
