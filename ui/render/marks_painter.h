#pragma once

#include "core/review/post_mortem.h"
#include "core/rules/checks.h"
#include "ui/render/skin.h"
#include "ui/render/turn_scale.h"

class QPainter;

namespace snakelab {

/// The timeline's strip of marks: meals, failed answers, mistakes, violations, comments and
/// eliminations.
struct MarksPainter {
    static constexpr int height = 30;

    const Replay& replay;
    const Theme& theme;
    const PerSnake<Skin>& skins;
    TurnScale scale;
    /// The violations, in the order of their turns.
    std::span<const Violation> violations;
    /// The turns on which a snake that was asked again gave another answer.
    std::span<const Event> differences;
    /// The mistakes that the review has found, in the order of their turns.
    std::span<const Mistake> mistakes;

    /// Marks that share a pixel are drawn once, but for eliminations, which are all drawn.
    void paint(QPainter& painter, double top) const;
    /// Explains the marks on these turns.
    std::vector<Text> describe(TurnRange turns) const;
};

} // namespace snakelab
