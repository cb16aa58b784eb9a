#include "ui/session/active_session.h"

namespace snakelab {

ActiveSession::ActiveSession(Replay first, Notices& notices) : m_notices(notices)
{
    m_stack.push_back(std::make_unique<GameSession>(std::move(first), QString(), 0, notices));
    attach();
}

ActiveSession::~ActiveSession() = default;

GameSession& ActiveSession::open(Replay replay, const QString& title, Turn turn)
{
    GameSession& session = openOnTop(std::move(replay), title, turn);
    m_stack.erase(m_stack.begin(), m_stack.end() - 1);
    return session;
}

GameSession& ActiveSession::openOnTop(Replay replay, const QString& title, Turn turn)
{
    auto session = std::make_unique<GameSession>(std::move(replay), title, turn, m_notices);
    emit created(*session);
    detach();
    m_stack.push_back(std::move(session));
    attach();
    return **this;
}

void ActiveSession::show(GameSession& session)
{
    if (!isShown(&session)) {
        detach();
        std::ranges::stable_partition(m_stack,
                                      [&](const auto& each) { return each.get() != &session; });
        attach();
    }
}

void ActiveSession::closeIfUnchanged(const GameSession* session)
{
    if (session != nullptr && !session->history().isModified()) {
        close(session);
    }
}

void ActiveSession::close(const GameSession* session)
{
    if (!isShown(session)) {
        std::erase_if(m_stack, [session](const auto& each) { return each.get() == session; });
    }
}

GameSession* ActiveSession::findModified() const
{
    const auto found = std::find_if(m_stack.rbegin(), m_stack.rend(), [](const auto& session) {
        return session->history().isModified();
    });
    return found == m_stack.rend() ? nullptr : found->get();
}

void ActiveSession::confirmDiscard(const Action& then)
{
    QList<QPointer<GameSession>> sessions;
    for (const auto& session : m_stack) {
        sessions << session.get();
    }
    askAbout(sessions, then);
}

void ActiveSession::askAbout(QList<QPointer<GameSession>> sessions, const Action& then)
{
    while (m_ask && !sessions.isEmpty()) {
        if (const QPointer session = sessions.takeLast();
            session && session->history().isModified()) {
            show(*session);
            m_ask([this, sessions, then] { askAbout(sessions, then); });
            return;
        }
    }
    then();
}

void ActiveSession::detach()
{
    emit aboutToSwitch();
    m_stack.back()->disconnect(this);
    m_stack.back()->history().disconnect(this);
}

void ActiveSession::attach()
{
    GameSession* session = m_stack.back().get();
    connect(session, &GameSession::changed, this, &ActiveSession::changed);
    connect(session, &GameSession::edited, this, &ActiveSession::edited);
    connect(session, &GameSession::playheadMoved, this, &ActiveSession::playheadMoved);
    connect(session, &GameSession::selectionChanged, this, &ActiveSession::selectionChanged);
    connect(session, &GameSession::snakeSelected, this, &ActiveSession::snakeSelected);
    connect(session, &GameSession::chartedSnakesChanged, this,
            &ActiveSession::chartedSnakesChanged);
    connect(session, &GameSession::sourceStarted, this, &ActiveSession::sourceStarted);
    connect(session, &GameSession::keysChanged, this, &ActiveSession::keysChanged);
    connect(session, &GameSession::seatAnswered, this, &ActiveSession::seatAnswered);
    connect(session, &GameSession::remoteUpdated, this, &ActiveSession::remoteUpdated);
    connect(&session->history(), &History::changed, this, &ActiveSession::historyChanged);
    m_undoGroup.addStack(&session->history().stack());
    m_undoGroup.setActiveStack(&session->history().stack());

    emit changed(Change::newGame());
    emit switched();
    emit historyChanged();
    emit selectionChanged();
    emit playheadMoved();
}

} // namespace snakelab
