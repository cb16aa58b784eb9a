#pragma once

#include "ui/session/game_session.h"

#include <QPointer>
#include <QUndoGroup>

namespace snakelab {

/// Gives the session that the window shows, and passes its signals on, so that a view connects
/// once. Other sessions may be set aside beneath it, as a game is while a broken copy of it or a
/// room's round is shown. They keep their changes and their history.
class ActiveSession : public QObject {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    ActiveSession(Replay first, Notices& notices);
    ~ActiveSession() override;

    GameSession& operator*() const { return *m_stack.back(); }
    GameSession* operator->() const { return m_stack.back().get(); }
    bool isShown(const GameSession* session) const { return session == m_stack.back().get(); }
    /// It follows the history of the session that is shown.
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// Closes every session and shows a new one. Call it from `confirmDiscard`.
    GameSession& open(Replay replay, const QString& title, Turn turn);
    /// Shows a new session and sets the present one aside.
    GameSession& openOnTop(Replay replay, const QString& title, Turn turn);
    /// Shows a session that was set aside, and sets the present one aside.
    void show(GameSession& session);
    /// Closes a session that is set aside, unless it has unsaved changes or is null.
    void closeIfUnchanged(const GameSession* session);
    /// Closes a session that is set aside.
    void close(const GameSession* session);

    /// Returns the uppermost session with unsaved changes, or null.
    GameSession* findModified() const;
    /// Shows each session that has unsaved changes and asks about them. It calls `then` unless the
    /// user cancels.
    void confirmDiscard(const Action& then);
    /// The same for the shown session alone.
    void confirmDiscardOfShown(const Action& then) { askAbout({&**this}, then); }
    /// Sets what asks the user about the shown session. It calls back unless the user cancels.
    void setDiscardQuestion(std::function<void(const Action&)> ask) { m_ask = std::move(ask); }

    /// Calls `slot` after each change of one of these kinds, for as long as `context` exists.
    void onChange(const QObject* context, const Action& slot,
                  std::same_as<Change::Kind> auto... kinds) const
    {
        connect(this, &ActiveSession::changed, context, [=](const Change& change) {
            if (change.has(kinds...)) {
                slot();
            }
        });
    }

signals:
    void created(snakelab::GameSession& session);
    void aboutToSwitch();
    /// Another session is shown. It comes right after `changed`, which has `Change::Game` set.
    void switched();
    void historyChanged();

    /// See `GameSession` for these.
    void changed(const snakelab::Change& change);
    void edited();
    void playheadMoved();
    void selectionChanged();
    void snakeSelected();
    void chartedSnakesChanged();
    void sourceStarted();
    void keysChanged();
    void seatAnswered();
    void remoteUpdated();

private:
    void askAbout(QList<QPointer<GameSession>> sessions, const Action& then);
    void detach();
    void attach();

    Notices& m_notices;
    QUndoGroup m_undoGroup;
    /// The last one is shown.
    std::vector<std::unique_ptr<GameSession>> m_stack;
    std::function<void(const Action&)> m_ask;
};

} // namespace snakelab
