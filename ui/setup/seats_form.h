#pragma once

#include "ui/render/skin.h"
#include "ui/setup/seat_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QWidget>

namespace snakelab {

/// A row for each seat: who sits there, and the snake's name, colour, head and tail.
class SeatsForm : public QWidget {
    Q_OBJECT

public:
    /// Edits `players` in place.
    SeatsForm(PerSnake<Player>& players, std::vector<SeatBox::Choice> people, Roster* roster);

    void load();
    void addSeat();

signals:
    void edited();

private:
    QWidget* rowFor(SnakeId id);
    QComboBox* seatChoice(SnakeId id);
    void seat(SnakeId id, const SeatSpec& seat);
    QWidget* colourChoice(SnakeId id);
    QComboBox* drawingChoice(SnakeId id, std::string Player::* part, const QStringList& names);

    PerSnake<Player>& m_players;
    std::vector<SeatBox::Choice> m_people;
    Roster* m_roster;
    QBoxLayout* m_rows;
};

} // namespace snakelab
