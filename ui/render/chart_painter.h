#pragma once

#include "ui/render/chart.h"
#include "ui/render/skin.h"
#include "ui/render/turn_scale.h"

#include <QPen>
#include <QRectF>

class QPainter;

namespace snakelab {

/// Draws one chart of a line against turns. Its cost depends on its width, not on the turns.
class ChartPainter {

public:
    /// The room that the numbers need left of a plot, and below the last one.
    static constexpr int axisWidth = 44;
    static constexpr int axisHeight = 18;
    /// The room for the title above a plot.
    static constexpr int titleHeight = 17;

    ChartPainter(const Line& line, const Theme& theme, const PerSnake<Skin>& skins,
                 const TurnScale& scale);

    /// Returns the pen for a snake's curves. Where a theme has few colours, each has dashes of its
    /// own.
    static QPen penOf(SnakeId id, const Skin& skin, const Theme& theme);

    /// The plot lies between `top` and `bottom`. A `parent` line is drawn faintly behind.
    void paint(QPainter& painter, const Chart& chart, SnakeIds snakes, double top, double bottom,
               const Line* parent = nullptr) const;
    void paintTurnAxis(QPainter& painter, double top) const;

private:
    struct ValueScale {
        double min;
        double max;
        double top;
        double bottom;

        double yOf(double value) const
        {
            return bottom - (value - min) / (max - min) * (bottom - top);
        }
    };

    Series::Extremes extremesOf(const Chart& chart, SnakeIds snakes) const;
    void paintCurves(QPainter& painter, const Chart& chart, SnakeIds snakes,
                     const ValueScale& values) const;
    void paintGrid(QPainter& painter, const Chart& chart, const ValueScale& values) const;
    void paintPoints(QPainter& painter, const Series& series, const ValueScale& values) const;
    void paintColumns(QPainter& painter, const Series& series, const ValueScale& values) const;

    const Line& m_line;
    const Theme& m_theme;
    const PerSnake<Skin>& m_skins;
    TurnScale m_scale;
    int m_firstRow;
    int m_lastRow;
};

} // namespace snakelab
