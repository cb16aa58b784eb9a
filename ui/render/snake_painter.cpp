#include "ui/render/snake_painter.h"

#include "core/rules/twisted_turn.h"

#include <QPainter>

namespace snakelab {

namespace {

/// Below this size of cell, shapes would only blur, so cells are filled.
constexpr int smallestDrawnCell = 5;

bool hitSomething(const Snake& snake)
{
    return snake.elimination && snake.elimination->cause <= Cause::Head;
}

} // namespace

std::vector<Cell> drawnCellsOf(const Snake& snake, const Terrain& terrain)
{
    std::vector<Cell> cells = cellsCoveredBy(snake.body);
    if (hitSomething(snake)) {
        cells.front() =
            cells.size() > 1 ? cells[1] : terrain.neighbour(cells[0], opposite(snake.heading));
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    }
    return cells;
}

/// The drawing of one snake.
class SnakePainter::Drawing {
public:
    Drawing(SnakePainter& owner, QPainter& painter, SnakeId id, const Snake& snake,
            const Eating& eating)
        : m_owner(owner), m_eating(eating), m_painter(painter), m_layout(owner.m_layout),
          m_terrain(owner.m_terrain), m_id(id), m_isOut(!snake.isAlive()), m_heading(snake.heading),
          m_cells(drawnCellsOf(snake, owner.m_terrain))
    {
    }

    void paint(const Snake* before, double progress)
    {
        const int last = static_cast<int>(m_cells.size()) - 1;
        if (m_layout.cell < smallestDrawnCell) {
            for (const Cell cell : m_cells) {
                m_painter.fillRect(m_layout.rectOf(cell), m_owner.skinOf(m_id, m_isOut).body);
            }
            return;
        }
        const bool glides = before != nullptr && progress < 1 && !m_isOut &&
                            m_terrain.neighbour(before->body.head(), m_heading) == m_cells[0];
        for (const int index : m_eating.bulges) {
            if (index > 1 && index < last && bendAt(index).isThrough()) {
                paintBulge(index, std::min(1.0, (last - index) / 3.0));
            }
        }
        const bool headGlides = glides && last >= 2 && bendAt(1).isThrough();
        for (int i = last - 1; i > (headGlides ? 1 : 0); --i) {
            blit(m_cells[i],
                 m_owner.sprite(Piece::Body, m_id, m_isOut, bendAt(i), hasPattern(m_cells[i])));
        }
        if (glides && last < 2) {
            paintShortSnake(*before, progress);
            return;
        }
        if (last > 0) {
            paintTail(glides ? m_terrain.directionBetween(before->body.tail(), m_cells.back())
                             : std::nullopt,
                      progress);
        }
        if (headGlides) {
            paintGlidingHead(bendAt(1), progress);
        } else {
            paintRestingHead();
        }
    }

private:
    /// The way from segment `index` to the one before it.
    std::optional<Direction> linkAt(int index) const
    {
        return index < std::ssize(m_cells)
                   ? m_terrain.directionBetween(m_cells[index], m_cells[index - 1])
                   : std::nullopt;
    }
    Bend bendAt(int index) const { return {linkAt(index + 1), linkAt(index)}; }
    bool hasPattern(Cell cell) const
    {
        return !m_owner.m_skins[m_id].isSparse || (cell.x + cell.y) % 2 == 0;
    }
    QPointF centreOf(Cell cell) const { return QRectF(m_layout.rectOf(cell)).center(); }

    void blit(Cell cell, const QImage& image)
    {
        const int margin = (image.width() - m_layout.cell) / 2;
        m_painter.drawImage(m_layout.rectOf(cell).topLeft() - QPoint(margin, margin), image);
    }

    void paintBulge(int index, double size)
    {
        m_painter.save();
        m_painter.translate(centreOf(m_cells[index]) + bendAt(index).pointAt(0.5) * m_layout.cell);
        m_painter.scale(m_layout.cell, m_layout.cell);
        m_owner.m_artist->paintBulge(m_painter, m_owner.m_skins[m_id], size);
        m_painter.restore();
    }

    /// The head lies between these two points, `progress` of the way into its cell.
    void paintMouth(QPointF joint, QPointF tip, double progress)
    {
        if (m_eating.movesToMeal > 0) {
            m_painter.save();
            m_painter.translate((joint + tip) / 2);
            turnTowards(m_painter, tip - joint);
            m_painter.scale(m_layout.cell, m_layout.cell);
            m_owner.m_artist->paintMouth(m_painter, m_owner.m_skins[m_id],
                                         std::min(1.0, 2 - m_eating.movesToMeal + progress));
            m_painter.restore();
        }
    }

