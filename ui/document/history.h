#pragma once

#include "core/replay/edits.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/document/notices.h"

#include <QUndoStack>

#include <deque>

namespace snakelab {

/// Makes every change to the document's replay, and keeps the one undo stack. A step holds the
/// replay as it was, and undo and redo swap that with the document's, so no edit needs an inverse.
class History : public QObject {
    Q_OBJECT

public:
    struct Edit {
        /// For the history's list: "Change Moves".
        QString name;
        /// It may run on another thread.
        std::function<EditResult(Replay&, const Progress&)> change;
        /// Where the playhead goes; none to leave it.
        std::optional<Turn> turn;
        /// Edits of one gesture are one step. 0 for none.
        int gesture = 0;
    };

    History(Document& document, Notices& notices);
    ~History() override;

    /// Edits are made in order: those of a long game in the background, the others at once.
    void make(Edit edit);
    /// For a change that takes no time and cannot fail.
    void makeNow(const QString& name, const std::function<void(Replay&)>& change,
                 std::optional<Turn> turn = {});
    int newGesture() { return ++m_gestures; }
    /// Shows another line. That changes nothing, so it is no step.
    void show(LineId id);

    QUndoStack& stack() { return m_stack; }
    Job& job() { return m_job; }
    bool isModified() const { return !m_stack.isClean(); }
    /// Grows with every change, so that a save can tell whether it is still up to date.
    int revision() const { return m_revision; }
    void markSaved(int revision);

signals:
    void changed();

private:
    void startNext();
    void commit(const Edit& edit, Result<Replay> replay);
    void noteChange();

    Document& m_document;
    Notices& m_notices;
    QUndoStack m_stack;
    Job m_job;
    std::deque<Edit> m_waiting;
    int m_gestures = 0;
    int m_lastGesture = 0;
    int m_revision = 0;
};

} // namespace snakelab
