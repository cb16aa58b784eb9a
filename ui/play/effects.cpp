#include "ui/play/effects.h"

#include "ui/play/turn_watcher.h"

#include <QPainter>

#include <cmath>

namespace snakelab {

namespace {

constexpr int floatingMilliseconds = 700;
constexpr int shakingMilliseconds = 280;

/// Returns how far an effect has got, which is 1 once it is over.
double shareOf(const QElapsedTimer& age, int milliseconds)
{
    return age.isValid() ? std::min(1.0, static_cast<double>(age.elapsed()) / milliseconds) : 1;
}

} // namespace

Effects::Effects(const ActiveSession& session, const Preferences& preferences)
    : m_preferences(preferences)
{
    connect(&session, &ActiveSession::switched, this, [this] {
        m_points.clear();
        m_crashAge.invalidate();
    });
    onTurnOfPlay(session, this, [this, &session](const TurnEvents& events) {
        std::erase_if(m_points, [](const Points& points) {
            return points.age.hasExpired(floatingMilliseconds);
        });
        for (const SnakeId id :
             m_preferences.reducesMotion() ? std::vector<SnakeId>() : session->people()) {
            const Snake& snake = session->position().snakes[id];
            if (events.happenings[id] == Happening::WentOut) {
                m_crashAge.start();
            } else if (events.ate.contains(id)) {
                // Where points do not count, a meal is one more apple.
                const int gained = isRace(session->line().rules())
                                       ? 1
                                       : snake.points - session->before()->snakes[id].points;
                m_points.push_back({events.entered[id], std::max(gained, 1)});
                m_points.back().age.start();
            }
        }
    });
}

bool Effects::isMoving() const
{
    return shareOf(m_crashAge, shakingMilliseconds) < 1 ||
           (!m_points.empty() && shareOf(m_points.back().age, floatingMilliseconds) < 1);
}

QPointF Effects::shake() const
{
    const double done = shareOf(m_crashAge, shakingMilliseconds);
    return QPointF(std::sin(done * 28), std::cos(done * 21) / 2) * 0.14 * (1 - done);
}

void Effects::paint(QPainter& painter, const BoardLayout& layout) const
{
    const Theme& theme = m_preferences.theme();
    painter.setFont(theme.font(std::max(12, layout.cell * 3 / 5), QFont::Bold));
    for (const Points& points : m_points) {
        const double done = shareOf(points.age, floatingMilliseconds);
        painter.setPen(translucent(theme.text, std::min(1.0, 2 * (1 - done))));
        painter.drawText(
            QRectF(layout.rectOf(points.cell)).translated(0, -layout.cell * (0.6 + done)),
            Qt::AlignCenter | Qt::TextDontClip, '+' + QString::number(points.amount));
    }
}

} // namespace snakelab
