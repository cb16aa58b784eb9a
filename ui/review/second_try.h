#pragma once

#include "ui/review/reviewer.h"
#include "ui/session/game_launcher.h"

namespace snakelab {

/// Try It Again: a person takes a snake over just before its mistake, against `champion`. The
/// attempt is a practice game in a tab of its own.
class SecondTry : public QObject {
    Q_OBJECT

public:
    SecondTry(QObject* parent, ActiveSession& session, PlaybackController& playback,
              GameLauncher& launcher, Workspaces& workspaces, Notices& notices);

    void start(const Mistake& mistake);
    /// Returns whether the window shows an attempt.
    bool isShown() const;
    void backToReview();

signals:
    void started();

private:
    void play(const Replay& practice, const Mistake& mistake);
    void judgeFirstMove(const Replay& practice, const Mistake& mistake);
    void tell(const QString& text, const Replay& practice, const Mistake& mistake);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    GameLauncher& m_launcher;
    Workspaces& m_workspaces;
    Notices& m_notices;

    Job m_judging;
};

} // namespace snakelab
