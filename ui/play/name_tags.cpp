#include "ui/play/name_tags.h"

#include "core/platform/translation.h"

#include <QPainter>

namespace snakelab {

void paintNameTags(QPainter& painter, const BoardLayout& layout, const GameSession& session,
                   const GameStyle& style, const KeyBindings& keys, double pixelRatio)
{
    const Theme& theme = style.theme();
    const std::vector<SnakeId> people = session.people();
    const QRectF board = layout.cells();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SnakeId id : session.position().living()) {
        const auto person = static_cast<int>(std::ranges::find(people, id) - people.begin());
        const bool isPerson = person < std::min(static_cast<int>(people.size()), maxPeople);
        painter.setFont(
            theme.font(qRound(14 * pixelRatio), isPerson ? QFont::Bold : QFont::Normal));
        const QString text =
            painter.fontMetrics().elidedText(toQString(session.replay().nameOf(id)), Qt::ElideRight,
                                             qRound(140 * pixelRatio)) +
            (isPerson ? "  ·  " + keys.summaryOf(person) : QString());
        QRectF tag({}, QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(20, 8) * pixelRatio);
        const QRectF head = layout.rectOf(session.position().snakes[id].body.head());
        const double away = (head.height() + tag.height()) / 2 + 4 * pixelRatio;
        tag.moveCenter(
            head.center() +
            QPointF(0, head.center().y() - away - tag.height() / 2 < board.top() ? away : -away));
        tag.moveLeft(std::max(board.left(), std::min(tag.left(), board.right() - tag.width())));
        painter.setPen(QPen(style.skins()[id].body, 2 * pixelRatio));
        painter.setBrush(translucent(theme.panel, 0.92));
        painter.drawRoundedRect(tag, 8 * pixelRatio, 8 * pixelRatio);
        painter.setPen(theme.text);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

} // namespace snakelab
