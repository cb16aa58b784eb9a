#pragma once

#include "core/review/routes.h"
#include "ui/session/job.h"
#include "ui/session/view_layer.h"
#include "ui/session/workspaces.h"

namespace snakelab {

/// The review of a solo race: it finds the turns that were wasted on each apple, and shows the
/// better route as a ghost.
class RouteReview : public ViewLayer {
    Q_OBJECT

public:
    RouteReview(const ActiveSession& session, const Workspaces& workspaces);

    /// It is empty until the shown line has been worked through, which happens in Review only.
    const std::vector<Leg>& legs() const { return m_legs; }

    std::vector<Marking> markings(const Theme& theme) const override;
    const Snake* pacer() const override { return m_ghost ? &*m_ghost : nullptr; }
    QString turnHint() const override;

signals:
    void legsChanged();

private:
    void examine();
    void follow();

    const ActiveSession& m_session;
    const Workspaces& m_workspaces;
    Job m_job;
    bool m_isStale = true;
    std::vector<Leg> m_legs;
    /// The leg under the playhead if it has a better route, the cells of that route, and the snake
    /// on it.
    const Leg* m_shown = nullptr;
    std::vector<Cell> m_route;
    std::optional<Snake> m_ghost;
};

} // namespace snakelab
