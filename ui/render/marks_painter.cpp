#include "ui/render/marks_painter.h"

#include "core/replay/wording.h"
#include "ui/render/mistake_marks.h"

#include <QPainter>

namespace snakelab {

namespace {

/// The index of the first mark on or after a turn.
template <typename Mark>
int firstFrom(std::span<const Mark> marks, Turn turn)
{
    return static_cast<int>(std::ranges::lower_bound(marks, turn, {}, &Mark::turn) - marks.begin());
}

int firstFrom(const SharedList<Event>& marks, Turn turn)
{
    return marks.lowerBound(turn, &Event::turn);
}

/// Visits marks in view that lie at least `spacing` pixels apart, without walking over the rest.
void forEachSpaced(const auto& marks, const TurnScale& scale, double spacing, const auto& visit)
{
    const int step = std::max(1, static_cast<int>(spacing / scale.pixelsPerTurn()));
    const int end = firstFrom(marks, scale.view.last + 1);
    for (int index = firstFrom(marks, scale.view.first); index < end;
         index = firstFrom(marks, marks[index].turn + step)) {
        visit(marks[index], scale.xOf(marks[index].turn));
    }
}

/// Returns the first three marks on these turns.
template <typename Mark>
std::vector<Mark> fewWithin(const auto& marks, TurnRange turns)
{
    std::vector<Mark> few;
    const int end = firstFrom(marks, turns.last + 1);
    for (int index = firstFrom(marks, turns.first); index < end && few.size() < 3; ++index) {
        few.push_back(marks[index]);
    }
    return few;
}

} // namespace

void MarksPainter::paint(QPainter& painter, double top) const
{
    const double middle = top + height - 12;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.line);
    painter.drawRoundedRect(QRectF(scale.left, middle - 2, scale.right - scale.left, 4), 2, 2);

    forEachSpaced(replay.line().meals(), scale, 5, [&](const Event& meal, double x) {
        painter.setBrush(skins[meal.snake].body);
        painter.drawEllipse(QPointF(x, middle), 2.5, 2.5);
    });
    painter.setBrush(theme.warning);
    // A failed answer is kept with the turn that it led to, and shown on the one that was asked
    // about.
    forEachSpaced(replay.line().failedAnswers(), scale, 3, [&](const Event& failure, double) {
        const double x = scale.xOf(std::max(failure.turn - 1, scale.view.first));
        painter.drawPolygon(
            QPolygonF({{x, middle + 2}, {x + 4, middle + 10}, {x - 4, middle + 10}}));
    });
    forEachSpaced(violations, scale, 1, [&](const Violation&, double x) {
        painter.fillRect(QRectF(x - 1.5, top + 2, 3, height - 4), theme.violation);
    });
    forEachSpaced(differences, scale, 2, [&](const Event&, double x) {
        painter.setBrush(theme.accent);
        painter.drawPolygon(
            QPolygonF({{x, top + 1}, {x + 4, top + 5}, {x, top + 9}, {x - 4, top + 5}}));
    });
    painter.setBrush(theme.text);
    for (const auto& [turn, comment] : replay.annotations().comments) {
        if (const double x = scale.xOf(turn); scale.view.contains(turn)) {
            painter.drawPolygon(QPolygonF(
                {{x, middle - 2}, {x, top}, {x + 8, top}, {x + 8, top + 6}, {x + 3, top + 6}}));
        }
    }

    painter.setBrush(theme.accent);
    for (const Turn turn : replay.annotations().bookmarks) {
        if (const double x = scale.xOf(turn); scale.view.contains(turn)) {
            painter.drawPolygon(QPolygonF(
                {{x - 4, top}, {x + 4, top}, {x + 4, top + 11}, {x, top + 7}, {x - 4, top + 11}}));
        }
    }

    // Decisive mistakes come last, so that no other covers them. A failed answer has its triangle
    // already.
    forEachSpaced(mistakes, scale, 6, [&](const Mistake& mistake, double x) {
        if (mistake.kind != Mistake::Kind::FailedAnswer) {
            paintSign(painter, {x, top + 8}, mistake.kind, theme);
        }
    });
    for (const Mistake& mistake : mistakes) {
        if (mistake.isDecisive && scale.view.contains(mistake.turn)) {
            paintSign(painter, {scale.xOf(mistake.turn), top + 8}, mistake.kind, theme);
        }
    }

    // Those that would cover each other fan out, upward and downward in turn.
    double lastX = -100;
    int stacked = 0;
    for (const auto& [turn, id] : replay.line().eliminations()) {
        if (const double x = scale.xOf(turn); scale.view.contains(turn)) {
            stacked = x - lastX < 5 ? stacked + 1 : 0;
            lastX = stacked == 0 ? x : lastX;
            const int tier = stacked / 3;
            const QPointF centre(x - 6 * tier, middle + std::array{0, -7, 7}[stacked % 3]);
            for (const QPen& pen :
                 {QPen(theme.panel, 4.5), QPen(skins[id].body, 2.4, Qt::SolidLine, Qt::RoundCap)}) {
                painter.setPen(pen);
                painter.drawLines({QLineF(-3.5, -3.5, 3.5, 3.5).translated(centre),
                                   QLineF(-3.5, 3.5, 3.5, -3.5).translated(centre)});
            }
        }
    }
    painter.restore();
}

std::vector<Text> MarksPainter::describe(TurnRange turns) const
{
    std::vector<Text> lines;
    const auto add = [&](Turn turn, Text what) {
        lines.push_back(Text::tr("Turn %1: %2").arg(turn).arg(std::move(what)));
    };
    for (const auto& [turn, id] : replay.line().eliminations()) {
        if (turns.contains(turn)) {
            add(turn, Text::tr("%1 %2")
                          .arg(replay.nameOf(id))
                          .arg(describeDeath(replay, replay.line().last(), id)));
        }
    }
    for (const Mistake& mistake : fewWithin<Mistake>(mistakes, turns)) {
        lines.push_back(snakelab::describe(replay, mistake));
    }
    for (const Violation& violation : fewWithin<Violation>(violations, turns)) {
        add(violation.turn, Text::tr("%1 fails").arg(checkNames(violation.check)));
    }
    for (const auto& [turn, id] :
         fewWithin<Event>(replay.line().failedAnswers(), {turns.first + 1, turns.last + 1})) {
        add(turn - 1, Text::tr("%1 %2")
                          .arg(replay.nameOf(id))
                          .arg(describeFailure(replay.line().reply(turn, id))));
    }
    for (const auto& [turn, id] : fewWithin<Event>(differences, turns)) {
        add(turn,
            Text::tr("asked again as %1, the snake answers otherwise").arg(replay.nameOf(id)));
    }
    for (const auto& [turn, id] : fewWithin<Event>(replay.line().meals(), turns)) {
        add(turn, Text::tr("%1 ate").arg(replay.nameOf(id)));
    }
    if (const auto comment = replay.annotations().comments.lower_bound(turns.first);
        comment != replay.annotations().comments.end() && turns.contains(comment->first)) {
        add(comment->first, Text::verbatim(printable(comment->second)));
    }
    return lines;
}

} // namespace snakelab
