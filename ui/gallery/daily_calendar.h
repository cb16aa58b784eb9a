#pragma once

#include "core/levels/records.h"
#include "ui/render/theme.h"

#include <QCalendarWidget>
#include <QDialog>

namespace snakelab {

/// A calendar of the daily boards up to today, with the stars that each has earned.
class DailyCalendar : public QDialog {
    Q_OBJECT

public:
    DailyCalendar(QWidget* parent, const Records& records, const Theme& theme);

    QDate day() const { return m_calendar->selectedDate(); }

private:
    QCalendarWidget* m_calendar;
};

} // namespace snakelab
