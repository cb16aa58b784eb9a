#pragma once

#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// Takes steering keys, and Esc and P for the pause, wherever the focus is in the window, before
/// any shortcut or list sees them. A field that is being typed in keeps its keys, so the game
/// pauses for it.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(QWidget* window, ActiveSession& session, PlaybackController& playback,
              Workspaces& workspaces, Preferences& preferences);

signals:
    /// Esc was pressed on a control that had no use for it.
    void escaped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool keepsKey(QWidget* focus, const QKeyEvent& key) const;

    /// The control with the focus was reached with Tab, so its user means to work it by keyboard.
    bool m_isTabbing = false;
    QWidget* m_window;
    ActiveSession& m_session;
    PlaybackController& m_playback;
    Workspaces& m_workspaces;
    Preferences& m_preferences;
    bool m_wasPlaying = false;
    /// Until then, a steering key is taken for one that came too late to avoid the crash.
    TurnClock::Clock::time_point m_lateKeysUntil;
};

} // namespace snakelab
