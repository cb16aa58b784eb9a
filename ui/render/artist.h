#pragma once

#include "core/rules/items.h"
#include "ui/render/skin.h"

#include <QPointF>
#include <QRectF>

#include <memory>

class QPainter;

namespace snakelab {

/// Half the width of a body. The drawings of heads and tails are made to join it.
inline constexpr double girth = 0.39;

/// A direction on the screen, where y grows downward.
inline QPointF vectorOf(Direction direction)
{
    const Cell step = shifted({}, direction);
    return {static_cast<double>(step.x), static_cast<double>(-step.y)};
}

/// The way a body runs through a cell, from tail to head. An end that joins nothing has none.
struct Bend {
    std::optional<Direction> in;
    std::optional<Direction> out;

    /// Returns whether it runs straight through or round a corner.
    bool isThrough() const { return in && out && *in != opposite(*out); }
    /// The point on the middle line, and the way it runs there, for `along` from 0 to 1.
    QPointF pointAt(double along) const;
    QPointF tangentAt(double along) const;
};

/// Draws the pieces of a board in one style. Each is drawn into a cell of side 1 around the origin.
class Artist {
public:
    virtual ~Artist() = default;

    /// The part of a body between `from` and `to` along the bend.
    virtual void paintBody(QPainter& painter, const Skin& skin, Bend bend, bool hasPattern,
                           double from = 0, double to = 1) const = 0;
    /// Heads and tails join the body on the left and point right. They may reach a quarter past the
    /// cell.
    virtual void paintHead(QPainter& painter, const Skin& skin, bool isJoined) const = 0;
    virtual void paintTail(QPainter& painter, const Skin& skin) const = 0;
    virtual void paintFood(QPainter& painter) const = 0;
    virtual void paintCrash(QPainter& painter) const = 0;
    virtual void paintItem(QPainter& painter, const ItemType& type, const QColor& colour) const = 0;
    /// It is drawn over a head. `openness` is from 0 to 1.
    virtual void paintMouth(QPainter& painter, const Skin& skin, double openness) const = 0;
    /// A meal on its way down. It is drawn under a piece of body, and `size` is from 0 to 1.
    virtual void paintBulge(QPainter& painter, const Skin& skin, double size) const = 0;
};

/// Returns the darker colour that an item's drawing has beside its own.
inline QColor secondColourOf(const QColor& colour)
{
    return blended(colour, Qt::black, 0.45);
}

std::unique_ptr<Artist> makeSmoothArtist(const Theme& theme);
std::unique_ptr<Artist> makePixelArtist(const Theme& theme);

inline std::unique_ptr<Artist> artistFor(const Theme& theme)
{
    return theme.hasPixels ? makePixelArtist(theme) : makeSmoothArtist(theme);
}

/// Turns the painter so that what points right points along `vector`.
void turnTowards(QPainter& painter, QPointF vector);

/// A short snake lying in `rect`, head to the right: the mark of a player in lists and legends.
void paintBadge(QPainter& painter, const QRectF& rect, const Skin& skin, const Theme& theme);

} // namespace snakelab
