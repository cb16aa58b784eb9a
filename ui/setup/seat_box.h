#pragma once

#include "core/replay/seat_spec.h"
#include "ui/setup/roster.h"

#include <QComboBox>

namespace snakelab {

/// Chooses who takes a seat: one of `others`, a built-in bot, or a Battlesnake server.
class SeatBox : public QComboBox {
    Q_OBJECT

public:
    struct Choice {
        QString title;
        SeatSpec seat;
    };

    /// Without a roster it offers no servers.
    SeatBox(std::vector<Choice> others, Roster* roster, const SeatSpec& seat);

    const SeatSpec& seat() const { return m_seats[currentIndex()]; }

signals:
    void chosen();

private:
    void fill(const SeatSpec& current);
    void askForServer();

    std::vector<Choice> m_others;
    Roster* m_roster;
    /// One for each item, apart from the last, which asks for a server.
    std::vector<SeatSpec> m_seats;
    int m_chosenIndex = 0;
};

} // namespace snakelab
