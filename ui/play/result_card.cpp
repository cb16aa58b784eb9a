#include "ui/play/result_card.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace snakelab {

ResultCard::ResultCard(Studio& studio, BoardView& board, const PlayActions& actions)
    : QFrame(&board), m_studio(studio), m_board(board),
      m_headline(named(wrappedLabel({}, "title"), "headline")),
      m_story(named(wrappedLabel(), "story")),
      m_score(named(wrappedLabel({}, "muted"), "finalScore"))
{
    setObjectName("resultCard");
    setFixedWidth(400);
    QBoxLayout* column = columnIn(this, 16);
    for (QLabel* label : {m_headline, m_story, m_score}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    QBoxLayout* buttons = rowOf({});
    for (const auto& [action, text] : {std::pair(actions.rematch, tr("Rematch")),
                                       {actions.review, tr("Review")},
                                       {actions.rewind, tr("Rewind")}}) {
        auto* button = new QPushButton(
            tr("%1  (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        button->setObjectName(action->objectName() + "Choice");
        button->setProperty("role", action == actions.rematch ? "primary" : "");
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(action->isEnabled());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        buttons->addWidget(button);
    }
    column->addSpacing(4);
    column->addLayout(buttons);

    board.installEventFilter(this);
    connect(&studio.transport, &Transport::changed, this, &ResultCard::refresh);
    connect(&studio.document, &Document::playheadMoved, this, &ResultCard::refresh);
    connect(&studio.shelf, &Shelf::changed, this, &ResultCard::refresh);
    connect(&studio, &Studio::workspaceChanged, this, &ResultCard::refresh);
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
    for (const auto& [turn, id] : m_studio.document.line().eliminations()) {
        if (turn == m_studio.document.turn()) {
            ids.push_back(id);
        }
    }
    return ids;
}

void ResultCard::refresh()
{
    const LiveGame& live = m_studio.live;
    const auto isPerson = [&live](SnakeId id) { return std::ranges::count(live.people(), id) > 0; };
    if (!live.exists() || !m_studio.transport.isPaused() || !m_studio.document.isAtEnd() ||
        m_studio.workspace() != Workspace::Play ||
        (live.goesOn() &&
         (live.hasLivingPerson() || std::ranges::none_of(casualties(), isPerson)))) {
        hide();
        return;
    }
    m_headline->setText(headline());
    m_story->setText(story());
    m_story->setVisible(!m_story->text().isEmpty());
    m_score->setText(score());
    ensurePolished();
    resize(width(), heightForWidth(width()));
    const Position& position = m_studio.document.position();
    const auto fallen = casualties();
    const bool crashIsHigh = !fallen.empty() && position.snakes[fallen.front()].body.head().y >=
                                                    position.grid.height / 2;
    const int top = m_board.height() * (crashIsHigh ? 3 : 1) / 4 - height() / 2;
    move((m_board.width() - width()) / 2, std::max(0, std::min(top, m_board.height() - height())));
    show();
}

QString ResultCard::headline() const
{
    const auto ending = m_studio.replay().ending();
    if (!ending) {
        return m_studio.live.isMirror() ? tr("The round was stopped") : tr("You are out");
    }
    if (const auto people = m_studio.live.people();
        m_studio.live.isMirror() && !people.empty() && ending->winner != people.front()) {
        const auto& out = m_studio.document.position().snakes[people.front()].elimination;
        if (ending->winner || (out && out->turn < m_studio.document.turn())) {
            return tr("You lost. %1.").arg(translated(describeEnding(m_studio.replay())));
        }
    }
    return ending->winner && m_studio.live.people() == std::vector{*ending->winner}
               ? tr("You won!")
               : translated(describeEnding(m_studio.replay()));
}

QString ResultCard::story() const
{
    const Replay& replay = m_studio.replay();
    QStringList lines;
    for (const SnakeId id : casualties()) {
        const Snake& snake = replay.line.last().snakes[id];

        lines << tr("%1 %2 at %3.")
                     .arg(toQString(replay.nameOf(id)),
                          translated(describe(replay, *snake.elimination)),
                          toQString(coordinatesOf(crashCellOf(snake, replay.rules().grid))));
    }
    return lines.isEmpty() && replay.ending() ? tr("The board is full.")
                                              : lines.mid(0, 4).join('\n');
}

QString ResultCard::score() const
{
    const Replay& replay = m_studio.replay();
    const GameSummary summary = summarise(replay);
    QStringList parts;
    const bool isRoomRound = m_studio.live.isMirror();
    if (replay.rules().scoring != Scoring::Rounds && !isRoomRound) {
        parts << tr("Score %1").arg(summary.score);
    }
    const auto best = m_studio.shelf.best(summary.table, m_studio.live.recordingPath());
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
        if (const int won = replay.roundsWon(replay.line.last(), id);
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
