#include "ui/shell/arrangement.h"

#include "ui/render/chart_painter.h"
#include "ui/render/marks_painter.h"

namespace snakelab {

Arrangement arrangementFor(QSize room, Grid board, int charts)
{
    // These are what surrounds the board's cells, and the timeline's title bar and controls.
    constexpr QSize margins(44, 64);
    constexpr int controlsHeight = 54;
    constexpr int narrowestBeside = 540;
    constexpr int narrowestTall = 770;
    constexpr int widestBeside = 1100;
    constexpr int panelWidth = 330;
    constexpr int lowestPanel = 190;

    const int plotHeight = room.height() < 600 ? 52 : std::max(72, room.height() / 10);
    const int timelineHeight =
        std::min(controlsHeight + MarksPainter::height + ChartPainter::axisHeight +
                     charts * (plotHeight + ChartPainter::titleHeight),
                 room.height() - lowestPanel);
    const auto cellSizeIn = [&](int width, int height) {
        return std::min(static_cast<double>(width - margins.width()) / board.width,
                        static_cast<double>(height - margins.height()) / board.height);
    };
    const auto widthBeside = [&](double cell) {
        return room.width() - qRound(cell * board.width) - margins.width();
    };
    const double below = cellSizeIn(room.width() - panelWidth, room.height() - timelineHeight);
    const double beside = cellSizeIn(room.width() - narrowestBeside, room.height());
    if (const double tall = cellSizeIn(room.width() - narrowestTall, room.height());
        tall >= 0.8 * std::max(beside, below)) {
        const int width = std::clamp(widthBeside(tall), narrowestTall, widestBeside);
        return {Arrangement::Kind::TallPanel, width, panelWidth + (width - narrowestTall) * 2 / 5,
                timelineHeight};
    }
    if (beside <= below) {
        return {Arrangement::Kind::TimelineBelow, panelWidth, panelWidth, timelineHeight};
    }
    const int width = std::clamp(widthBeside(beside), narrowestBeside, widestBeside);
    return {Arrangement::Kind::TimelineBeside, width, width - std::min(width * 2 / 5 - 6, 320),
            timelineHeight};
}

} // namespace snakelab
