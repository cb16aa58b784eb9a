#include "ui/gallery/daily_calendar.h"

#include "core/levels/daily.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QPainter>
#include <QTextCharFormat>

namespace snakelab {

namespace {

class StarCalendar final : public QCalendarWidget {
public:
    StarCalendar(std::map<QDate, int> stars, const Theme& theme)
        : m_stars(std::move(stars)), m_theme(theme)
    {
    }

private:
    void paintCell(QPainter* painter, const QRect& rect, QDate day) const override
    {
        painter->save();
        painter->fillRect(rect, m_theme.panel);
        if (day.month() == monthShown()) {
            const bool isOpen = day >= minimumDate() && day <= maximumDate();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(day == selectedDate() ? QPen(m_theme.accent, 2) : QPen(m_theme.line));
            painter->setBrush(isOpen ? QBrush(m_theme.window) : QBrush());
            painter->drawRoundedRect(rect.adjusted(3, 3, -3, -3), 6, 6);
            painter->setPen(isOpen ? m_theme.text : m_theme.muted);
            painter->drawText(rect.adjusted(0, 0, 0, -rect.height() / 3), Qt::AlignCenter,
                              QString::number(day.day()));
            if (const auto stars = m_stars.find(day); stars != m_stars.end()) {
                painter->setPen(m_theme.warning);
                painter->drawText(rect.adjusted(0, rect.height() / 3, 0, 0), Qt::AlignCenter,
                                  starsText(stars->second));
            }
        }
        painter->restore();
    }

    std::map<QDate, int> m_stars;
    const Theme& m_theme;
};

} // namespace

DailyCalendar::DailyCalendar(QWidget* parent, const Records& records, const Theme& theme)
    : QDialog(parent),
      m_calendar(named(new StarCalendar(records.starsByDay, theme), "calendar", tr("Day")))
{
    setWindowTitle(tr("Daily Boards"));
    resize(520, 480);
    m_calendar->setDateRange(firstDailyDay, QDate::currentDate());
    m_calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday}) {
        m_calendar->setWeekdayTextFormat(day, {});
    }
    for (const auto& [name, icon] :
         {std::pair("qt_calendar_prevmonth", "back"), {"qt_calendar_nextmonth", "forward"}}) {
        if (auto* button = m_calendar->findChild<QToolButton*>(name)) {
            button->setIcon(themedIcon(icon));
        }
    }
    QBoxLayout* column = columnIn(this, 14, 8);
    column->addWidget(m_calendar, 1);
    column->addWidget(
        wrappedLabel(tr("An earlier board earns its stars, but does not mend a streak."), "muted"));
    addButtons(this, tr("Start"));
    connect(m_calendar, &QCalendarWidget::activated, this, &QDialog::accept);
}

} // namespace snakelab
