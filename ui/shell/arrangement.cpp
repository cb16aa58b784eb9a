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
    const double beside = cellSizeIn(room.width() - narrowestBeside, room.height());
    if (beside <= cellSizeIn(room.width() - panelWidth, room.height() - timelineHeight)) {
        return {false, panelWidth, timelineHeight};
    }
    const int boardWidth = qRound(beside * board.width) + margins.width();
    return {true, std::clamp(room.width() - boardWidth, narrowestBeside, widestBeside),
            timelineHeight};
}

} // namespace snakelab
