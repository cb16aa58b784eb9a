#include "ui/review/review_summary.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/artist.h"
#include "ui/render/mistake_marks.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

#include <QPainter>
#include <QScrollBar>

namespace snakelab {

ReviewSummary::ReviewSummary(ActiveSession& session, const Reviewer& reviewer,
                             const RouteReview& routes, ReviewActions& actions,
                             const GameStyle& style, const Preferences& preferences)
    : m_session(session), m_reviewer(reviewer), m_routes(routes), m_style(style)
{
    named(this, "reviewSummary", tr("Summary"));
    setIconSize(badgeSize);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(30);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    new DetailDelegate(preferences, this, 0);
    onRowChosen(this,
                [this, &actions](int row) { actions.goTo(m_rows[row].turn, m_rows[row].snake); });
    connect(&style, &GameStyle::changed, this, [this] {
        clear();
        m_rows.clear();
        m_isStale = true;
    });
    connect(&reviewer, &Reviewer::changed, this, [this] { m_isStale = true; });
    connect(&routes, &RouteReview::legsChanged, this, [this] {
        m_isStale = true;
        refresh();
    });
    connect(&session, &ActiveSession::changed, this, [this] { m_isStale = true; });
}

ReviewSummary::Row ReviewSummary::rowOfSnake(SnakeId id) const
{
    const Replay& replay = m_session->replay();
    const auto& out = replay.line().last().snakes[id].elimination;
    const auto outcome = replay.outcome();
    Row row{out ? out->turn : replay.line().lastTurn(), id, {}, toQString(replay.nameOf(id))};
    if (out) {
        row.aside = tr("Out on %1").arg(out->turn);
        row.detail = translated(describeDeath(replay, replay.line().last(), id));
    } else if (outcome && outcome->winner == id) {
        row.aside = tr("Won");
    } else if (lossOf(replay.line(), id)) {
        row.aside = tr("Lost the race");
    }
    if (const auto accuracy =
            m_reviewer.isBusy() ? std::nullopt : m_reviewer.review().accuracyOf(id);
        accuracy && m_reviewer.isOn() && m_routes.legs().empty()) {
        row.title += "  ·  " + tr("accuracy %1").arg(translated(describeChance(*accuracy)));
    }
    return row;
}

std::vector<ReviewSummary::Row> ReviewSummary::rows() const
{
    constexpr std::size_t mostOfOneSnake = 50;
    std::vector<Row> all;
    for (const SnakeId id : m_session->replay().info.players.ids()) {
        if (m_session->line().last().snakes[id].isAbsent()) {
            continue;
        }
        std::vector<Mistake> own;
        std::ranges::copy_if(m_reviewer.mistakes(), std::back_inserter(own),
                             [id](const Mistake& mistake) { return mistake.snake == id; });
        std::ranges::stable_partition(own, &Mistake::isDecisive);
        all.push_back(rowOfSnake(id));
        for (const Mistake& mistake : std::span(own).first(std::min(own.size(), mostOfOneSnake))) {
            const QString title = (mistake.kind == Mistake::Kind::Outplayed ? tr("%1 from turn %2")
                                                                            : tr("%1 on turn %2"))
                                      .arg(translated(describe(mistake.kind)))
                                      .arg(mistake.turn);
            const QString cost =
                mistake.better ? "−" + translated(describeChance(mistake.cost)) : QString();
            all.push_back({mistake.turn, id, mistake.kind, title,
                           mistake.isDecisive ? tr("decisive") : cost,
                           translated(describe(m_session->replay(), mistake))});
        }
    }
    for (const Leg& leg : m_routes.legs()) {
        if (leg.wasted() > 0) {
            all.push_back({leg.from,
                           {},
                           {},
                           tr("Apple %1").arg(leg.apple),
                           translated(Text::tr("%1 {turn|turns} wasted").arg(leg.wasted())),
                           translated(describe(leg)),
                           true});
        }
    }
    return all;
}

QIcon ReviewSummary::iconOf(const Row& row) const
{
    if (!row.kind && !row.isLeg) {
        return badgeIcon(m_style.skins()[row.snake], m_style.theme());
    }
    QPixmap pixmap(badgeSize * 3);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.scale(3, 3);
    if (row.kind) {
        paintSign(painter, QPointF(badgeSize.width() - 10, badgeSize.height() / 2.0), *row.kind,
                  m_style.theme());
    } else {
        painter.translate(badgeSize.width() - 10, badgeSize.height() / 2.0);
        painter.scale(badgeSize.height(), badgeSize.height());
        artistFor(m_style.theme())->paintFood(painter);
    }
    painter.end();
    return pixmap;
}

void ReviewSummary::refresh()
{
    if (std::vector<Row> now = std::exchange(m_isStale, false) ? rows() : m_rows; now != m_rows) {
        const int place = verticalScrollBar()->value();
        m_rows = std::move(now);
        clear();
        for (const Row& row : m_rows) {
            auto* item = new QListWidgetItem(iconOf(row), row.title, this);
            item->setData(DetailDelegate::AsideRole, row.aside);
            item->setToolTip(plainTooltip(row.detail));
        }
        doItemsLayout();
        verticalScrollBar()->setValue(place);
    }
    const auto shown = std::ranges::find_if(m_rows, [this](const Row& row) {
        return row.turn == m_session->turn() && row.snake == m_session->selectedSnake();
    });
    setCurrentRow(shown == m_rows.end() ? -1 : static_cast<int>(shown - m_rows.begin()));
}

} // namespace snakelab
