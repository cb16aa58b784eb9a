#include "ui/render/score_painter.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/artist.h"

#include <QCache>
#include <QPainter>
#include <QThreadStorage>

namespace snakelab {

namespace {

void paintElided(QPainter& painter, const QRect& rect, const QString& text,
                 Qt::Alignment side = Qt::AlignLeft)
{
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

/// A badge is the same on every turn, and copying it takes a fraction of the time of drawing it.
void paintKeptBadge(QPainter& painter, const QRectF& rect, const Skin& skin, const Theme& theme)
{
    // Heads and tails may reach beyond their cells.
    constexpr int margin = 4;
    static QThreadStorage<QCache<QString, QImage>> caches;
    auto& badges = caches.localData();
    badges.setMaxCost(qsizetype{4} * maxSnakes);
    const double scale = painter.device()->devicePixelRatio();
    const QString key =
        QStringList{skin.body.name(), skin.ink.name(), skin.head, skin.tail, theme.window.name()}
            .join(' ') +
        QString(" %1 %2 %3 %4 %5")
            .arg(static_cast<int>(skin.pattern))
            .arg(int{skin.isSparse})
            .arg(int{skin.isOut})
            .arg(int{theme.isCrisp})
            .arg(scale);
    if (!badges.contains(key)) {
        auto image =
            std::make_unique<QImage>((rect.size().grownBy(QMarginsF() + margin) * scale).toSize(),
                                     QImage::Format_ARGB32_Premultiplied);
        image->setDevicePixelRatio(scale);
        image->fill(Qt::transparent);
        QPainter own(image.get());
        paintBadge(own, {QPointF(margin, margin), rect.size()}, skin, theme);
        own.end();
        badges.insert(key, image.release());
    }
    painter.drawImage(rect.topLeft() - QPointF(margin, margin), *badges[key]);
}

/// Draws at the right end of `line`, and takes that room from it.
void paintAtEnd(QPainter& painter, QRect& line, const QString& text, int leastWidth = 0)
{
    paintElided(painter, line, text, Qt::AlignRight);
    line.setRight(line.right() -
                  std::max(leastWidth, painter.fontMetrics().horizontalAdvance(text)) - 6);
}

} // namespace

ScorePainter::ScorePainter(const Replay& replay, const Position& position, const Theme& theme)
    : m_replay(replay), m_position(position), m_theme(theme)
{
}

QString ScorePainter::fateOf(SnakeId id) const
{
    if (m_position.snakes[id].isAbsent()) {
        return tr("Not on the board");
    }
    const auto& elimination = m_position.snakes[id].elimination;
    return elimination ? tr("Turn %1: %2")
                             .arg(QString::number(elimination->turn),
                                  translated(describeDeath(m_replay, m_position, id)))
                       : QString();
}

QString ScorePainter::remarkOf(SnakeId id) const
{
    const Reply reply = m_replay.line().reply(m_position.turn, id);
    if (reply.status != ReplyStatus::Answered) {
        return tr("Turn %1: %2")
            .arg(std::max(m_position.turn - 1, 0))
            .arg(translated(describeFailure(reply)));
    }
    return reply.shout.empty() ? QString() : tr("“%1”").arg(toQString(printable(reply.shout)));
}

QString ScorePainter::scoreLabel(SnakeId id) const
{
    if (const Rules& rules = m_replay.rules(); rules.goal > 0) {
        return tr("Apples: %1 of %2").arg(growthOf(m_position.snakes[id], rules)).arg(rules.goal);
    }
    const int score = m_replay.score(m_position, id);
    return m_replay.rules().scoring == Scoring::Rounds ? tr("Rounds won: %1").arg(score)
                                                       : tr("Score: %1").arg(score);
}

QString ScorePainter::summaryOf(SnakeId id) const
{
    const Snake& snake = m_position.snakes[id];
    QStringList lines{toQString(m_replay.nameOf(id)), tr("Length: %1").arg(snake.body.size()),
                      m_replay.rules().hasHealth ? tr("Health: %1").arg(snake.health)
                                                 : scoreLabel(id),
                      fateOf(id), remarkOf(id)};
    lines.removeAll(QString());
    return lines.join('\n');
}

void ScorePainter::paint(QPainter& painter, const QRect& rect, SnakeId id, const Skin& skin) const
{
    const Snake& snake = m_position.snakes[id];
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(rect.left() + 10, rect.top() + 5, rect.width() - 20, 20);
    paintKeptBadge(painter, QRect(line.left(), line.top() + 3, 42, 14),
                   snake.isAlive() ? skin : skin.faded(m_theme), m_theme);

    QRect title = line.adjusted(50, 0, 0, 0);
    painter.setFont(m_theme.font(13, QFont::DemiBold));
    painter.setPen(snake.isAlive() ? m_theme.text : m_theme.muted);
    paintAtEnd(painter, title, QString::number(snake.body.size()));
    painter.setFont(m_theme.font(11));
    painter.setPen(m_theme.muted);
    paintAtEnd(painter, title, tr("length"));
    painter.setFont(m_theme.font(13, QFont::DemiBold));
    painter.setPen(snake.isAlive() ? m_theme.text : m_theme.muted);
    paintElided(painter, title, toQString(m_replay.nameOf(id)));

    line = QRect(line.left(), line.bottom() + 1, line.width(), remarkHeight);
    painter.setFont(m_theme.font(11));
    painter.setPen(m_theme.muted);
    const bool hasRemarkRoom = rect.height() >= rowHeight + remarkHeight;
    const bool hasFailed =
        m_replay.line().reply(m_position.turn, id).status != ReplyStatus::Answered;
    if (!snake.isAlive()) {
        paintElided(painter, line, fateOf(id));
    } else {
        QRect rest = line;
        if (m_replay.line().hasLatencies()) {
            const auto latency = m_replay.line().reply(m_position.turn, id).latency;
            paintAtEnd(painter, rest, latency ? tr("%1 ms").arg(latency->count()) : QString(), 44);
        }
        m_replay.rules().hasHealth
            ? paintHealth(painter, rest, id, skin)
            : paintElided(painter, rest, id == m_omitted ? QString() : scoreLabel(id));
    }
    if (hasRemarkRoom) {
        painter.setPen(hasFailed ? m_theme.warning : m_theme.muted);
        paintElided(painter, line.translated(0, remarkHeight), remarkOf(id));
    }
    painter.restore();
}

void ScorePainter::paintHealth(QPainter& painter, QRect line, SnakeId id, const Skin& skin) const
{

    const int health = m_position.snakes[id].health;
    painter.setPen(health <= 15 ? m_theme.danger : m_theme.text);
    paintAtEnd(painter, line, QString::number(health), 22);
    QRectF bar(line.left(), line.center().y() - 2, line.width(), 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.line);
    painter.drawRoundedRect(bar, 3, 3);
    bar.setWidth(std::round(bar.width() * std::clamp(health, 0, maxHealth) / maxHealth));
    painter.setBrush(skin.body);
    painter.drawRoundedRect(bar, 3, 3);
}

} // namespace snakelab
