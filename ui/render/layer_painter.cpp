#include "ui/render/layer_painter.h"

#include "core/platform/translation.h"

namespace snakelab {
namespace {

/// A heat map goes from almost clear to its full colour, so that it reads in any theme and beside
/// another one.
QColor heatOf(const QColor& colour, double share)
{
    return translucent(colour, 0.04 + 0.54 * share);
}

} // namespace

QColor layerColour(std::size_t place, const Theme& theme)
{
    constexpr std::array<QRgb, 6> onDark{0x5ec8ff, 0xff8ad8, 0xffe066,
                                         0x9d8cff, 0x5ff0d0, 0xff9d66};
    constexpr std::array<QRgb, 6> onLight{0x0a68c8, 0xc4268f, 0x8f6a00,
                                          0x5b3fd0, 0x00806b, 0xc44d08};
    return theme.hasPixels
               ? theme.text
               : QColor((theme.cell.lightness() < 128 ? onDark : onLight)[place % onDark.size()]);
}

std::vector<ColouredLayer> colouredLayers(std::vector<ReplyLayer> layers, const Theme& theme,
                                          const std::function<bool(const std::string&)>& isWanted)
{
    std::vector<ColouredLayer> wanted;
    for (std::size_t place = 0; place < layers.size(); ++place) {
        if (isWanted(layers[place].name)) {
            wanted.push_back({std::move(layers[place]), layerColour(place, theme)});
        }
    }
    return wanted;
}

std::optional<double> tintOf(const ReplyLayer::Entry& entry,
                             const std::optional<std::pair<double, double>>& range)
{
    if (entry.value && entry.colour.empty()) {
        const auto [low, high] = range.value();
        // The halves keep the difference of two huge values finite.
        return heatOf(Qt::black,
                      high > low ? (*entry.value / 2 - low / 2) / (high / 2 - low / 2) : 0.5)
            .alphaF();
    }
    if (!entry.colour.empty()) {
        return 0.65;
    }
    return entry.text.empty() ? std::optional(0.3) : std::nullopt;
}

void paintPath(QPainter& painter, const BoardLayout& layout, std::span<const Cell> cells,
               const QColor& colour, double offset)
{
    if (cells.empty()) {
        return;
    }
    const auto centreOf = [&](Cell cell) {
        return QRectF(layout.rectOf(cell)).center() + QPointF(offset, offset) * layout.cell;
    };
    // Every piece runs along a row or a column, and a rectangle is drawn far faster than a stroke.
    const int half = std::max(1, layout.cell / 20);
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (std::abs(cells[index].x - cells[index - 1].x) +
                std::abs(cells[index].y - cells[index - 1].y) ==
            1) {
            painter.fillRect(QRectF(centreOf(cells[index - 1]), centreOf(cells[index]))
                                 .normalized()
                                 .toRect()
                                 .marginsAdded(QMargins() + half),
                             colour);
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QRectF(layout.markRectOf(cells.back())).center() +
                            QPointF(offset, offset) * layout.cell,
                        layout.cell * 0.15, layout.cell * 0.15);
}

QColor LayerPainter::colourOf(const ColouredLayer& drawn, const ReplyLayer::Entry& entry) const
{
    const QColor own = entry.colour.empty() || theme.hasPixels
                           ? QColor()
                           : QColor::fromString(toQString(entry.colour));
    return own.isValid() ? own : drawn.colour;
}

void LayerPainter::paintGround() const
{
    for (const ColouredLayer& drawn : layers) {
        if (drawn.layer.shape != ReplyLayer::Shape::Cells) {
            continue;
        }
        const auto range = drawn.layer.range();
        for (const ReplyLayer::Entry& entry : drawn.layer.entries) {
            if (const auto opacity = tintOf(entry, range)) {
                painter.fillRect(layout.rectOf(entry.cell),
                                 translucent(colourOf(drawn, entry), *opacity));
            }
        }
    }
}

void LayerPainter::paintMarks() const
{
    painter.save();
    painter.setFont(theme.font(std::max(9, layout.cell * 2 / 7), QFont::DemiBold));
    int paths = 0;
    int scores = 0;
    int scaleLeft = layout.cells().left();
    for (const ColouredLayer& drawn : layers) {
        const ReplyLayer& layer = drawn.layer;
        if (layer.shape == ReplyLayer::Shape::Scores) {
            paintScores(drawn, scores++);
            continue;
        }
        std::vector<Cell> cells;
        for (const ReplyLayer::Entry& entry : layer.entries) {
            cells.push_back(entry.cell);
            const QRectF rect = layout.rectOf(entry.cell);
            if (layer.shape == ReplyLayer::Shape::OneCell) {
                painter.setPen(QPen(colourOf(drawn, entry), std::max(2.0, layout.cell / 14.0)));
                painter.setBrush(Qt::NoBrush);
                painter.drawEllipse(rect.center(), layout.cell * 0.44, layout.cell * 0.44);
            }
            if (const std::string label =
                    layer.shape == ReplyLayer::Shape::OneCell ? labelOf(entry) : entry.text;
                !label.empty() && layout.cell >= 12) {
                paintLabel(rect.center(), toQString(label), theme.text,
                           layout.cell * (layer.entries.size() > 12 ? 1 : 3));
            }
        }
        if (layer.shape == ReplyLayer::Shape::Path) {
            paintPath(painter, layout, cells, drawn.colour,
                      std::array{0.0, 0.14, -0.14}[paths++ % 3]);
        } else if (layer.shape == ReplyLayer::Shape::Cells && layer.range()) {
            scaleLeft = paintScale(drawn, scaleLeft);
        }
    }
    painter.restore();
}

void LayerPainter::paintLabel(QPointF centre, const QString& text, const QColor& colour,
                              double widest) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, qRound(widest));
    // The top of the frame is left to the scales.
    const QRect frame = layout.framed().adjusted(0, std::max(12, layout.frameWidth()), 0, 0);
    QRect box(0, 0, metrics.horizontalAdvance(shown) + 4, metrics.height());
    box.moveCenter(centre.toPoint());
    box.moveTo(std::max(frame.left(), std::min(box.left(), frame.right() + 1 - box.width())),
               std::max(frame.top(), std::min(box.top(), frame.bottom() + 1 - box.height())));
    painter.fillRect(box, translucent(theme.cell, 0.85));
    painter.setPen(colour);
    painter.drawText(box.left() + 2, box.top() + metrics.ascent(), shown);
}

