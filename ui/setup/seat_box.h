#pragma once

#include "ui/document/roster.h"

#include <QComboBox>

namespace snakelab {

/// Chooses who takes a seat: one of `others`, a built-in bot, or a snake at a URL.
class SeatBox : public QComboBox {
    Q_OBJECT

public:
    struct Choice {
        QString title;
        std::string_view seat;
    };

    /// Without a roster it offers no URLs.
    SeatBox(std::vector<Choice> others, Roster* roster, const std::string& seat);

    std::string seat() const { return currentData().toString().toStdString(); }

signals:
    void chosen();

private:
    void fill();
    void askForUrl();

    std::vector<Choice> m_others;
    Roster* m_roster;
    std::string m_seat;
};

} // namespace snakelab
