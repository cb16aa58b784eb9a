#pragma once

#include "ui/rooms/room_actions.h"
#include "ui/rooms/room_controller.h"
#include "ui/session/game_style.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/panel.h"

class QLabel;
class QListView;
class QMenu;
class QPushButton;

namespace snakelab {

/// The lobby: the room's code, who is there and ready, and the score.
class RoomPanel : public Panel {
    Q_OBJECT

public:
    RoomPanel(RoomController& room, const GameStyle& style, Preferences& preferences,
              const RoomActions& actions);

private:
    void refresh() override;
    QVariant dataOf(SnakeId id, int role) const;
    QString stateOf(SnakeId id) const;
    QString status() const;
    void offerSeats(QMenu& menu);

    RoomController& m_room;
    const GameStyle& m_style;
    QLabel* m_code;
    QLabel* m_address;
    QLabel* m_status;
    QListView* m_list;
    ListModel* m_model;
    QPushButton* m_ready;
    QPushButton* m_back;
    QWidget* m_seats;
    host::Lobby m_lobby;
    std::optional<SnakeId> m_you;
};

} // namespace snakelab
