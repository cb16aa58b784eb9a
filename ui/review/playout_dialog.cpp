#include "ui/review/playout_dialog.h"

#include "core/engine/score.h"
#include "core/replay/wording.h"
#include "core/review/classifier.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QDialogButtonBox>

namespace snakelab {

PlayoutDialog::PlayoutDialog(QWidget* parent, const GameSession& session)
    : QDialog(parent), m_position(session.position()), m_rules(session.replay().rules()),
      m_snake(session.selectedSnake()), m_played(choiceIn(session.line(), m_position, m_snake)),
      m_table(named(new TextTable, "tallies", tr("Tallies")))
{
    setWindowTitle(tr("Play It Out"));
    setMinimumWidth(440);
    QBoxLayout* column = columnIn(this, 14, 8);
    column->addWidget(wrappedLabel(
        tr("%1 makes each move on turn %2, and the engine plays on for every snake, with new food each time.")
            .arg(toQString(session.replay().nameOf(m_snake)), QString::number(m_position.turn))));
    column->addWidget(m_table);
    column->addWidget(new JobBar(m_job));
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    showTallies();
    m_table->fitHeight();
    playRound();
}

void PlayoutDialog::playRound()
{
    const int round = m_tallies.front().games;
    const auto play = [position = m_position, rules = m_rules, id = m_snake,
                       round](const Progress& progress) {
        Tallies tallies;
        forEachInParallel(
            4, [&](double done) { return progress((round + done) / gamesPerMove); },
            [&](int move, const Progress& mayGoOn) {
                tallies[move] = playOutMove(position, rules, id, directions[move],
                                            static_cast<Seed>(round), mayGoOn);
            });
        return tallies;
    };
    m_job.start(tr("Playing"), play, [this](const Tallies& tallies) {
        for (std::size_t move = 0; move < tallies.size(); ++move) {
            m_tallies[move] += tallies[move];
        }
        showTallies();
        if (m_tallies.front().games < gamesPerMove) {
            playRound();
        }
    });
}

void PlayoutDialog::showTallies()
{
    TextTable::Rows rows{{Text::tr("Move"),
                          Text::tr("Alive after %1 {turn|turns}").arg(survivalTurns),
                          Text::tr("Won")}};
    for (const Direction move : directions) {
        const Tally& tally = m_tallies[static_cast<std::size_t>(move)];
        rows.push_back(
            {move == m_played ? Text::tr("%1 (played)").arg(describe(move)) : describe(move),
             Text::tr("%1 of %2").arg(tally.survived).arg(tally.games),
             Text::tr("%1 of %2").arg(tally.won).arg(tally.games)});
    }
    m_table->setRows(rows);
    m_table->setColumnHidden(2, !canBeWon(m_position, m_rules));
}

} // namespace snakelab
