#include "ui/review/route_review.h"

#include "core/platform/translation.h"

namespace snakelab {

RouteReview::RouteReview(const ActiveSession& session, const Workspaces& workspaces)
    : m_session(session), m_workspaces(workspaces)
{
    const auto forget = [this] {
        m_job.cancel();
        m_isStale = true;
        if (!m_legs.empty()) {
            m_legs.clear();
            follow();
            emit legsChanged();
        }
        examine();
    };
    connect(&session, &ActiveSession::switched, this, forget);
    connect(&session, &ActiveSession::changed, this, forget);
    connect(&workspaces, &Workspaces::changed, this, [this] {
        examine();
        follow();
    });
    connect(&session, &ActiveSession::playheadMoved, this, &RouteReview::follow);
}

void RouteReview::examine()
{
    if (m_workspaces.current() == Workspace::Review && isSoloRace(m_session->replay()) &&
        std::exchange(m_isStale, false)) {
        m_job.start(
            {},
            [replay = m_session->replay()](const Progress& progress) {
                return legsOf(replay, progress);
            },
            [this](Result<std::vector<Leg>> legs) {
                m_legs = std::move(*legs);
                follow();
                emit legsChanged();
            });
    }
}

void RouteReview::follow()
{
    const Turn turn = m_session->turn();
    const auto leg = std::ranges::upper_bound(m_legs, turn, {}, &Leg::to);
    const bool isShown =
        m_workspaces.current() == Workspace::Review && leg != m_legs.end() && leg->wasted() > 0;
    if (!isShown && m_shown == nullptr) {
        return;
    }
    m_shown = isShown ? &*leg : nullptr;
    m_route.clear();
    m_ghost.reset();
    if (isShown) {
        const Line& line = m_session->line();
        Position position = line.positionAt(leg->from);
        m_route = {position.snakes.front().body.head()};
        for (const TurnRecord& record : leg->better) {
            const Snake& snake = position.snakes.front();
            if (snake.condition.restTurns == 0) {
                m_route.push_back(position.terrain.neighbour(snake.body.head(), *record.moves[{}]));
            }
            play(position, line.rules(), record);
            // The ghost stays where it has eaten, until the snake gets there too.
            if (position.turn <= turn) {
                m_ghost = position.snakes.front();
            }
        }
    }
    emit changed();
}

std::vector<Marking> RouteReview::markings(const Theme& theme) const
{
    if (m_route.empty()) {
        return {};
    }
    return {{Marking::Style::Path, theme.better, m_route}};
}

QString RouteReview::turnHint() const
{
    return m_shown != nullptr ? translated(describe(*m_shown)) : QString();
}

} // namespace snakelab
