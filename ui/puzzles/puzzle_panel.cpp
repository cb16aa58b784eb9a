#include "ui/puzzles/puzzle_panel.h"

#include "core/platform/translation.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QShortcut>

namespace snakelab {

PuzzlePanel::PuzzlePanel(PuzzleBoard& board, PuzzleChooser& chooser, const Preferences& preferences)
    : m_board(board), m_chooser(chooser),
      m_ways(named(new QTabBar, "puzzleWays", tr("Way to play"))),
      m_theme(named(new QComboBox, "puzzleTheme", tr("Theme"))),
      m_headline(named(wrappedLabel({}, "title"), "puzzleHeadline")),
      m_story(named(wrappedLabel(), "puzzleStory")),
      m_facts(named(wrappedLabel({}, "muted"), "puzzleFacts")),
      m_standing(named(wrappedLabel({}, "heading"), "puzzleStanding")),
      m_hint(button("puzzleHint", {Qt::Key_H}, [&board] { board.hint(); })),
      m_takeBack(button("takeBack", {Qt::Key_Backspace}, [&board] { board.takeBack(); })),
      m_analyse(button("analysePuzzle", {}, [&board] { board.analyse(); })),
      m_next(button("nextPuzzle", {}, [&board] { board.goOn(); })),
      m_chart(new RatingChart(preferences))
{
    for (const QString& title : {tr("Rated"), tr("Daily"), tr("Streak"), tr("My Mistakes")}) {
        m_ways->addTab(title);
    }
    m_ways->setDrawBase(false);
    m_ways->setFocusPolicy(Qt::TabFocus);
    m_theme->setFocusPolicy(Qt::TabFocus);
    m_theme->addItem(tr("All themes"));
    for (const PuzzleTheme theme : puzzleThemeNames.values()) {
        m_theme->addItem(translated(titleOf(theme)));
    }
    m_theme->setMaxVisibleItems(m_theme->count());
    m_takeBack->setText(tr("Try Again"));
    m_analyse->setText(tr("Analyse"));
    m_story->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_story->setAlignment(Qt::AlignTop);
    QBoxLayout* column = columnIn(this, 10, 8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ways, m_theme, m_headline, m_story}) {
        column->addWidget(widget);
    }
    column->addLayout(rowOf({m_hint, m_takeBack, m_analyse}));
    column->addWidget(m_next);
    column->addWidget(m_facts);
    column->addStretch();
    column->addWidget(m_standing);
    column->addWidget(m_chart, 1);

    // Enter never skips a puzzle that is still open.
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setAutoRepeat(false);
    connect(enter, &QShortcut::activated, this, [this] {
        if (auto* focused = qobject_cast<QPushButton*>(window()->focusWidget())) {
            focused->click();
        } else if (m_board.shown() != nullptr) {
            m_board.shown()->attempt->isSolved() ? m_board.goOn() : m_board.takeBack();
        }
    });
    connect(m_ways, &QTabBar::currentChanged, this,
            [&board](int index) { board.start(static_cast<PuzzleWay>(index)); });
    connect(m_theme, &QComboBox::activated, this, [this](int index) {
        m_chooser.theme =
            index > 0 ? std::optional(static_cast<PuzzleTheme>(index - 1)) : std::nullopt;
        m_board.start(PuzzleWay::Rated);
    });
    refreshOn(board, &ViewLayer::changed);
}

QPushButton* PuzzlePanel::button(const char* name, const QList<QKeySequence>& keys,
                                 const std::function<void()>& run)
{
    QPushButton* made = pushButton(name, {}, run);
    made->setFocusPolicy(Qt::TabFocus);
    for (const QKeySequence& key : keys) {
        made->setToolTip(key.toString(QKeySequence::NativeText));
        connect(new QShortcut(key, made), &QShortcut::activated, made, &QPushButton::click);
    }
    return made;
}

QString PuzzlePanel::headlineOf(const OpenPuzzle& puzzle)
{
    if (puzzle.attempt->isSolved()) {
        return puzzle.result == PuzzleResult::Kind::Solved ? tr("Solved!") : tr("That’s it");
    }
    if (!puzzle.mistake.isEmpty()) {
        return tr("Not that one");
    }
    if (puzzle.attempt->movesMade() > 0) {
        return tr("Right. Keep going");
    }
    return std::array{tr("Find the win"), tr("Find the way out"),
                      tr("Find a better move")}[static_cast<std::size_t>(puzzle.puzzle.task)];
}

QString PuzzlePanel::storyOf(const OpenPuzzle& puzzle)
{
    const PuzzleAttempt& attempt = *puzzle.attempt;
    const Replay& game = attempt.game();
    const Puzzle::Task task = puzzle.puzzle.task;
    if (!puzzle.mistake.isEmpty()) {
        return translated(puzzle.mistake);
    }
    if (attempt.isSolved()) {
        return std::array{tr("Your rival had no way out."), tr("You have got away."),
                          tr("The engine finds no fault with that move.")}[static_cast<std::size_t>(
            winnerOf(game.outcome()) == attempt.you() && game.info.players.count() > 1
                ? Puzzle::Task::Win
                : task)];
    }
    QStringList sentences{
        tr("You are %1, with the marked head.").arg(toQString(game.nameOf(attempt.you())))};
    if (puzzle.hints > 0) {
        QStringList ideas;
        for (const PuzzleTheme theme : puzzle.puzzle.themes) {
            ideas << translated(titleOf(theme));
        }
        if (!ideas.isEmpty()) {
            sentences << tr("Think of: %1.").arg(ideas.join(", "));
        }
        sentences << (task == Puzzle::Task::Improve
                          ? tr("Play each move a few turns ahead in your mind.")
                          : (task == Puzzle::Task::Win ? tr("The turns to win: %1.")
                                                       : tr("The turns to look ahead: %1."))
                                .arg(puzzle.puzzle.depth));
        return sentences.join(' ');
    }
    if (attempt.position().living().size() > 1) {
        sentences << tr("All snakes move at once, and if heads meet, only a longer snake lives.");
    } else if (task == Puzzle::Task::Escape) {
        sentences << (game.rules().fatalTail
                          ? tr("Your tail moves on as you do, but you may not follow it closely.")
                          : tr("Your tail moves on as you do."));
    }
    if (game.rules().growth == Growth::Constrictor) {
        sentences << tr("Here the tails never move.");
    }
    if (game.rules().grid.wraps) {
        sentences << tr("The edges wrap around.");
    }
    if (!attempt.position().hazards.isEmpty() && game.rules().hazardDamage > 0) {
        sentences << tr("A hazard takes %1 health.").arg(game.rules().hazardDamage);
    }
    return sentences.join(' ');
}

