#include "ui/play/result_card.h"

#include "core/levels/records.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/library/game_list.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QTime>

namespace snakelab {

ResultCard::ResultCard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                       LibraryModel& library, BoardView& board, const PlayActions& actions,
                       const ReviewActions& review)
    : QFrame(&board), m_session(session), m_playback(playback), m_workspaces(workspaces),
      m_library(library), m_board(board), m_actions(actions), m_review(review),
      m_headline(named(wrappedLabel({}, "title"), "headline")),
      m_stars(named(plainLabel({}, "stars"), "earnedStars")),
      m_record(named(plainLabel(tr("A new best!"), "record"), "newBest")),
      m_story(named(wrappedLabel(), "story")),
      m_score(named(wrappedLabel({}, "muted"), "finalScore")),
      m_lesson(named(wrappedLabel(), "lesson"))
{
    setObjectName("resultCard");
    setFixedWidth(430);
    QBoxLayout* column = columnIn(this, 16);
    for (QLabel* label : {m_headline, m_stars, m_record, m_story, m_score, m_lesson}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    addButtons(*column);
    for (const QAction* action : {review.tryAgain, actions.nextLevel, actions.share}) {
        connect(action, &QAction::enabledChanged, this, &ResultCard::refresh);
    }

    board.installEventFilter(this);
    connect(&playback, &PlaybackController::changed, this, &ResultCard::refresh);
    connect(&session, &ActiveSession::playheadMoved, this, &ResultCard::refresh);
    session.onChange(this, [this] { refresh(); }, Change::Players);
    connect(&library, &LibraryModel::changed, this, &ResultCard::refresh);
    connect(&workspaces, &Workspaces::changed, this, &ResultCard::refresh);
    refresh();
}

void ResultCard::addButtons(QBoxLayout& column)
{
    const auto choice = [this](QAction* action, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(action->objectName() + "Choice");
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        button->setFocusPolicy(Qt::TabFocus);
        // With this, Enter presses the button that has the focus.
        button->setAutoDefault(true);
        button->setEnabled(action->isEnabled());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return m_buttons.emplace_back(button);
    };
    m_next = choice(m_actions.nextLevel, tr("Next Level"));
    m_rematch = choice(m_actions.rematch, {});
    setRole(m_next, "primary");
    m_share = choice(m_actions.share, tr("Copy Result"));
    m_tryAgain = choice(m_review.tryAgain, tr("Find the Way Out"));
    column.addSpacing(4);
    column.addLayout(rowOf({m_next, m_rematch}));
    column.addLayout(rowOf({m_share, m_tryAgain, choice(m_actions.review, tr("Review")),
                            choice(m_actions.newGame, tr("New Game"))}));
}

void ResultCard::chooseMainButton()
{
    const Replay& replay = m_session->replay();
    const bool hasNext = m_actions.nextLevel->isEnabled();
    m_next->setVisible(hasNext);
    m_share->setVisible(m_actions.share->isEnabled());

    const QString again =
        replay.info.firstTo > 0 && !replay.matchWinner() ? tr("Next Round") : tr("Rematch");
    m_rematch->setText(replay.isLevel() || replay.info.players.count() == 1 ? tr("Restart")
                                                                            : again);
    setRole(m_rematch, hasNext ? "" : "primary");
}

void ResultCard::pressChoice()
{
    const auto choice = std::ranges::find_if(m_buttons, &QWidget::hasFocus);
    QPushButton* usual = m_next->isVisible() ? m_next : m_rematch;
    (choice != m_buttons.end() ? *choice : usual)->click();
}

void ResultCard::moveChoice(int by)
{
    std::vector<QPushButton*> buttons;
    std::ranges::copy_if(m_buttons, std::back_inserter(buttons), [](const QWidget* button) {
        return button->isVisible() && button->isEnabled();
    });
    const auto count = std::ssize(buttons);
    // A push that came too late to avoid the crash must not move the choice.
    if (m_shownFor.hasExpired(500)) {
        buttons[((std::ranges::find_if(buttons, &QWidget::hasFocus) - buttons.begin()) % count +
                 by + count) %
                count]
            ->setFocus(Qt::TabFocusReason);
    }
}

bool ResultCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (const auto* key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && isVisible() &&
        (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        pressChoice();
        return true;
    }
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
    const Placing placing = placingOf(session, m_library);
    QStringList lines{figures(placing.game), ranking(placing), rounds()};
    lines.removeAll(QString());
    m_score->setText(lines.join('\n'));
    m_stars->setText(starsText(placing.game.stars()));
    m_stars->setVisible(placing.game.stars() > 0);
    m_record->setVisible(placing.isRecord());
    chooseMainButton();
    m_lesson->setText(lesson());
    m_lesson->setVisible(!m_lesson->text().isEmpty());
    m_tryAgain->setVisible(!m_lesson->text().isEmpty() && m_review.tryAgain->isEnabled());
    ensurePolished();
    layout()->activate();
    resize(width(), heightForWidth(width()));
    const Position& position = m_session->position();
    const auto fallen = casualties();
    const bool crashIsHigh = !fallen.empty() && position.snakes[fallen.front()].body.head().y >=
                                                    position.grid.height / 2;
    const int top = m_board.height() * (crashIsHigh ? 3 : 1) / 4 - height() / 2;
    move((m_board.width() - width()) / 2, std::max(0, std::min(top, m_board.height() - height())));
    if (isHidden()) {
        m_shownFor.start();
    }
    show();
}

QString ResultCard::headline() const
{
    const auto outcome = m_session->replay().outcome();
    if (!outcome) {
        return m_session->isRemote() ? tr("The round was stopped") : tr("You are out");
    }
    if (const auto people = m_session->people();
        m_session->isRemote() && !people.empty() && outcome->winner != people.front()) {
        const auto& out = m_session->position().snakes[people.front()].elimination;
        if (outcome->winner || (out && out->turn < m_session->turn())) {
            return tr("You lost. %1.").arg(translated(describeOutcome(m_session->replay())));
        }
    }
    if (const auto winner = m_session->replay().matchWinner();
        winner && m_session->replay().info.firstTo > 1) {
        return m_session->people() == std::vector{*winner}
                   ? tr("You won the match!")
                   : tr("%1 won the match").arg(toQString(m_session->replay().nameOf(*winner)));
    }
    if (outcome->winner && m_session->people() == std::vector{*outcome->winner}) {
        return m_session->line().rules().goal > 0 && m_session->replay().isLevel()
                   ? tr("Level cleared!")
                   : tr("You won!");
    }
    return translated(describeOutcome(m_session->replay()));
}

QString ResultCard::story() const
{
    const Replay& replay = m_session->replay();
    const auto outcome = outcomeOf(replay.line().last(), replay.rules());
    QStringList lines;
    for (const SnakeId id : casualties()) {
        lines << tr("%1 %2.").arg(toQString(replay.nameOf(id)),
                                  translated(describeDeath(replay, replay.line().last(), id)));
    }
    return lines.isEmpty() && outcome && outcome->reason == Outcome::Reason::FullBoard
               ? tr("The board is full.")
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

QString ResultCard::figures(const GameSummary& game) const
{
    const Replay& replay = m_session->replay();
    const Rules& rules = replay.rules();
    const auto seconds = std::chrono::round<std::chrono::seconds>(replay.playingTime()).count();
    QStringList parts;
    if (rules.feeding != Feeding::None && !m_session->isRemote()) {
        parts << (rules.goal > 0 ? tr("Apples %1 of %2").arg(game.apples).arg(rules.goal)
                                 : tr("Apples %1").arg(game.apples));
    }
    parts << tr("Time %1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    if (isRace(rules)) {
        const QString turns = translated(turnsText(game.turns));
        parts << (game.par > 0 ? tr("%1, par %2").arg(turns).arg(game.par) : turns);
    } else if (rules.scoring != Scoring::Rounds && !m_session->isRemote()) {
        parts << tr("Score %1").arg(game.score);
    }
    return parts.join("  ·  ");
}

QString ResultCard::ranking(const Placing& placing) const
{
    if (placing.game.isPractice || placing.game.isSabotaged) {
        return placing.game.isPractice ? tr("Practice does not count")
                                       : tr("A broken game does not count");
    }
    QStringList parts;
    if (placing.place > 0 && placing.count > 1 &&
        (placing.game.table.firstTo == 0 || placing.game.hasWon)) {
        parts << tr("Rank %1 of %2").arg(placing.place).arg(placing.count);
    }
    if (placing.best && !m_session->isRemote() && placing.game.table.firstTo == 0) {
        parts << (placing.isRecord() ? tr("Best before: %1") : tr("Best %1"))
                     .arg(GameList::figureOf(*placing.best));
    }
    return parts.join("  ·  ");
}

QString ResultCard::rounds() const
{
    const Replay& replay = m_session->replay();
    QStringList rounds;
    for (const SnakeId id : replay.info.players.ids()) {
        if (const int won = replay.roundsWon(replay.line().last(), id);
            (won > 0 || replay.info.firstTo > 1) && replay.info.players.count() > 1 &&
            replay.rules().goal == 0) {
            rounds << toQString(replay.nameOf(id)) + ' ' + QString::number(won);
        }
    }
    if (rounds.isEmpty()) {
        return {};
    }
    return replay.info.firstTo > 1
               ? tr("First to %1: %2").arg(QString::number(replay.info.firstTo), rounds.join(", "))
               : tr("Rounds won: %1").arg(rounds.join(", "));
}

} // namespace snakelab
