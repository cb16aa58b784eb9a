#pragma once

#include "core/rules/checks.h"
#include "ui/render/skin.h"
#include "ui/render/turn_scale.h"

class QPainter;

namespace snakelab {

/// The timeline's strip of marks: meals, failed answers, violations, comments and eliminations.
struct MarksPainter {
    static constexpr int height = 24;

    const Replay& replay;
    const Theme& theme;
    const PerSnake<Skin>& skins;
    TurnScale scale;
    /// The violations, in the order of their turns.
    std::span<const Violation> violations;
    /// The turns on which a snake that was asked again gave another answer.
    std::span<const Event> differences;

    /// Marks that share a pixel are drawn once, but for eliminations, which are all drawn.
    void paint(QPainter& painter, double top) const;
    /// Explains the marks on these turns.
    std::vector<Text> describe(TurnRange turns) const;
};

} // namespace snakelab