QString PuzzlePanel::factsOf(const OpenPuzzle& puzzle)
{
    if (!puzzle.attempt->isSolved()) {
        return {};
    }
    QStringList facts;
    if (puzzle.puzzle.rating > 0) {
        facts << tr("Rated %1").arg(puzzle.puzzle.rating);
    }
    for (const PuzzleTheme theme : puzzle.puzzle.themes) {
        facts << translated(titleOf(theme));
    }
    return facts.join("  ·  ");
}

QString PuzzlePanel::standing(const OpenPuzzle& puzzle) const
{
    const PuzzleProgress& progress = m_chooser.progress();
    switch (m_board.way().value_or(PuzzleWay::Mistakes)) {
    case PuzzleWay::Rated:
        return tr("Your rating: %1").arg(qRound(progress.glicko().rating)) +
               (puzzle.ratingChange != 0 ? QString::asprintf("  (%+d)", puzzle.ratingChange)
                                         : QString());
    case PuzzleWay::Daily: {
        const PuzzleResult* result = progress.resultOf(puzzle.puzzle.id, PuzzleWay::Daily);
        const bool isDone = result != nullptr && result->kind == PuzzleResult::Kind::Solved &&
                            result->time.toLocalTime().date() == QDate::currentDate();
        return isDone ? tr("You have solved today’s puzzle.")
                      : tr("Everyone gets this puzzle today.");
    }
    case PuzzleWay::Streak:
        if (puzzle.result && puzzle.result != PuzzleResult::Kind::Solved) {
            return tr("The streak has ended at %1. Your best is %2.")
                .arg(puzzle.endedStreak)
                .arg(progress.bestStreak());
        }
        return tr("In a row: %1. Your best is %2.")
            .arg(m_chooser.streak())
            .arg(progress.bestStreak());
    case PuzzleWay::Mistakes: break;
    }
    return m_board.way() ? tr("Mistakes still to get right: %1").arg(progress.openMistakes().size())
                         : QString();
}

QString PuzzlePanel::lackOfMistakes() const
{
    const auto open = m_chooser.progress().openMistakes();
    if (m_chooser.isSearching()) {
        return tr("The engine is looking through your games.");
    }
    if (open.empty()) {
        return tr(
            "When you lose a game by a move that looked safe, it comes back here as a puzzle.");
    }
    return tr("The next one comes back on %1.")
        .arg(QLocale().toString(
            std::max(open.front().first.toLocalTime().date(), QDate::currentDate()),
            QLocale::ShortFormat));
}

void PuzzlePanel::refresh()
{
    const OpenPuzzle* puzzle = m_board.shown();
    if (puzzle == nullptr) {
        return;
    }
    const std::optional<PuzzleWay> way = m_board.way();
    const bool waits = m_board.waitsForMistake();
    const bool isSolved = puzzle->attempt->isSolved();
    const bool isInStreak = way == PuzzleWay::Streak && !puzzle->result;
    const QSignalBlocker blocker(m_ways);
    m_ways->setVisible(way.has_value());
    m_ways->setCurrentIndex(static_cast<int>(way.value_or(PuzzleWay::Rated)));
    m_theme->setVisible(way == PuzzleWay::Rated);
    m_headline->setText(waits ? tr("No mistake is due") : headlineOf(*puzzle));
    m_story->setText(waits ? lackOfMistakes() : storyOf(*puzzle));
    m_facts->setText(waits ? QString() : factsOf(*puzzle));
    m_standing->setText(standing(*puzzle));
    m_chart->setVisible(way == PuzzleWay::Rated);
    m_chart->setRatings(m_chooser.progress().ratings());
    m_hint->setText(puzzle->hints == 0 ? tr("Hint") : tr("Show Move"));
    m_hint->setEnabled(!waits && !isSolved && !isInStreak);
    m_takeBack->setEnabled(!waits && !puzzle->mistake.isEmpty());
    m_analyse->setEnabled(!waits && !isInStreak);
    m_next->setEnabled(!waits && !isInStreak);
    if (!way) {
        m_next->setText(tr("Back to the Review"));
    } else if (way == PuzzleWay::Streak &&
               puzzle->result.value_or(PuzzleResult::Kind::Solved) != PuzzleResult::Kind::Solved) {
        m_next->setText(tr("New Streak"));
    } else {
        m_next->setText(puzzle->result || isInStreak ? tr("Next Puzzle") : tr("Skip"));
    }
    setRole(m_next, isSolved && !waits ? "primary" : "");
}

} // namespace snakelab
