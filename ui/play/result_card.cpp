#include "ui/play/result_card.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/session/local_match.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace snakelab {

ResultCard::ResultCard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                       LibraryModel& library, BoardView& board, const PlayActions& actions,
                       const ReviewActions& review)
    : QFrame(&board), m_session(session), m_playback(playback), m_workspaces(workspaces),
      m_library(library), m_board(board), m_review(review),
      m_headline(named(wrappedLabel({}, "title"), "headline")),
      m_story(named(wrappedLabel(), "story")),
      m_score(named(wrappedLabel({}, "muted"), "finalScore")),
      m_lesson(named(wrappedLabel(), "lesson"))
{
    setObjectName("resultCard");
    setFixedWidth(400);
    QBoxLayout* column = columnIn(this, 16);
    for (QLabel* label : {m_headline, m_story, m_score}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    const auto choice = [&actions](QAction* action, const QString& text) {
        auto* button = new QPushButton(
            tr("%1  (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        button->setObjectName(action->objectName() + "Choice");
        button->setProperty("role", action == actions.rematch ? "primary" : "");
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(action->isEnabled());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return button;
    };
    column->addSpacing(4);
    column->addLayout(
        rowOf({choice(actions.rematch, tr("Rematch")), choice(actions.review, tr("Review")),
               choice(actions.rewind, tr("Rewind"))}));
    m_lesson->setAlignment(Qt::AlignCenter);
    m_tryAgain = choice(review.tryAgain, tr("Try It Again"));
    column->addWidget(m_lesson);
    column->addWidget(m_tryAgain);
    connect(review.tryAgain, &QAction::enabledChanged, this, &ResultCard::refresh);

    board.installEventFilter(this);
    connect(&playback, &PlaybackController::changed, this, &ResultCard::refresh);
    connect(&session, &ActiveSession::playheadMoved, this, &ResultCard::refresh);
    session.onChange(this, [this] { refresh(); }, Change::Players);
    connect(&library, &LibraryModel::changed, this, &ResultCard::refresh);
    connect(&workspaces, &Workspaces::changed, this, &ResultCard::refresh);
    refresh();
}

bool ResultCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return false;
}

std::vector<SnakeId> ResultCard::casualties() const
{
    std::vector<SnakeId> ids;
    for (const auto& [turn, id] : m_session->line().eliminations()) {
        if (turn == m_session->turn()) {
            ids.push_back(id);
        }
    }
    return ids;
}

void ResultCard::refresh()
{
    const GameSession& session = *m_session;
    const auto isPerson = [&session](SnakeId id) {
        return std::ranges::count(session.people(), id) > 0;
    };
    if (session.source() == nullptr || !m_playback.isPaused() || !m_session->isAtEnd() ||
        m_workspaces.current() != Workspace::Play ||
        (session.isLive() &&
         (session.hasLivingPerson() || std::ranges::none_of(casualties(), isPerson)))) {
        hide();
        return;
    }
    m_headline->setText(headline());
    m_story->setText(story());
    m_story->setVisible(!m_story->text().isEmpty());
    m_score->setText(score());
    m_lesson->setText(lesson());
    m_lesson->setVisible(!m_lesson->text().isEmpty());
    m_tryAgain->setVisible(!m_lesson->text().isEmpty());
    ensurePolished();
    resize(width(), heightForWidth(width()));
    const Position& position = m_session->position();
    const auto fallen = casualties();
    const bool crashIsHigh = !fallen.empty() && position.snakes[fallen.front()].body.head().y >=
                                                    position.grid.height / 2;
    const int top = m_board.height() * (crashIsHigh ? 3 : 1) / 4 - height() / 2;
    move((m_board.width() - width()) / 2, std::max(0, std::min(top, m_board.height() - height())));
    show();
}

QString ResultCard::headline() const
{
    const auto ending = m_session->replay().ending();
    if (!ending) {
        return m_session->isRemote() ? tr("The round was stopped") : tr("You are out");
    }
    if (const auto people = m_session->people();
        m_session->isRemote() && !people.empty() && ending->winner != people.front()) {
        const auto& out = m_session->position().snakes[people.front()].elimination;
        if (ending->winner || (out && out->turn < m_session->turn())) {
            return tr("You lost. %1.").arg(translated(describeEnding(m_session->replay())));
        }
    }
    return ending->winner && m_session->people() == std::vector{*ending->winner}
               ? tr("You won!")
               : translated(describeEnding(m_session->replay()));
}

QString ResultCard::story() const
{
    const Replay& replay = m_session->replay();
    QStringList lines;
    for (const SnakeId id : casualties()) {
        const Snake& snake = replay.line().last().snakes[id];

        lines << tr("%1 %2 at %3.")
                     .arg(toQString(replay.nameOf(id)),
                          translated(describe(replay, *snake.elimination)),
                          toQString(coordinatesOf(crashCellOf(snake, replay.rules().grid))));
    }
    return lines.isEmpty() && replay.ending() ? tr("The board is full.")
                                              : lines.mid(0, 4).join('\n');
}

QString ResultCard::lesson() const
{
    const Mistake* mistake = m_review.mistakeToRetry();
    if (mistake == nullptr || m_session->people() != std::vector{mistake->snake}) {
        return {};
    }
    if (m_session->position().snakes.size() > 1 || !mistake->losesIn) {
        return translated(describe(m_session->replay(), *mistake));
    }
    return (mistake->losesIn == 1 ? tr("There was still a way out on turn %1.")
                                  : tr("The trap closed on turn %1."))
        .arg(mistake->turn);
}

QString ResultCard::score() const
{
    const Replay& replay = m_session->replay();
    const GameSummary summary = summarise(replay);
    QStringList parts;
    const bool isRoomRound = m_session->isRemote();
    if (replay.rules().scoring != Scoring::Rounds && !isRoomRound) {
        parts << tr("Score %1").arg(summary.score);
    }
    const LocalMatch* match = LocalMatch::of(*m_session);
    const auto best =
        m_library.best(summary.table, match != nullptr ? match->recordingPath() : QString());
    if (summary.isPractice || summary.isSabotaged) {
        parts << (summary.isPractice ? tr("Practice does not count")
                                     : tr("A broken game does not count"));
    } else if (summary.countsForHighScore() && summary.score > best) {
        parts << tr("A new best!");
    } else if (best && !isRoomRound) {
        parts << tr("Best %1").arg(*best);
    }
    QStringList rounds;
    for (const SnakeId id : replay.info.players.ids()) {
        if (const int won = replay.roundsWon(replay.line().last(), id);
            won > 0 && replay.info.players.count() > 1) {
            rounds << toQString(replay.nameOf(id)) + ' ' + QString::number(won);
        }
    }
    QStringList lines{parts.join("  ·  "),
                      rounds.isEmpty() ? QString() : tr("Rounds won: %1").arg(rounds.join(", "))};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace snakelab
