#pragma once

#include "core/replay/edits.h"
#include "ui/session/job.h"
#include "ui/session/notices.h"

#include <QUndoStack>

#include <deque>

namespace snakelab {

class GameSession;

/// Makes every edit of a session's replay, and keeps its undo stack. A step holds the replay as it
/// was, and undo and redo swap that with the session's, so no edit needs an inverse. The two
/// replays share all that the step did not change.
class History : public QObject {
    Q_OBJECT

public:
    struct Edit {
        /// The name in the history's list, such as "Change Moves".
        QString name;
        /// It may run on another thread.
        std::function<EditResult(Replay&, const Progress&)> change;
        /// The turn that the playhead goes to. If it is not set, the playhead stays.
        std::optional<Turn> turn;
        /// Edits of one gesture are one step. 0 for none.
        int gesture = 0;
    };

    History(GameSession& session, Notices& notices);
    ~History() override;

    /// Edits are made in order: those of a long game in the background, the others at once.
    void make(Edit edit);
    /// Makes a change that takes no time. If it fails, there is no undo step.
    bool tryNow(const QString& name, const std::function<EditResult(Replay&)>& change,
                std::optional<Turn> turn = {});
    /// The same for a change that cannot fail. Both return whether it was made.
    bool makeNow(const QString& name, const std::function<void(Replay&)>& change,
                 std::optional<Turn> turn = {});
    int newGesture() { return ++m_gestures; }
    /// Shows another line. That changes nothing, so it is no step.
    void show(LineId id);

    QUndoStack& stack() { return m_stack; }
    Job& job() { return m_job; }
    bool isModified() const { return !m_stack.isClean(); }
    /// A number that no other state of any game has, so that a save can tell if it is up to date.
    int revision() const { return m_revision; }
    void markSaved(int revision);
    /// The session calls this when its game has gone on.
    void noteGrowth();

signals:
    void changed();

private:
    void startNext();
    void commit(const Edit& edit, Result<Replay> replay);
    void noteChange();

    GameSession& m_session;
    Notices& m_notices;
    QUndoStack m_stack;
    Job m_job;
    std::deque<Edit> m_waiting;
    int m_gestures = 0;
    int m_lastGesture = 0;
    static inline int s_revisions = 0;
    int m_revision = ++s_revisions;
};

} // namespace snakelab
