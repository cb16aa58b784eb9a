#include "ui/play/front_door.h"

#include "core/levels/campaign.h"
#include "core/platform/translation.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

namespace snakelab {

FrontDoor::FrontDoor(const ActiveSession& session, const PlaybackController& playback,
                     Workspaces& workspaces, const LibraryModel& library,
                     const Preferences& preferences, const PlayActions& actions)
    : m_library(library), m_preferences(preferences),
      m_list(named(new QListWidget, "frontDoor", tr("More to play")))
{
    new DetailDelegate(preferences, m_list, 0);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setIconSize({20, 20});
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMouseTracking(true);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->setMinimumHeight(1);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    columnIn(this, 0, 0)->addWidget(m_list);
    // The rows are in the order in which `refresh` adds them.
    const std::array<std::function<void()>, 5> choices{
        [&actions] { actions.continueCampaign->trigger(); },
        [&actions] { actions.daily->trigger(); },
        [&workspaces] { workspaces.setCurrent(Workspace::Puzzles); },
        [&actions] { actions.newGame->trigger(); },
        [&workspaces] { workspaces.setCurrent(Workspace::Workbench); }};
    onRowChosen(m_list, [choices](int row) { choices[row](); });

    const auto offer = [this, &session, &playback, &workspaces] {
        setVisible(workspaces.current() == Workspace::Play && playback.isPaused() &&
                   !session->isRemote() &&
                   (session->isFresh() || !session->hasLivingPerson() || !session->isLive()));
    };
    connect(&playback, &PlaybackController::changed, this, offer);
    connect(&session, &ActiveSession::switched, this, offer);
    connect(&workspaces, &Workspaces::changed, this, offer);
    QMetaObject::invokeMethod(this, offer, Qt::QueuedConnection);
    refreshOn(library, &LibraryModel::changed);
    refreshOn(preferences, &Preferences::themeChanged);
}

void FrontDoor::refresh()
{
    const Records records = m_library.records();
    const int next = nextLevelOf(records, m_preferences);
    auto addRow = [this, row = 0](const char* icon, const QString& title, const QString& detail,
                                  const QString& aside = {}) mutable {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setIcon(themedIcon(icon, m_preferences.theme().accent));
        item->setText(title);
        item->setData(DetailDelegate::DetailRole, detail);
        item->setData(DetailDelegate::AsideRole, aside + "  ›");
        ++row;
    };

    addRow("star", tr("Campaign"),
           QString("%1. %2").arg(next + 1).arg(translated(titleOf(campaign()[next].rules.level))),
           records.stars() > 0 ? QString("★ %1").arg(records.stars()) : QString());
    addRow("food", tr("Today’s Board"),
           records.streak > 0 ? tr("Days in a row: %1").arg(records.streak)
                              : tr("The same for everyone"),
           records.today.stars > 0 ? starsText(records.today.stars) : QString());
    addRow("check", tr("Puzzles"), tr("Find the one right move"));
    addRow("new", tr("More Games"), tr("Twists, mazes, races, rivals"));
    addRow("draw-snake", tr("For Bot Authors"), tr("Test your Battlesnake"));
}

} // namespace snakelab
