#include "ui/library/library_panel.h"

#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace snakelab {

LibraryPanel::LibraryPanel(ActiveSession& session, PlaybackController& playback,
                           LibraryModel& library, Preferences& preferences)
    : m_session(session), m_playback(playback), m_library(library),
      m_tabs(named(new QTabBar, "libraryTabs", tr("Library"))),
      m_search(named(new QLineEdit, "search", tr("Search"))),
      m_favouritesOnly(makeToggle(
          this, "favouritesOnly", tr("Favourites Only"), {}, [this](bool) { refresh(); }, "star")),
      m_filters(new QWidget),
      m_tableChoice(named(new QComboBox, "scoreTable", tr("Mode, board and speed"))),
      m_games(new GameList(this, library, preferences)),
      m_list(named(new QListView, "games", tr("Games"))), m_empty(wrappedLabel({}, "muted"))
{
    m_tabs->addTab(tr("Games"));
    m_tabs->addTab(tr("High Scores"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_filters->setLayout(rowOf({m_search, buttonFor(m_favouritesOnly)}, 2));
    m_tableChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setModel(m_games);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize(GameList::thumbnailSize);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    new DetailDelegate(preferences, m_list, 2);
    m_empty->setContentsMargins(8, 8, 8, 8);
    QBoxLayout* column = columnIn(this, 6);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_tabs, m_filters, m_tableChoice, m_empty, m_list}) {
        column->addWidget(widget);
    }
    addEntryActions();

    const auto choose = [this](const QModelIndex& index) {
        // A stray click must not end someone's game.
        if (m_playback.isPersonPlaying()) {
            m_playback.pause();
        } else {
            // It is a copy, because the list may be filled anew while the signal is handled.
            const QString path = m_games->entryAt(index)->path;
            emit chosen(path, index.data(Qt::EditRole).toString());
        }
    };
    connect(m_list, &QListView::clicked, this, choose);
    connect(m_list, &QListView::activated, this, choose);
    connect(m_tabs, &QTabBar::currentChanged, this, &LibraryPanel::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::refresh);
    connect(m_tableChoice, &QComboBox::activated, this, [this](int index) {
        m_table = m_tables[index];
        refresh();
    });
    refreshOn(library, &LibraryModel::changed);
    connect(&session, &ActiveSession::sourceStarted, this,
            [this] { m_table = scoreTableOf(m_session->replay()); });
    refreshOn(session, &ActiveSession::sourceStarted);
}

void LibraryPanel::addEntryActions()
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& key,
                            const std::function<void(const QString&)>& run) {
        QAction* action = makeAction(m_list, name, text, {key}, [this, run] {
            run(QString(m_games->entryAt(m_list->currentIndex())->path));
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        const auto enable = [this, action] {
            const LibraryEntry* entry = m_games->entryAt(m_list->currentIndex());
            action->setEnabled(entry != nullptr && !entry->isSample);
        };
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, action, enable);
        connect(m_games, &QAbstractItemModel::modelReset, action, enable);
        return action;
    };
    QAction* favourite =
        add("favourite", tr("Favourite"), Qt::CTRL | Qt::Key_D, [this](const QString& path) {
            m_library.relabel(path, [](Label& label) { label.isFavourite = !label.isFavourite; });
        });
    QAction* rename = add("rename", tr("Rename"), Qt::Key_F2, [this](const QString& path) {
        m_tabs->setCurrentIndex(0);
        m_list->edit(m_games->indexOf(path));
    });
    QAction* trash = add("trash", tr("Move to Trash"), Qt::Key_Delete,
                         [this](const QString& path) { m_library.moveToTrash(path); });
    trash->setIconText(tr("Trash"));
    static_cast<QBoxLayout*>(layout())->addLayout(textButtons({favourite, rename, trash}));
}

void LibraryPanel::showHighScores()
{
    m_table = scoreTableOf(m_session->replay());
    m_tabs->setCurrentIndex(1);
    refresh();
}

void LibraryPanel::showEvent(QShowEvent* event)
{
    // Another running copy may have added games.
    m_library.refresh();
    Panel::showEvent(event);
}

void LibraryPanel::refreshTables()
{
    m_tables.clear();
    m_tableChoice->clear();
    for (const LibraryEntry& entry : m_library.entries()) {
        if (entry.summary.countsForHighScore() &&
            std::ranges::find(m_tables, entry.summary.table) == m_tables.end()) {
            m_tables.push_back(entry.summary.table);
            m_tableChoice->addItem(GameList::describe(entry.summary.table));
        }
    }
    // The table of the game that is being played is there before it has a score.
    if (m_table && !m_session->people().empty() &&
        std::ranges::find(m_tables, m_table) == m_tables.end()) {
        m_tables.push_back(*m_table);
        m_tableChoice->addItem(GameList::describe(*m_table));
    }
    const auto chosenTable = std::ranges::find(m_tables, m_table);
    m_tableChoice->setCurrentIndex(
        chosenTable == m_tables.end() ? 0 : static_cast<int>(chosenTable - m_tables.begin()));
}

void LibraryPanel::refresh()
{
    const bool showsScores = m_tabs->currentIndex() == 1;
    const LibraryEntry* current = m_games->entryAt(m_list->currentIndex());
    const QString currentPath = current != nullptr ? current->path : QString();
    std::vector<LibraryEntry> entries;
    if (showsScores) {
        refreshTables();
        entries = m_tables.empty()
                      ? entries
                      : highScores(m_library.entries(), m_tables[m_tableChoice->currentIndex()]);
    } else {
        const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
        std::ranges::copy_if(
            m_library.entries(), std::back_inserter(entries), [&](const LibraryEntry& entry) {
                return (entry.label.isFavourite || !m_favouritesOnly->isChecked()) &&
                       GameList::matches(entry, words);
            });
    }
    m_filters->setVisible(!showsScores);
    m_tableChoice->setVisible(showsScores && !m_tables.empty());
    m_empty->setText(showsScores ? tr("Score in a game, and it is listed here.")
                                 : tr("No game matches."));
    m_empty->setVisible(entries.empty());
    m_games->setEntries(std::move(entries), showsScores);
    if (const QModelIndex index = m_games->indexOf(currentPath); index != m_list->currentIndex()) {
        m_list->setCurrentIndex(index);
    }
}

} // namespace snakelab
