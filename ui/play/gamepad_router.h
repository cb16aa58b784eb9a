#pragma once

#include "ui/devices/gamepads.h"
#include "ui/play/result_card.h"
#include "ui/session/playback_controller.h"

namespace snakelab {

/// Gives the presses of gamepads to the game, the result card or the dialog that is up.
class GamepadRouter : public QObject {
    Q_OBJECT

public:
    GamepadRouter(QWidget* window, const ActiveSession& session, PlaybackController& playback,
                  ResultCard& card, QAction* newGame, Notices& notices);

private:
    void route(int pad, Gamepads::Button button);

    QWidget* m_window;
    const ActiveSession& m_session;
    PlaybackController& m_playback;
    ResultCard& m_card;
    QAction* m_newGame;
    Gamepads m_pads;
};

} // namespace snakelab
