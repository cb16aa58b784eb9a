#pragma once

#include "core/match/setup.h"

#include <QDate>

namespace snakelab {

/// The calendar of daily boards begins on this day.
inline const QDate firstDailyDay(2020, 1, 1);

/// Returns the board of a day, which is made from the date alone. People compare their results, so
/// a date must keep its board in every release.
Setup dailyBoard(QDate day);

/// Returns the day of the daily board with this `LevelInfo::name`, or an invalid date.
QDate dayOf(std::string_view levelName);

} // namespace snakelab
