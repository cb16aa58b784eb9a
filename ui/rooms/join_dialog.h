#pragma once

#include "ui/rooms/room_controller.h"
#include "ui/settings/preferences.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace snakelab {

/// Asks for a room's address and code. It stays up until the host has let the player in.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    JoinDialog(QWidget* parent, RoomController& room, Preferences& preferences);

    void accept() override;
    void reject() override;

private:
    void spreadInvitation(const QString& text);
    void showStatus(const QString& text, bool isProblem);

    RoomController& m_room;
    Preferences& m_preferences;
    QLineEdit* m_address;
    QLineEdit* m_code;
    QLineEdit* m_name;
    QCheckBox* m_watches;
    QLabel* m_status;
    QPushButton* m_join = nullptr;
};

} // namespace snakelab
