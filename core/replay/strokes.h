#pragma once

#include "core/rules/position.h"

#include <vector>

namespace snakelab {

/// One drag of the pointer with a tool of the position editor.
struct Stroke {
    enum class Tool { Food, Hazard, DrawSnake, DragSnake, Erase, Item, FoodPair, TurnSnake };
    enum class Shape { Free, Line, Rectangle, Block };

    Tool tool = Tool::Food;
    /// The kind that `Tool::Item` places.
    ItemKind kind{};
    /// The snake that `Tool::DrawSnake` lays.
    SnakeId snake{};
    /// These three apply where a tool covers any number of cells.
    Shape shape = Shape::Free;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;
    /// The cells that the pointer has passed. There is at least one.
    std::vector<Cell> path;

    /// Returns whether its tool places items that have this layout.
    bool places(ItemType::Layout layout) const
    {
        return tool == Tool::Item && Item{kind}.type().layout == layout;
    }
    bool coversCells() const
    {
        return tool == Tool::Item
                   ? places(ItemType::Layout::Cells)
                   : tool == Tool::Food || tool == Tool::Hazard || tool == Tool::Erase;
    }
};

/// Returns the position after the stroke. Its first cell decides whether it places or removes.
Position withStroke(Position position, const Stroke& stroke);

} // namespace snakelab
