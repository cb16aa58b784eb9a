#include "ui/render/board_painter.h"

#include "ui/render/hazard_painter.h"
#include "ui/render/item_painter.h"
#include "ui/render/turn_scale.h"
#include "ui/render/twist_painter.h"

#include <QPainter>

#include <functional>

namespace snakelab {

namespace {

void paintCross(QPainter& painter, const QRectF& rect)
{
    painter.drawLines(
        {QLineF(rect.topLeft(), rect.bottomRight()), QLineF(rect.topRight(), rect.bottomLeft())});
}

/// The coordinates along a side of `count` cells that get a label, when one needs `room` cells.
std::vector<int> labelledCoordinates(int count, double room)
{
    const int step = roundStep(room);
    std::vector<int> coordinates;
    for (int coordinate = 0; coordinate < count; coordinate += step) {
        coordinates.push_back(coordinate);
    }
    return coordinates;
}

Eating eatingOf(const Scene& scene, SnakeId id)
{
    Eating eating;
    if (scene.mealsFrom == nullptr) {
        return eating;
    }
    const Position& position = scene.position;
    const Snake& snake = position.snakes[id];
    const Cell next = position.terrain.neighbour(snake.body.head(), snake.heading);
    if (position.hasMealAt(next)) {
        eating.movesToMeal = 1;
    } else if (position.hasMealAt(position.terrain.neighbour(next, snake.heading))) {
        eating.movesToMeal = 2;
    }
    // A meal stays on the cell where it was eaten, and the body slides over it.
    const SharedList<Event>& meals = scene.mealsFrom->meals();
    const int end = meals.lowerBound(position.turn + 1, &Event::turn);
    for (int index =
             std::max(end - 40, meals.lowerBound(position.turn - snake.body.size(), &Event::turn));
         index < end; ++index) {
        if (meals[index].snake == id) {
            eating.bulges.push_back(position.turn - meals[index].turn);
        }
    }
    return eating;
}

/// Cells that follow each other in a row are filled at once.
void paintTint(QPainter& painter, const BoardLayout& layout, const Marking& marking)
{
    const std::vector<Cell>& cells = marking.cells;
    for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
        while (last + 1 < cells.size() &&
               cells[last + 1] == shifted(cells[last], Direction::Right)) {
            ++last;
        }
        painter.fillRect(layout.markRectOf(cells[first]) | layout.markRectOf(cells[last]),
                         marking.colour);
    }
}

QRectF shrunk(const QRectF& rect, double share)
{
    const double margin = std::min(rect.width(), rect.height()) * share;
    return rect.adjusted(margin, margin, -margin, -margin);
}

} // namespace

BoardPainter::BoardPainter(const Theme& theme, const PerSnake<Player>& players)
    : m_theme(theme), m_snakes(theme, skinsFor(players, theme))
{
}

void BoardPainter::paint(QPainter& painter, const BoardLayout& layout, const Scene& scene)
{
    painter.save();
    paintGround(painter, layout, scene.position.terrain, scene.isBroken);
    paintHazards(painter, layout, scene.position, scene.rules != nullptr ? *scene.rules : Rules(),
                 m_theme);
    const LayerPainter layers{painter, layout, m_theme, scene.layers};
    layers.paintGround();
    for (const Marking& marking : scene.markings) {
        if (marking.style == Marking::Style::Tint) {
            paintMarking(painter, layout, marking);
        }
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform,
                           !m_theme.isCrisp);
    paintPieces(painter, layout, scene);
    paintCrashes(painter, layout, scene.position);
    layers.paintMarks();
    for (const Marking& marking : scene.markings) {
        if (marking.style != Marking::Style::Tint) {
            paintMarking(painter, layout, marking);
        }
    }
    painter.restore();
}

void BoardPainter::paintGround(QPainter& painter, const BoardLayout& layout, const Terrain& terrain,
                               bool isBroken)
{
    if (const auto key = std::tuple(terrain, layout.cell, isBroken);
        m_ground.isNull() || key != m_groundKey) {
        m_groundKey = key;
        const auto own = BoardLayout::withCell(layout.grid, layout.cell);
        m_ground = QImage(own.framed().size(), QImage::Format_RGB32);
        m_ground.fill(m_theme.window);
        QPainter ground(&m_ground);
        ground.setRenderHint(QPainter::Antialiasing, !m_theme.isCrisp);
        const double width = own.frameWidth();
        const double radius = m_theme.hasPixels ? 0 : width;
        // Walls are solid; an edge that wraps is a thin, broken line.
        if (layout.grid.wraps && !isBroken) {
            ground.setPen(QPen(m_theme.wall, std::max(2.0, width / 3), Qt::DashLine, Qt::FlatCap));
            ground.drawRoundedRect(QRectF(own.framed()).marginsRemoved(QMarginsF() + width / 2),
                                   radius, radius);
        } else {
            ground.setPen(Qt::NoPen);
            ground.setBrush(isBroken ? m_theme.violation : m_theme.wall);
            ground.drawRoundedRect(own.framed(), radius, radius);
        }
        for (int index = 0; index < own.grid.area(); ++index) {
            const Cell cell = own.grid.cellAt(index);
            ground.fillRect(own.rectOf(cell),
                            own.isOtherCell(cell) ? m_theme.otherCell : m_theme.cell);
        }
        paintItems(ground, own, terrain.items(), std::not_fn(liesOnTop), m_snakes.artist(),
                   m_theme);
    }
    painter.drawImage(layout.framed().topLeft(), m_ground);
}