    void paintPartOfBody(Cell cell, Bend bend, double from, double to)
    {
        m_painter.save();
        m_painter.translate(centreOf(cell));
        m_painter.scale(m_layout.cell, m_layout.cell);
        m_owner.m_artist->paintBody(m_painter, m_owner.skinOf(m_id, m_isOut), bend,
                                    hasPattern(cell), from, to);
        m_painter.restore();
    }

    /// Draws a head or tail from its joint to its tip, and again across the edge if it leaves the
    /// board.
    void paintEnd(Piece piece, QPointF joint, QPointF tip, bool isJoined = true)
    {
        const QImage& image = m_owner.sprite(
            piece, m_id, m_isOut, {isJoined ? Move(Direction::Right) : Move(), Direction::Right});
        const QRectF board = m_layout.cells();
        const double cell = m_layout.cell;
        const int copies = m_layout.grid.wraps ? 1 : 0;
        for (int column = -copies; column <= copies; ++column) {
            for (int row = -copies; row <= copies; ++row) {
                const QPointF middle =
                    (joint + tip) / 2 + QPointF(column * board.width(), row * board.height());
                if (board.adjusted(-cell, -cell, cell, cell).contains(middle)) {
                    m_painter.save();
                    m_painter.translate(middle);
                    turnTowards(m_painter, tip - joint);
                    m_painter.scale(QLineF(joint, tip).length() / cell, 1);
                    m_painter.drawImage(-QRectF(image.rect()).center(), image);
                    m_painter.restore();
                }
            }
        }
    }

    /// The tip enters its new cell the moment the turn is played, so gliding hides nothing.
    void paintGlidingHead(Bend neck, double progress)
    {
        const QPointF centre = centreOf(m_cells[1]);
        const QPointF joint = centre + neck.pointAt(progress) * m_layout.cell;
        const QPointF tip = centre + vectorOf(*neck.out) * (0.5 + progress) * m_layout.cell;
        const bool isTurning = neck.in != neck.out;
        if (isTurning) {
            // The head points another way than the neck runs, so the two meet in a round joint.
            m_painter.save();
            m_painter.translate(joint - centre);
            paintPartOfBody(m_cells[1], {}, 0, 1);
            m_painter.restore();
        }
        paintPartOfBody(m_cells[1], neck, 0, isTurning ? progress : std::min(1.0, progress + 0.25));
        paintEnd(Piece::Head, joint, tip);
        paintMouth(joint, tip, progress);
        if (m_terrain.portalAt(shifted(m_cells[1], *neck.out))) {
            // It comes out of the other end as it goes in.
            const QPointF ahead = vectorOf(*neck.out) * m_layout.cell;
            const QPointF front = centreOf(m_cells[0]) + ahead * (progress - 0.5);
            paintEnd(Piece::Head, front - ahead, front);
        }
    }

    void paintRestingHead()
    {
        const auto link = linkAt(1);
        blit(m_cells[0],
             m_owner.sprite(Piece::Head, m_id, m_isOut, {link, link.value_or(m_heading)}));
        const QPointF half = vectorOf(link.value_or(m_heading)) * m_layout.cell / 2;
        paintMouth(centreOf(m_cells[0]) - half, centreOf(m_cells[0]) + half, 1);
    }

    /// `entered` is the way the tail came into its cell on this turn, if it is to glide.
    void paintTail(std::optional<Direction> entered, double progress)
    {
        const Cell cell = m_cells.back();
        const Bend bend{entered, linkAt(static_cast<int>(m_cells.size()) - 1)};
        if (!bend.out) {
            blit(cell, m_owner.sprite(Piece::Body, m_id, m_isOut, {}));
        } else if (!bend.isThrough()) {
            blit(cell, m_owner.sprite(Piece::Tail, m_id, m_isOut,
                                      {opposite(*bend.out), opposite(*bend.out)}));
        } else {
            const QPointF joint = centreOf(cell) + bend.pointAt(progress) * m_layout.cell;
            paintPartOfBody(cell, bend, progress, 1);
            paintEnd(Piece::Tail, joint, joint - bend.tangentAt(progress) * m_layout.cell);
        }
    }

    /// Too short to bend, so it slides as one piece.
    void paintShortSnake(const Snake& before, double progress)
    {
        const QPointF ahead = vectorOf(m_heading) * m_layout.cell;
        const QPointF centre = centreOf(m_cells[0]) - ahead * (1 - progress);
        if (m_cells.size() == 1) {
            paintEnd(Piece::Head, centre - ahead / 2, centre + ahead / 2, false);
            return;
        }
        const QPointF joint = centre - ahead / 2;
        const bool tailStays = before.body.tail() == m_cells.back();
        paintEnd(Piece::Tail, joint, joint - ahead * (tailStays ? std::max(progress, 0.1) : 1));
        paintEnd(Piece::Head, joint, joint + ahead);
    }

