#pragma once

#include "ui/render/artist.h"
#include "ui/render/board_layout.h"

#include <QImage>

#include <unordered_map>

namespace snakelab {

/// What makes a snake look alive.
struct Eating {
    /// The moves to the meal straight ahead if it is near, and otherwise 0. The mouth opens for it.
    int movesToMeal = 0;
    /// The segments that hold a meal, counted from the head.
    std::vector<int> bulges;
};

/// Draws snakes and food from small pictures that it makes once for each size of cell.
class SnakePainter {
public:
    SnakePainter(const Theme& theme, PerSnake<Skin> skins);

    const PerSnake<Skin>& skins() const { return m_skins; }
    const Artist& artist() const { return *m_artist; }
    void setBoard(const BoardLayout& layout, const Terrain& terrain);

    /// `before` is the snake one turn earlier, or null. With it, the snake is drawn `progress` of
    /// the way from there, from 0 to 1.
    void paintSnake(QPainter& painter, SnakeId id, const Snake& snake, const Snake* before,
                    double progress, const Eating& eating = {});
    /// Draws a snake that the board shows through.
    void paintGhost(QPainter& painter, SnakeId id, const Snake& snake, double opacity);
    /// `size` is from 0 to 1.
    void paintFood(QPainter& painter, Cell cell, double size);
    /// `share` is its size, in cells.
    void paintCrash(QPainter& painter, QPointF centre, double share) const;

private:
    enum class Piece { Body, Head, Tail, Food };
    class Drawing;

    const QImage& sprite(Piece piece, SnakeId id, bool isOut, Bend bend, bool hasPattern = false);
    Skin skinOf(SnakeId id, bool isOut) const;

    const Theme& m_theme;
    std::unique_ptr<Artist> m_artist;
    PerSnake<Skin> m_skins;
    BoardLayout m_layout;
    Terrain m_terrain;
    std::unordered_map<int, QImage> m_sprites;
};

/// Returns the cells that a snake is drawn on, head first. One that has crashed is drawn where it
/// was stopped, with its head against the obstacle.
std::vector<Cell> drawnCellsOf(const Snake& snake, const Terrain& terrain);

} // namespace snakelab
