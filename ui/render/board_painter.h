#pragma once

#include "ui/render/layer_painter.h"
#include "ui/render/snake_painter.h"

namespace snakelab {

/// Cells that the debugger points at.
struct Marking {
    enum class Style {
        /// It is drawn under the snakes.
        Tint,
        /// The rest lie over them.
        Outline,
        Dot,
        Cross,
        Label,
        /// A cross on a disc of the theme's plainest colours, which shows on any ground.
        Beacon,
        /// A line through the cells.
        Path,
        /// These two point out of the cell.
        Arrow,
        HollowArrow,
    };

    Style style = Style::Tint;
    QColor colour;
    std::vector<Cell> cells;
    QString label;
    Direction direction = Direction::Up;
};

/// What a picture of the board shows.
struct Scene {
    const Position& position;
    /// The position one turn earlier, from which snakes glide; or null.
    const Position* before = nullptr;
    /// How far they have glided, from 0 to 1.
    double progress = 1;
    std::span<const Marking> markings;
    /// A check has failed.
    bool isBroken = false;
    /// Another line's position, whose snakes show faintly where they differ; or null.
    const Position* ghost = nullptr;
    /// The position never came about, so its snakes are see-through.
    bool isImagined = false;
    /// With the rules, a bonus shows its points and a hazard what it does.
    const Rules* rules = nullptr;
    /// If it is set, mouths open before food, and this line's meals bulge in the bodies.
    const Line* mealsFrom = nullptr;
    /// A snake of another game that is being raced; or null.
    const Snake* pacer = nullptr;
    /// What snakes have said about the position.
    std::span<const ColouredLayer> layers;
};

/// The one painter of boards, for the window, PNG and GIF. One thread at a time may use an
/// instance.
class BoardPainter {
public:
    /// An eliminated snake stays in the picture for this many turns, so that its death can be read.
    static constexpr int turnsAsGhost = 6;

    BoardPainter(const Theme& theme, const PerSnake<Player>& players);

    const PerSnake<Skin>& skins() const { return m_snakes.skins(); }

    /// Fills `layout.framed()`. The painter works in device pixels.
    void paint(QPainter& painter, const BoardLayout& layout, const Scene& scene);
    /// The numbers of columns below the frame, and of rows to its left.
    void paintCoordinates(QPainter& painter, const BoardLayout& layout, int fontSize) const;

    /// The colours of areas, as against those of smoothed edges.
    QList<QColor> flatColours() const;

private:
    void paintGround(QPainter& painter, const BoardLayout& layout, const Terrain& terrain,
                     bool isBroken);
    void paintPieces(QPainter& painter, const BoardLayout& layout, const Scene& scene);
    void paintCrashes(QPainter& painter, const BoardLayout& layout, const Position& position) const;
    void paintMarking(QPainter& painter, const BoardLayout& layout, const Marking& marking) const;
    void paintArrow(QPainter& painter, const QRect& from, const Marking& marking) const;

    const Theme& m_theme;
    SnakePainter m_snakes;
    QImage m_ground;
    std::tuple<Terrain, int, bool> m_groundKey;
};

} // namespace snakelab