void LayerPainter::paintScores(const ColouredLayer& drawn, int place) const
{
    for (const Direction move : directions) {
        const ReplyLayer::Entry& entry = drawn.layer.entries[static_cast<std::size_t>(move)];
        if (const std::string label = labelOf(entry); !label.empty()) {
            // It lies at the far side of the next cell, clear of the review's arrows.
            const QPointF head = QRectF(layout.rectOf(entry.cell)).center();
            const QPointF ahead = QRectF(layout.rectOf(shifted(entry.cell, move))).center() - head;
            const double beside = ahead.y() == 0 ? -0.33 * layout.cell : 0;
            const double stacked =
                (ahead.y() > 0 ? -1 : 1) * place * painter.fontMetrics().height();
            paintLabel(head + ahead * (ahead.y() == 0 ? 1.05 : 1.35) + QPointF(0, beside + stacked),
                       toQString(label), drawn.colour, std::max(60, 2 * layout.cell));
        }
    }
}

int LayerPainter::paintScale(const ColouredLayer& drawn, int left) const
{
    const auto [low, high] = drawn.layer.range().value();
    const int height = std::max(12, layout.frameWidth());
    painter.save();
    painter.setClipRect(layout.framed());
    painter.setFont(theme.font(height - 2, QFont::DemiBold));
    const QFontMetrics metrics = painter.fontMetrics();
    const QString before =
        ' ' + metrics.elidedText(toQString(drawn.layer.name), Qt::ElideLeft, 9 * height) + "  " +
        toQString(shortNumber(low)) + ' ';
    const QString after = ' ' + toQString(shortNumber(high)) + ' ';
    const QRect ramp(left + metrics.horizontalAdvance(before), layout.framed().top() + 2,
                     5 * height, height - 4);
    const QRect whole(left, layout.framed().top(),
                      ramp.right() + 1 + metrics.horizontalAdvance(after) - left, height);
    painter.fillRect(whole, theme.cell);
    constexpr int steps = 5;
    for (int step = 0; step < steps; ++step) {
        painter.fillRect(ramp.left() + step * height, ramp.top(), height, ramp.height(),
                         heatOf(drawn.colour, step / (steps - 1.0)));
    }
    painter.setPen(theme.text);
    painter.drawText(whole, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, before);
    painter.drawText(whole, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, after);
    painter.restore();
    return whole.right() + height;
}

} // namespace snakelab
