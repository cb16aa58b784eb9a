#include "ui/review/review_panel.h"

#include "core/engine/score.h"
#include "core/match/match.h"
#include "core/platform/translation.h"
#include "core/replay/recorded_moves.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

namespace snakelab {

ReviewPanel::ReviewPanel(ActiveSession& session, const Reviewer& reviewer,
                         const RouteReview& routes, ReviewLayer& layer, const ViewLayer& reply,
                         ReviewActions& actions, const GameStyle& style,
                         const Preferences& preferences)
    : m_session(session), m_reviewer(reviewer), m_routes(routes), m_layer(layer), m_reply(reply),
      m_headline(named(plainLabel({}, "heading"), "verdict")),
      m_judging(buttonFor(actions.judging, Qt::ToolButtonTextOnly)),
      m_summary(new ReviewSummary(session, reviewer, routes, actions, style, preferences))
{
    setObjectName("review");
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_headline->setContentsMargins(4, 0, 0, 0);
    QBoxLayout* top = rowOf({m_headline, m_judging}, 0);
    top->setStretch(0, 1);
    for (QAction* action : {actions.previous, actions.next}) {
        QToolButton* button = buttonFor(action);
        button->setIconSize({16, 16});
        top->addWidget(button);
    }
    QBoxLayout* moves = rowOf({}, 4);
    for (const Direction move : directions) {
        QToolButton* button = m_moves[static_cast<std::size_t>(move)] = new QToolButton;
        button->setObjectName(toQString(directionNames(move)) + "Verdict");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        connect(button, &QToolButton::clicked, this, [this, move] { emit moveChosen(move); });
        moves->addWidget(button, 1);
    }
    QBoxLayout* column = columnIn(this, 4, 4);
    column->addLayout(top);
    column->addLayout(moves);
    column->addLayout(
        textButtons({actions.showWhy, actions.keep, actions.playOut, actions.tryAgain}));
    column->addWidget(m_summary, 1);

    connect(&session, &ActiveSession::switched, this, [this] {
        for (QToolButton* button : m_moves) {
            button->setMinimumHeight(0);
        }
    });
    refreshOn(layer, &ViewLayer::changed);
    refreshOn(routes, &RouteReview::legsChanged);
    refreshOn(reply, &ViewLayer::changed);
    refreshOn(session, &ActiveSession::playheadMoved, &ActiveSession::snakeSelected,
              &ActiveSession::changed);
    refreshOn(style, &GameStyle::changed);
}

void ReviewPanel::addAboveSummary(QWidget* widget)
{
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_summary), widget);
}

bool ReviewPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        const auto place = std::ranges::find(m_moves, watched) - m_moves.begin();
        const bool previews = event->type() == QEvent::Enter && m_moves[place]->isEnabled();
        m_layer.preview(m_session->selectedSnake(), previews ? Move(directions[place]) : Move());
    }
    return false;
}

QString ReviewPanel::ownScoreOf(Direction move) const
{
    for (const auto& [layer, colour] : m_reply.replyLayers()) {
        if (layer.shape == ReplyLayer::Shape::Scores) {
            const std::string label = labelOf(layer.entries[static_cast<std::size_t>(move)]);
            return '\n' + tr("bot %1").arg(label.empty() ? QString("–")
                                                         : toQString(label).replace('&', "&&"));
        }
    }
    return {};
}

QString ReviewPanel::headline() const
{
    const SnakeId id = m_session->selectedSnake();
    const QString name =
        fontMetrics().elidedText(toQString(m_session->replay().nameOf(id)), Qt::ElideRight, 110);
    if (!m_routes.legs().empty()) {
        return translated(describe(m_routes.legs()));
    }
    if (!m_session->position().snakes[id].isAlive()) {
        return tr("%1 is out").arg(name);
    }
    const Verdict* verdict = m_reviewer.verdict();
    if (verdict == nullptr) {
        return name;
    }
    return (m_session->position().snakes.size() == 1 ? tr("%1: %2 safe") : tr("%1: %2 to win"))
        .arg(name, translated(describeChance(verdict->chance)));
}

QString ReviewPanel::figuresOf(const Verdict& verdict, Direction move) const
{
    const MoveVerdict& judged = verdict.of(move);
    const QString first = translated(describeOption(verdict, move));
    if (m_session->position().living().size() == 1 || (judged.proof && !judged.isGuessed)) {
        return first + '\n';
    }
    return (judged.proof ? first : tr("win %1").arg(first)) + '\n' +
           tr("live %1").arg(translated(describeChance(judged.survival)));
}

QString ReviewPanel::tooltipOf(const Verdict* verdict, Direction move)
{
    QStringList lines{
        tr("The chance of winning, and of being alive %1 turns later. Click to make the move.")
            .arg(survivalTurns)};
    if (verdict != nullptr && verdict->of(move).threatIn) {
        lines << tr("If the rivals played together, this move would lose in %1.")
                     .arg(*verdict->of(move).threatIn);
    }
    return lines.join('\n');
}

void ReviewPanel::refresh()
{
    const Position& position = m_session->position();
    const Rules& rules = m_session->replay().rules();
    const SnakeId id = m_session->selectedSnake();
    const Verdict* verdict = goesOn(position, rules) ? m_reviewer.verdict() : nullptr;

    m_headline->setText(headline());
    m_judging->setVisible(!m_reviewer.isOn() || m_reviewer.isBusy());
    for (const Direction move : directions) {
        QToolButton* button = m_moves[static_cast<std::size_t>(move)];
        const bool isBest =
            verdict != nullptr && move == verdict->best && !verdict->of(move).loses();
        const bool wasPlayed =
            verdict != nullptr && moveMadeFrom(m_session->line(), position, id) == move;
        QString title = QStringView(u"↑↓←→")[static_cast<int>(move)];
        if (wasPlayed || isBest) {
            title += ' ' + (wasPlayed ? tr("played") : tr("best"));
        }
        const QString words =
            (verdict != nullptr ? figuresOf(*verdict, move) : QString("–\n")) + ownScoreOf(move);
        button->setText(title + '\n' + words);
        // It keeps the room for a bot's score, or the list below would jump from turn to turn.
        button->setMinimumHeight(std::max(button->minimumHeight(), button->sizeHint().height()));
        button->setAccessibleName(translated(describe(move)) + ": " + words);
        button->setToolTip(tooltipOf(verdict, move));
        button->setEnabled(position.snakes[id].isAlive() && goesOn(position, rules));
        const Mistake* mistake = m_reviewer.mistake();
        const char* role =
            wasPlayed && mistake != nullptr && mistake->kind != Mistake::Kind::Outplayed ? "badMove"
                                                                                         : "move";
        setRole(button, isBest ? "bestMove" : role);
    }
    m_summary->refresh();
}

} // namespace snakelab
