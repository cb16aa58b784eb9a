#pragma once

#include "ui/session/game_session.h"

#include <QPointer>
#include <QUndoGroup>

namespace snakelab {

/// Holds the open games, each of which is a tab. It gives the one that the window shows and passes
/// its signals on, so that a view connects once.
class ActiveSession : public QObject {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    ActiveSession(Replay first, Notices& notices);
    ~ActiveSession() override;

    GameSession& operator*() const { return *m_shown; }
    GameSession* operator->() const { return m_shown; }
    bool isShown(const GameSession* session) const { return session == m_shown; }
    /// The open games, in the order of their tabs.
    std::vector<GameSession*> all() const;
    /// It follows the history of the session that is shown.
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// Shows a game in a new tab, or in the one that its role gives it. A game that still waits for
    /// its first key makes way for it.
    GameSession& open(Replay replay, const QString& title, Turn turn,
                      GameSession::Role role = GameSession::Role::Document);
    /// Returns the game whose tab a new one with this role takes, or null.
    GameSession* tabFor(GameSession::Role role) const;
    /// Adds a tab without showing it.
    GameSession& add(Replay replay, const QString& title, Turn turn,
                     GameSession::Role role = GameSession::Role::Document);
    /// Shows a game in the tab of `earlier`, which is closed unless it has unsaved changes or is
    /// null.
    void showInPlaceOf(GameSession& session, GameSession* earlier);
    void show(GameSession& session);
    void moveTab(int from, int to);
    /// Returns the shown game if it still waits for its first key, and null otherwise.
    GameSession* untouched() const;
    /// Returns the game that was shown when the shown one was opened, or null if that is closed.
    GameSession* origin() const { return m_tabs[placeOf(*m_shown)].origin; }

    /// Closes a game once the user has been asked about its changes. The window goes back to where
    /// that game was opened from.
    void close(GameSession& session);
    bool hasUnsavedChanges() const;
    /// Shows each session that has unsaved changes and asks about them. It calls `then` unless the
    /// user cancels.
    void confirmDiscard(const Action& then);

    /// It asks the user about the shown session, and calls `goOn` unless they cancel. `discardAll`
    /// is set
    /// if other games with changes are still to be asked about.
    using Question = std::function<void(const Action& goOn, const Action& discardAll)>;
    void setDiscardQuestion(Question ask) { m_ask = std::move(ask); }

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
    /// A tab was added, moved or closed.
    void tabsChanged();
    /// The only game is about to be closed, so another must be opened.
    void replacementWanted();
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
    struct Tab {
        std::unique_ptr<GameSession> session;
        QPointer<GameSession> origin;
    };

    std::ptrdiff_t placeOf(const GameSession& session) const;
    void remove(const GameSession& session);
    void attach();

    Notices& m_notices;
    QUndoGroup m_undoGroup;
    std::vector<Tab> m_tabs;
    GameSession* m_shown = nullptr;
    Question m_ask;
};

} // namespace snakelab
