#include "ui/library/records_dialog.h"

#include "core/levels/campaign.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/library/game_list.h"
#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>

namespace snakelab {

namespace {

QWidget* figure(const char* name, const QString& value, const QString& meaning)
{
    auto* tile = new QFrame;
    setRole(tile, "note");
    QBoxLayout* column = columnIn(tile, 10, 0);
    column->addWidget(named(plainLabel(value, "title"), name), 0, Qt::AlignHCenter);
    column->addWidget(plainLabel(meaning, "muted"), 0, Qt::AlignHCenter);
    return tile;
}

QLayout* campaignGrid(const Records& records)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    const int rows = static_cast<int>(records.campaign.size() + 1) / 2;
    for (int place = 0; place < std::ssize(records.campaign); ++place) {
        const Records::Level& level = records.campaign[place];
        const int left = place / rows * 3;
        grid->addWidget(plainLabel(QString("%1. %2").arg(place + 1).arg(
                                       translated(titleOf(campaign()[place].rules.level))),
                                   level.isOpen ? nullptr : "muted"),
                        place % rows, left);
        grid->addWidget(plainLabel(starsText(level.stars), level.stars > 0 ? "star" : "muted"),
                        place % rows, left + 1);
        grid->addWidget(
            plainLabel(level.turns > 0 ? translated(turnsText(level.turns)) : QString(), "muted"),
            place % rows, left + 2);
        grid->setColumnStretch(left + 2, 1);
    }
    return grid;
}

} // namespace

RecordsDialog::RecordsDialog(QWidget* parent, const LibraryModel& library) : QDialog(parent)
{
    setWindowTitle(tr("Records"));
    resize(720, 600);
    const Records records = library.records();
    auto* page = new QWidget;
    QBoxLayout* column = columnIn(page, 0, 8);
    column->addLayout(rowOf(
        {figure("stars", QString("%1 / %2").arg(records.stars()).arg(3 * records.campaign.size()),
                tr("stars")),
         figure("streak", QString::number(records.streak), tr("days in a row")),
         figure("longestStreak", QString::number(records.longestStreak), tr("longest streak")),
         figure("gamesPlayed", QString::number(records.games), tr("games")),
         figure("apples", QString::number(records.apples), tr("apples"))}));
    column->addWidget(plainLabel(tr("Best games"), "heading"));
    for (const GameSummary& best : records.bests) {
        column->addLayout(rowOf({plainLabel(GameList::describe(best.table)), nullptr,
                                 plainLabel(best.scorer, "muted"),
                                 plainLabel(GameList::figureOf(best), "heading")},
                                10));
    }
    if (records.bests.empty()) {
        column->addWidget(plainLabel(tr("Score in a game, and it is listed here."), "muted"));
    }
    column->addWidget(plainLabel(tr("Campaigns"), "heading"));
    column->addLayout(campaignGrid(records));
    column->addStretch();

    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QBoxLayout* whole = columnIn(this, 14, 8);
    whole->addWidget(area);
    whole->addWidget(buttons);
}

} // namespace snakelab
