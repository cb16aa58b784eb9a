#include "core/platform/translation.h"
#include "ui/render/artist.h"
#include "ui/render/drawings.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace snakelab {

namespace {

constexpr QRectF drawingBounds(-0.75, -0.75, 1.5, 1.5);

/// A band along the bend, between two offsets from its middle line.
QPolygonF bandOf(Bend bend, double from, double to, double left, double right)
{
    const int steps = bend.in == bend.out ? 1 : 14;
    QPolygonF band(2 * (steps + 1));
    for (int i = 0; i <= steps; ++i) {
        const double along = from + (to - from) * i / steps;
        const QPointF tangent = bend.tangentAt(along);
        const QPointF normal(-tangent.y(), tangent.x());
        // The ends overlap what they join by a hair, so that no seam shows.
        const QPointF middle =
            bend.pointAt(along) + tangent * ((i == steps ? 0.02 : 0) - (i == 0 ? 0.02 : 0));
        band[i] = middle + normal * left;
        band[band.size() - 1 - i] = middle + normal * right;
    }
    return band;
}

class SmoothArtist final : public Artist {
public:
    explicit SmoothArtist(const Theme& theme) : m_theme(theme) {}

    void paintBody(QPainter& painter, const Skin& skin, Bend bend, bool hasPattern, double from,
                   double to) const override
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(skin.body);
        if (!bend.isThrough()) {
            painter.drawEllipse(QPointF(), girth, girth);
            if (bend.in) {
                painter.drawPolygon(bandOf({bend.in, bend.in}, 0, 0.5, -girth, girth));
            }
            if (bend.out) {
                painter.drawPolygon(bandOf({bend.out, bend.out}, 0.5, 1, -girth, girth));
            }
            return;
        }
        painter.drawPolygon(bandOf(bend, from, to, -girth, girth));
        if (hasPattern) {
            paintPattern(painter, skin, bend, from, to);
        }
    }

    void paintHead(QPainter& painter, const Skin& skin, bool isJoined) const override
    {
        painter.save();
        if (!isJoined) {
            // A round back takes the place of the square joint.
            painter.setPen(Qt::NoPen);
            painter.setBrush(skin.body);
            painter.drawEllipse(QPointF(-0.06, 0), 0.42, 0.45);
            painter.setClipRect(QRectF(-0.24, -1, 2, 2));
        }
        paintDrawing(painter, skin.isOut ? ":/art/out.svg" : ":/art/heads/" + skin.head + ".svg",
                     drawingBounds, skin.body, skin.ink);
        painter.restore();
    }

    void paintTail(QPainter& painter, const Skin& skin) const override
    {
        paintDrawing(painter, ":/art/tails/" + skin.tail + ".svg", drawingBounds, skin.body,
                     skin.ink);
    }

    void paintFood(QPainter& painter) const override
    {
        paintDrawing(painter, ":/art/food.svg", drawingBounds, m_theme.food, m_theme.leaf);
    }

    void paintItem(QPainter& painter, const ItemType& type, const QColor& colour) const override
    {
        paintDrawing(painter, ":/art/" + toQString(type.name) + ".svg", drawingBounds, colour,
                     secondColourOf(colour));
    }

    void paintMouth(QPainter& painter, const Skin& skin, double openness) const override
    {
        painter.setPen(QPen(skin.body, 0.09));
        painter.setBrush(blended(m_theme.food, Qt::black, 0.62));
        painter.drawEllipse(QPointF(0.36 + 0.1 * openness, 0), 0.06 + 0.19 * openness,
                            0.18 + 0.2 * openness);
    }

    void paintBulge(QPainter& painter, const Skin& skin, double size) const override
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(skin.body);
        painter.drawEllipse(QPointF(), girth + 0.13 * size, girth + 0.13 * size);
    }

    void paintCrash(QPainter& painter) const override
    {
        QPolygonF star;
        constexpr int points = 16;
        for (int i = 0; i < points; ++i) {
            const double angle = (i + 0.4) * 2 * std::numbers::pi / points;
            star << QPointF(std::cos(angle), std::sin(angle)) *
                        std::array{0.48, 0.22, 0.38, 0.22}[i % 4];
        }
        painter.setPen(QPen(m_theme.danger, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(m_theme.foodTint);
        painter.drawPolygon(star);
    }

private:
    static void paintPattern(QPainter& painter, const Skin& skin, Bend bend, double from, double to)
    {
        painter.setBrush(skin.ink);
        if (skin.pattern == Pattern::Rails) {
            painter.drawPolygon(bandOf(bend, from, to, 0.13, 0.22));
            painter.drawPolygon(bandOf(bend, from, to, -0.22, -0.13));
            return;
        }
        // A mark shrinks away as the end of the body comes near it.
        const double size = std::clamp(std::min(0.5 - from, to - 0.5) * 4, 0.0, 1.0);
        if (size == 0) {
            return;
        }
        painter.save();
        painter.translate(bend.pointAt(0.5));
        turnTowards(painter, bend.tangentAt(0.5));
        painter.scale(size, size);
        const QPen pen(skin.ink, 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        switch (skin.pattern) {
        case Pattern::Spine:
            painter.drawRoundedRect(QRectF(-0.24, -0.07, 0.48, 0.14), 0.07, 0.07);
            break;
        case Pattern::Dots: painter.drawEllipse(QPointF(), 0.16, 0.16); break;
        case Pattern::Bands:
            painter.drawRoundedRect(QRectF(-0.09, -0.3, 0.18, 0.6), 0.09, 0.09);
            break;
        case Pattern::Diamonds:
            painter.drawPolygon(QPolygonF({{-0.3, 0}, {0, -0.22}, {0.3, 0}, {0, 0.22}}));
            break;
        case Pattern::Chevrons:
            painter.setPen(pen);
            painter.drawPolyline(QPolygonF({{-0.1, -0.2}, {0.12, 0}, {-0.1, 0.2}}));
            break;
        case Pattern::Rings:
            painter.setPen(pen);
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(QPointF(), 0.19, 0.19);
            break;
        case Pattern::Crosses:
            painter.setPen(pen);
            painter.drawLines({QLineF(-0.19, 0, 0.19, 0), QLineF(0, -0.19, 0, 0.19)});
            break;
        case Pattern::Rails: break;
        }
        painter.restore();
    }

    const Theme& m_theme;
};

} // namespace

std::unique_ptr<Artist> makeSmoothArtist(const Theme& theme)
{
    return std::make_unique<SmoothArtist>(theme);
}

} // namespace snakelab