    SnakePainter& m_owner;
    const Eating& m_eating;
    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Terrain& m_terrain;
    SnakeId m_id;
    bool m_isOut;
    Direction m_heading;
    /// Head first, with each stack of segments as one.
    std::vector<Cell> m_cells;
};

SnakePainter::SnakePainter(const Theme& theme, PerSnake<Skin> skins)
    : m_theme(theme), m_artist(artistFor(theme)), m_skins(std::move(skins))
{
}

void SnakePainter::setBoard(const BoardLayout& layout, const Terrain& terrain)
{
    m_terrain = terrain;
    if (layout.cell != m_layout.cell) {
        m_sprites.clear();
    }
    m_layout = layout;
}

void SnakePainter::paintSnake(QPainter& painter, SnakeId id, const Snake& snake,
                              const Snake* before, double progress, const Eating& eating)
{
    if (!snake.isAbsent()) {
        Drawing(*this, painter, id, snake, eating)
            .paint(before != nullptr && before->isAlive() ? before : nullptr, progress);
    }
}

void SnakePainter::paintGhost(QPainter& painter, SnakeId id, const Snake& snake, double opacity)
{
    QRect bounds;
    for (const Cell cell : snake.body.cells()) {
        bounds |= m_layout.rectOf(cell);
    }
    bounds = bounds.marginsAdded(QMargins() + m_layout.cell) & m_layout.cells();
    if (bounds.isEmpty()) {
        return;
    }
    // Its pieces overlap, which would show as seams if each were see-through by itself.
    QImage layer(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter whole(&layer);
    whole.translate(-bounds.topLeft());
    paintSnake(whole, id, snake, nullptr, 1);
    whole.end();
    painter.setOpacity(opacity);
    painter.drawImage(bounds.topLeft(), layer);
    painter.setOpacity(1);
}

void SnakePainter::paintFood(QPainter& painter, Cell cell, double size)
{
    const QRect rect = m_layout.rectOf(cell);
    if (m_layout.cell < smallestDrawnCell) {
        painter.fillRect(rect, m_theme.food);
        return;
    }
    const QImage& image = sprite(Piece::Food, {}, false, {});
    QRectF target({}, QSizeF(image.size()) * size);
    target.moveCenter(QRectF(rect).center());
    painter.drawImage(target, image);
}

void SnakePainter::paintCrash(QPainter& painter, QPointF centre, double share) const
{
    const double size =
        m_theme.hasPixels ? m_layout.cell : std::max(m_layout.cell * share, 17.5 * share);
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    m_artist->paintCrash(painter);
    painter.restore();
}

Skin SnakePainter::skinOf(SnakeId id, bool isOut) const
{
    return isOut ? m_skins[id].faded(m_theme) : m_skins[id];
}

const QImage& SnakePainter::sprite(Piece piece, SnakeId id, bool isOut, Bend bend, bool hasPattern)
{
    const auto code = [](std::optional<Direction> direction) {
        return direction ? static_cast<int>(*direction) + 1 : 0;
    };
    const int key = indexOf(id) << 10 | static_cast<int>(piece) << 8 | code(bend.in) << 5 |
                    code(bend.out) << 2 | static_cast<int>(isOut) << 1 |
                    static_cast<int>(hasPattern);
    QImage& image = m_sprites[key];
    if (!image.isNull()) {
        return image;
    }
    const int side = m_layout.cell + (piece == Piece::Body ? 0 : 2 * (m_layout.cell / 4 + 1));
    // Qt always smooths an SVG drawing, so for crisp edges it is drawn larger and then only
    // sampled.
    const int zoom = m_theme.isCrisp && !m_theme.hasPixels && piece != Piece::Body
                         ? std::max(1, 1000 / side)
                         : 1;
    image = QImage(side * zoom, side * zoom, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, !m_theme.isCrisp);
    painter.scale(zoom, zoom);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(m_layout.cell, m_layout.cell);
    if (piece == Piece::Food) {
        m_artist->paintFood(painter);
    } else if (piece == Piece::Body) {
        m_artist->paintBody(painter, skinOf(id, isOut), bend, hasPattern);
    } else {
        turnTowards(painter, vectorOf(*bend.out));
        if (piece == Piece::Tail) {
            m_artist->paintTail(painter, skinOf(id, isOut));
        } else {
            m_artist->paintHead(painter, skinOf(id, isOut), bend.in.has_value());
        }
    }
    painter.end();
    image = image.scaled(side, side);
    return image;
}

} // namespace snakelab
