#pragma once

#include "core/replay/figures.h"
#include "core/review/review.h"

#include <QCoreApplication>
#include <QString>

namespace snakelab {

/// What one chart shows: a measure that a line keeps, or values of its own.
struct Chart {
    Q_DECLARE_TR_FUNCTIONS(snakelab::Chart)

public:
    static Chart of(Measure measure);
    static Chart of(const Figures& figures);
    /// Each latency stands on the turn that was answered.
    static Chart ofLatencies(const Line& line);
    static Chart ofChances(const Review& review, const Line& line);

    const Series& series(const Line& line, SnakeId id) const;
    /// Returns a value of the series as it is shown.
    QString textOf(double value) const { return QString::number(value / unit, 'g', 10); }

    /// The name under which the settings remember it.
    QString key;
    QString title;
    std::optional<Measure> measure;
    PerSnake<Series> values;
    /// The value in a series that stands for 1.
    int unit = 1;
    /// The axis goes at least this high.
    int leastTop = 4;
};

/// Returns health, or else the turns since the last meal.
inline Measure foodMeasureOf(const Rules& rules)
{
    return rules.hasHealth ? Measure::Health : Measure::Hunger;
}

/// Returns whether a snake has used half of its time for a move.
bool latencyMatters(const Replay& replay);

} // namespace snakelab
