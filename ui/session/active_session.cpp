#include "ui/session/active_session.h"

namespace snakelab {

ActiveSession::ActiveSession(Replay first, Notices& notices) : m_notices(notices)
{
    m_shown = &add(std::move(first), {}, 0, GameSession::Role::Play);
    attach();
}

ActiveSession::~ActiveSession() = default;

std::vector<GameSession*> ActiveSession::all() const
{
    std::vector<GameSession*> sessions;
    for (const Tab& tab : m_tabs) {
        sessions.push_back(tab.session.get());
    }
    return sessions;
}

std::ptrdiff_t ActiveSession::placeOf(const GameSession& session) const
{
    return std::ranges::find(m_tabs, &session, [](const Tab& tab) { return tab.session.get(); }) -
           m_tabs.begin();
}

GameSession* ActiveSession::untouched() const
{
    const bool waits = m_shown->role() == GameSession::Role::Play &&
                       m_shown->line().rowCount() == 1 && !m_shown->history().isModified();
    return waits ? m_shown : nullptr;
}

GameSession* ActiveSession::tabFor(GameSession::Role role) const
{
    GameSession* earlier = untouched();
    for (GameSession* each : all()) {
        if (role != GameSession::Role::Document && each->role() == role &&
            !each->history().isModified()) {
            earlier = each;
        }
    }
    return earlier;
}

GameSession& ActiveSession::open(Replay replay, const QString& title, Turn turn,
                                 GameSession::Role role)
{
    GameSession* earlier = tabFor(role);
    GameSession& session = add(std::move(replay), title, turn, role);
    showInPlaceOf(session, earlier);
    return session;
}

GameSession& ActiveSession::add(Replay replay, const QString& title, Turn turn,
                                GameSession::Role role)
{
    m_tabs.push_back(
        {std::make_unique<GameSession>(std::move(replay), title, turn, role, m_notices), m_shown});
    GameSession& session = *m_tabs.back().session;
    emit created(session);
    emit tabsChanged();
    return session;
}

void ActiveSession::showInPlaceOf(GameSession& session, GameSession* earlier)
{
    const bool replaces = earlier != nullptr && !earlier->history().isModified();
    if (replaces) {
        if (isShown(earlier)) {
            m_tabs[placeOf(session)].origin = origin();
        }
        std::swap(m_tabs[placeOf(session)], m_tabs[placeOf(*earlier)]);
    }
    show(session);
    if (replaces) {
        remove(*earlier);
    }
}

void ActiveSession::show(GameSession& session)
{
    if (!isShown(&session)) {
        emit aboutToSwitch();
        m_shown->disconnect(this);
        m_shown->history().disconnect(this);
        m_shown = &session;
        attach();
    }
}

void ActiveSession::moveTab(int from, int to)
{
    Tab moved = std::move(m_tabs[from]);
    m_tabs.erase(m_tabs.begin() + from);
    m_tabs.insert(m_tabs.begin() + to, std::move(moved));
    emit tabsChanged();
}

void ActiveSession::close(GameSession& session)
{
    askAbout({&session}, [this, closed = QPointer(&session)] {
        if (closed && m_tabs.size() == 1) {
            emit replacementWanted();
        }
        if (!closed || m_tabs.size() == 1) {
            return;
        }
        if (isShown(closed)) {
            const std::ptrdiff_t place = placeOf(*closed);
            show(origin() != nullptr ? *origin() : *m_tabs[place == 0 ? 1 : place - 1].session);
        }
        remove(*closed);
    });
}

void ActiveSession::remove(const GameSession& session)
{
    // The game is destroyed last, since those who hear of its end may look at the tabs.
    const Tab removed = std::move(m_tabs[placeOf(session)]);
    std::erase_if(m_tabs, [](const Tab& tab) { return !tab.session; });
    emit tabsChanged();
}

bool ActiveSession::hasUnsavedChanges() const
{
    return std::ranges::any_of(m_tabs,
                               [](const Tab& tab) { return tab.session->history().isModified(); });
}

void ActiveSession::confirmDiscard(const Action& then)
{
    const std::vector<GameSession*> sessions = all();
    askAbout({sessions.begin(), sessions.end()}, then);
}

void ActiveSession::askAbout(QList<QPointer<GameSession>> sessions, const Action& then)
{
    while (m_ask && !sessions.isEmpty()) {
        if (const QPointer session = sessions.takeLast();
            session && session->history().isModified()) {
            show(*session);
            const bool hasMore = std::ranges::any_of(sessions, [](const GameSession* other) {
                return other != nullptr && other->history().isModified();
            });
            m_ask([this, sessions, then] { askAbout(sessions, then); }, hasMore ? then : Action());
            return;
        }
    }
    then();
}

void ActiveSession::attach()
{
    GameSession* session = m_shown;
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