void BoardPainter::paintPieces(QPainter& painter, const BoardLayout& layout, const Scene& scene)
{
    const Position& position = scene.position;
    const bool glides = scene.before != nullptr && scene.before->turn + 1 == position.turn &&
                        scene.progress < 1 && !m_theme.hasPixels;
    m_snakes.setBoard(layout, position.terrain);
    painter.save();
    painter.setClipRect(layout.cells(), Qt::IntersectClip);
    const TwistPainter twists{painter, layout, m_theme, scene, m_snakes, glides};
    twists.paintGround();
    for (const SnakeId id : scene.ghost != nullptr ? scene.ghost->living() : SnakeIds()) {
        if (scene.ghost->snakes[id].body != position.snakes[id].body) {
            m_snakes.paintGhost(painter, id, scene.ghost->snakes[id], 0.22);
        }
    }
    if (scene.pacer != nullptr) {
        m_snakes.paintGhost(painter, {}, *scene.pacer, 0.28);
    }
    for (const SnakeId id : position.snakes.ids()) {
        const auto& elimination = position.snakes[id].elimination;
        if (elimination && elimination->turn == position.turn) {
            m_snakes.paintSnake(painter, id, position.snakes[id], nullptr, 1);
        } else if (elimination && position.turn - elimination->turn <= turnsAsGhost) {
            m_snakes.paintGhost(painter, id, position.snakes[id], 0.5);
        }
    }
    if (glides) {
        for (const Cell cell : scene.before->food.cells()) {
            // What has flown away was not eaten.
            if (!position.food.contains(cell) &&
                (scene.before->pickups.at(cell) == nullptr || position.segmentsAt(cell) > 0)) {
                m_snakes.paintFood(painter, cell, 1 - scene.progress);
            }
        }
    }
    for (const SnakeId id : position.living()) {
        if (scene.isImagined) {
            m_snakes.paintGhost(painter, id, position.snakes[id], 0.7);
        } else {
            m_snakes.paintSnake(painter, id, position.snakes[id],
                                glides ? &scene.before->snakes[id] : nullptr, scene.progress,
                                eatingOf(scene, id));
        }
    }
    // Food comes after the snakes, so that it shows where a broken position has it under one.
    twists.paintFood();
    paintItems(painter, layout, position.terrain.items(), liesOnTop, m_snakes.artist(), m_theme);
    paintItems(painter, layout, position.pickups, std::not_fn(liesOnTop), m_snakes.artist(),
               m_theme, scene.rules);
    twists.paintConditions();
    painter.restore();
}

void BoardPainter::paintCrashes(QPainter& painter, const BoardLayout& layout,
                                const Position& position) const
{
    for (const Snake& snake : position.snakes) {
        if (snake.isAlive() || snake.elimination->turn != position.turn ||
            snake.elimination->cause == Cause::Unknown) {
            continue;
        }
        const Cell cell = snake.isAbsent() ? Cell() : snake.body.head();
        paintMarking(painter, layout,
                     {layout.grid.contains(cell) ? Marking::Style::Outline : Marking::Style::Tint,
                      m_theme.danger,
                      {cell}});
        if (snake.elimination->cause <= Cause::Head) {
            // It lies between the head and what it hit, and keeps off a snake that lives on.
            const bool hitSurvivor = position.segmentsAt(cell) > 0;
            double back = snake.elimination->cause == Cause::Head || m_theme.hasPixels ? 0 : 0.35;
            if (hitSurvivor) {
                back = m_theme.hasPixels ? 1 : 0.8;
            } else if (position.terrain.isBlocked(cell)) {
                back = 0.66;
            }
            m_snakes.paintCrash(painter,
                                QRectF(layout.rectOf(cell)).center() -
                                    vectorOf(snake.heading) * layout.cell * back,
                                hitSurvivor ? 0.6 : 0.8);
        }
    }
}

