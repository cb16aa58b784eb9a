#pragma once

#include "ui/render/skin.h"
#include "ui/render/turn_scale.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace snakelab {

/// Length, then health or else hunger, then latency where it is known.
std::vector<Measure> measuresOf(const Line& line);

/// Draws one measure of a line against turns. Its cost depends on its width, not on the turns.
class ChartPainter {
    Q_DECLARE_TR_FUNCTIONS(snakelab::ChartPainter)

public:
    /// The room that the numbers need left of a plot, and below the last one.
    static constexpr int axisWidth = 44;
    static constexpr int axisHeight = 18;
    /// The room for the title above a plot.
    static constexpr int titleHeight = 19;

    ChartPainter(const Line& line, const Theme& theme, const PerSnake<Skin>& skins,
                 const TurnScale& scale);

    static QString titleOf(Measure measure);
    static Qt::PenStyle dashesOf(SnakeId id, const Theme& theme);

    /// The plot lies between `top` and `bottom`. A `parent` line is drawn faintly behind.
    void paint(QPainter& painter, Measure measure, SnakeIds snakes, double top, double bottom,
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

    Series::Extremes extremesOf(Measure measure, SnakeIds snakes) const;
    void paintCurves(QPainter& painter, Measure measure, SnakeIds snakes,
                     const ValueScale& values) const;
    void paintGrid(QPainter& painter, Measure measure, const ValueScale& values) const;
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
