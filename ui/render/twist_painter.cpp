#include "ui/render/twist_painter.h"

#include "core/rules/twisted_turn.h"
#include "ui/render/item_painter.h"

#include <QPainter>

namespace snakelab {

void TwistPainter::paintGround() const
{
    const Position& position = scene.position;
    const bool hasPairs = scene.rules != nullptr && scene.rules->twists.has(Twist::Pairs);
    const std::vector<Cell>& food = position.food.cells();
    for (std::size_t second = 1; hasPairs && second < food.size(); second += 2) {
        const QColor colour =
            theme.hasPixels ? theme.food : colourOfPair(static_cast<int>(second / 2), theme);
        const double width = std::max(1.0, layout.cell / 14.0);
        painter.setPen(QPen(translucent(colour, 0.45), width, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(centreOf(food[second - 1]), centreOf(food[second]));
        painter.setPen(QPen(colour, width));
        painter.setBrush(blended(theme.cell, colour, 0.25));
        for (const Cell cell : {food[second - 1], food[second]}) {
            painter.drawEllipse(centreOf(cell), 0.56 * layout.cell, 0.56 * layout.cell);
        }
    }
    for (const SnakeId id : position.living()) {
        if (const Snake& snake = position.snakes[id]; snake.condition.stoneCells > 0) {
            const std::vector<Cell> cells = cellsCoveredBy(snake.body);
            const auto coming = std::span(cells).last(
                std::min<std::size_t>(cells.size(), snake.condition.stoneCells));
            painter.setOpacity(0.45);
            paintItems(painter, layout, freshItems(ItemKind::Stone, coming, position.grid),
                       &ItemType::isBuilt, snakes.artist(), theme);
            painter.setOpacity(1);
        }
    }
}

std::optional<Cell> TwistPainter::flownFrom(Cell cell) const
{
    const Item* wings = scene.position.pickups.at(cell);
    if (!glides || wings == nullptr || scene.before->food.contains(cell)) {
        return std::nullopt;
    }
    const auto [across, along] = Flight::ofState(wings->state);
    const Cell from = shifted(shifted(cell, opposite(across)), opposite(along));
    return scene.before->food.contains(from) && scene.position.segmentsAt(from) == 0
               ? std::optional(from)
               : std::nullopt;
}

void TwistPainter::paintFood() const
{
    for (const Cell cell : scene.position.food.cells()) {
        const auto from = flownFrom(cell);
        const QPointF offset =
            from ? (centreOf(*from) - centreOf(cell)) * (1 - scene.progress) : QPointF();
        painter.translate(offset);
        if (const Item* item = scene.position.pickups.at(cell)) {
            paintItems(painter, layout, std::vector{*item}, &ItemType::holdsFood, snakes.artist(),
                       theme);
        }
        snakes.paintFood(
            painter, cell,
            glides && !from && !scene.before->food.contains(cell) ? 0.4 + 0.6 * scene.progress : 1);
        painter.translate(-offset);
    }
}

void TwistPainter::paintConditions() const
{
    painter.setBrush(Qt::NoBrush);
    for (const SnakeId id : scene.position.living()) {
        const Snake& snake = scene.position.snakes[id];
        const auto ring = [&](const QColor& colour, double radius, double share) {
            const QPointF corner(radius * layout.cell, radius * layout.cell);
            const QPointF centre =
                centreOf(snake.body.head()) -
                (glides && scene.before->snakes[id].body.head() != snake.body.head() &&
                         snake.condition.restTurns == 0
                     ? vectorOf(snake.heading) * layout.cell * (1 - scene.progress)
                     : QPointF());
            painter.setPen(
                QPen(colour, std::max(2.0, layout.cell / 8.0), Qt::SolidLine, Qt::RoundCap));
            painter.drawArc(QRectF(centre - corner, centre + corner), 90 * 16,
                            qRound(360 * 16 * share));
        };
        if (snake.condition.dizzyTurns > 0) {
            ring(theme.violation, 0.68,
                 static_cast<double>(snake.condition.dizzyTurns) / dizzySpell);
        }
        if (snake.condition.restTurns > 0) {
            ring(theme.text,
                 0.45 + 0.4 * (snake.condition.restTurns + (glides ? 1 - scene.progress : 0)), 1);
        }
    }
}

} // namespace snakelab
