#pragma once

#include "core/replay/faults.h"
#include "ui/session/playback_controller.h"

namespace snakelab {

/// Carries out Break It On Purpose. A live game is broken for real at its end. For anything that is
/// recorded, a broken copy opens in a tab of its own.
class FaultInjector : public QObject {
    Q_OBJECT

public:
    FaultInjector(QObject* parent, ActiveSession& session, PlaybackController& playback,
                  Notices& notices);

    void inject(Fault fault, SnakeId victim);
    bool isShowingCopy() const { return m_session->role() == GameSession::Role::BrokenCopy; }
    /// Closes the copy and shows the game again.
    void closeCopy();

private:
    void showBrokenCopy(Fault fault, SnakeId victim);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Notices& m_notices;
};

} // namespace snakelab