void BoardPainter::paintArrow(QPainter& painter, const QRect& from, const Marking& marking) const
{
    const bool isHollow = marking.style == Marking::Style::HollowArrow;
    const QPointF along = vectorOf(marking.direction) * std::max(from.width(), 14);
    const QPointF across(along.y(), -along.x());
    QPolygonF outline;
    for (const auto& [ahead, aside] : {std::pair(0.42, 0.1),
                                       {0.8, 0.1},
                                       {0.8, 0.3},
                                       {1.22, 0.0},
                                       {0.8, -0.3},
                                       {0.8, -0.1},
                                       {0.42, -0.1}}) {
        outline << QRectF(from).center() + along * ahead + across * aside;
    }
    painter.setPen(QPen(isHollow ? marking.colour : m_theme.cell,
                        std::max(1.0, from.width() / (isHollow ? 14.0 : 40.0)), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isHollow ? m_theme.cell : marking.colour);
    painter.drawPolygon(outline);
}

void BoardPainter::paintMarking(QPainter& painter, const BoardLayout& layout,
                                const Marking& marking) const
{
    if (marking.style == Marking::Style::Path) {
        paintPath(painter, layout, marking.cells, marking.colour);
        return;
    }
    const double stroke = std::max(2.0, layout.cell / 12.0);
    painter.setPen(QPen(marking.colour, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(marking.style == Marking::Style::Dot ? QBrush(marking.colour) : QBrush());
    if (marking.style == Marking::Style::Label) {
        painter.setFont(m_theme.font(std::max(10, layout.cell * 2 / 5), QFont::Bold));
    }
    if (marking.style == Marking::Style::Tint || (layout.cell < 6 && marking.cells.size() > 200)) {
        paintTint(painter, layout, marking);
        return;
    }
    for (const Cell cell : marking.cells) {
        const QRect rect = layout.markRectOf(cell);
        switch (marking.style) {
        case Marking::Style::Path:
        case Marking::Style::Tint: break;
        case Marking::Style::Dot: painter.drawEllipse(shrunk(rect, 0.38)); break;
        case Marking::Style::Cross: paintCross(painter, shrunk(rect, 0.3)); break;
        case Marking::Style::Beacon: {
            const double radius = std::max(7.0, layout.frameWidth() * 0.9);
            const QPointF centre = QRectF(rect).center();
            painter.setPen(QPen(m_theme.window, radius / 4, Qt::SolidLine, Qt::RoundCap));
            painter.setBrush(m_theme.text);
            painter.drawEllipse(centre, radius, radius);
            paintCross(painter, {centre - QPointF(radius, radius) * 0.4,
                                 centre + QPointF(radius, radius) * 0.4});
            break;
        }
        case Marking::Style::Arrow:
        case Marking::Style::HollowArrow: paintArrow(painter, rect, marking); break;
        case Marking::Style::Label:
            painter.fillRect(
                painter.boundingRect(rect, Qt::AlignCenter, marking.label).adjusted(-1, 1, 1, -1),
                translucent(m_theme.cell, 0.75));
            painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, marking.label);
            break;
        case Marking::Style::Outline: {
            // On a tiny cell it goes around the outside, where it can be seen.
            const double inset = layout.cell < 10 ? -2 : stroke / 2;
            const double radius = m_theme.hasPixels ? 0 : layout.cell / 6.0;
            painter.drawRoundedRect(QRectF(rect).marginsRemoved(QMarginsF() + inset), radius,
                                    radius);
        }
        }
    }
}

void BoardPainter::paintCoordinates(QPainter& painter, const BoardLayout& layout,
                                    int fontSize) const
{
    painter.setFont(m_theme.font(fontSize));
    painter.setPen(m_theme.muted);
    const QRect frame = layout.framed();
    const int gap = fontSize / 3;
    const double widest =
        painter.fontMetrics().horizontalAdvance(QString::number(layout.grid.width - 1)) +
        fontSize * 0.6;
    for (const int x : labelledCoordinates(layout.grid.width, widest / layout.cell)) {
        const QRect rect(layout.rectOf({x, 0}).left(), frame.bottom() + gap, layout.cell, fontSize);
        painter.drawText(rect, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip,
                         QString::number(x));
    }
    for (const int y : labelledCoordinates(layout.grid.height, fontSize * 1.3 / layout.cell)) {
        const QRect rect(frame.left() - gap - fontSize, layout.rectOf({0, y}).top(), fontSize,
                         layout.cell);
        painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(y));
    }
}

QList<QColor> BoardPainter::flatColours() const
{
    QList<QColor> colours{m_theme.window, m_theme.cell,     m_theme.otherCell,
                          m_theme.wall,   m_theme.food,     m_theme.leaf,
                          m_theme.danger, m_theme.foodTint, Qt::white};
    colours << hazardColours(m_theme);
    for (const Skin& skin : skins()) {
        colours << skin.body << skin.ink << skin.faded(m_theme).body;
    }
    return colours;
}

} // namespace snakelab
