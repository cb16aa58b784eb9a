#include "ui/debugger/sets_panel.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/debugger/markings.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace snakelab {

namespace {

constexpr int setRowHeight = 21;

/// The sets of walls and twists are listed only in games that have them.
bool isListed(Overlay set, const Position& position, Twists twists)
{
    using enum Twist;
    // These are the twists that fill the sets, from that of walls on.
    constexpr std::array<Twists, 7> fillers{
        {{Keys, Statues}, {Keys}, {Keys}, {Poison}, {Flying}, {Statues}, {Swap, Pairs}}};
    const int index = static_cast<int>(set) - static_cast<int>(Overlay::Walls);
    return index < 0 || twists.hasAnyOf(fillers[index]) || !cellsOf(set, position, {}).empty();
}

/// The cells of a set in `position` that it does not have in `other`.
std::vector<Cell> onlyIn(Overlay set, const Position& position, const Position& other,
                         SnakeId snake)
{
    if (set == Overlay::SnakeSet || set == Overlay::VacantSet) {
        const auto member = set == Overlay::SnakeSet ? &Position::snakeSet : &Position::vacantSet;
        return (position.*member).without(other.*member);
    }
    const CellBag others(other.grid, cellsOf(set, other, snake));
    std::vector<Cell> cells = cellsOf(set, position, snake);
    std::erase_if(cells, [&](Cell cell) { return others.contains(cell); });
    return cells;
}

} // namespace

SetsPanel::SetsPanel(ActiveSession& session, Inspection& inspection, const GameStyle& style)
    : m_session(session), m_inspection(inspection), m_style(style),
      m_sum(named(wrappedLabel(), "sum")), m_sets(named(new QTreeWidget, "sets", tr("Sets"))),
      m_cells(new CellTable(this)), m_table(named(new QTableView, "cells", tr("Cells"))),
      m_keys(named(wrappedLabel({}, "muted"), "pendingKeys"))
{
    m_sets->setHeaderLabels({tr("Set"), tr("Cells"), tr("Entered"), tr("Exited")});
    m_sets->setRootIsDecorated(false);
    m_sets->setIconSize({14, 14});
    m_sets->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sets->header()->setStretchLastSection(false);
    m_sets->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_sets->header()->setFixedHeight(setRowHeight);

    for (int column = 1; column < 4; ++column) {
        m_sets->setColumnWidth(column, column == 1 ? 50 : 68);
    }
    for (std::size_t row = 0; row < listedSets.size(); ++row) {
        (new QTreeWidgetItem(m_sets))->setSizeHint(0, {1, setRowHeight});
    }
    m_sets->setCurrentItem(m_sets->topLevelItem(0));
    m_table->setModel(m_cells);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setMinimumHeight(40);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(setRowHeight);
    m_table->verticalHeader()->setDefaultSectionSize(setRowHeight);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QBoxLayout* column = columnIn(this, 8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sum, m_sets, m_table, m_keys}) {
        column->addWidget(widget);
    }

    connect(m_sets, &QTreeWidget::currentItemChanged, this, &SetsPanel::refresh);
    connect(m_sets, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!m_isRefreshing) {
            m_inspection.setShown(listedSets[m_sets->indexOfTopLevelItem(item)],
                                  item->checkState(0) == Qt::Checked);
        }
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isRefreshing) {
            return;
        }
        std::vector<Cell> cells;
        for (const QModelIndex& index : m_table->selectionModel()->selectedIndexes()) {
            if (const auto cell = m_cells->cellAt(index)) {
                cells.push_back(*cell);
            }
        }
        m_inspection.selectCells(std::move(cells));
    });
    connect(&inspection, &Inspection::cellPicked, this, &SetsPanel::reveal);
    refreshOn(inspection, &Inspection::changed);
    refreshOn(session, &ActiveSession::keysChanged, &ActiveSession::sourceStarted);
    refreshOn(style, &GameStyle::changed);
}

void SetsPanel::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    int rows = 1;
    for (const Overlay set : listedSets) {
        const bool isShown =
            isListed(set, m_inspection.shownPosition(), m_session->replay().rules().twists);
        m_sets->topLevelItem(static_cast<int>(set))->setHidden(!isShown);
        rows += isShown ? 1 : 0;
    }
    m_sets->setFixedHeight(rows * setRowHeight + 2);
    refreshSum();
    for (const Overlay set : listedSets) {
        refreshSet(set);
    }
    showSelection();
    refreshKeys();
}

void SetsPanel::refreshSum()
{
    const Position& position = m_inspection.shownPosition();
    const int walls = position.terrain.builtCells().size();
    const int sum = position.snakeSet.size() + position.vacantSet.size() + walls;
    const QString terms =
        tr("snake %1 + vacant %2").arg(position.snakeSet.size()).arg(position.vacantSet.size());
    m_sum->setText((sum == position.grid.area() ? tr("%1 = %2 cells") : tr("%1 ≠ %2 cells"))
                       .arg(walls > 0 ? tr("%1 + wall %2").arg(terms).arg(walls) : terms)
                       .arg(position.grid.area()));
    setRole(m_sum, sum == position.grid.area() ? "heading" : "violation");
}

void SetsPanel::refreshSet(Overlay set)
{
    const Inspection& inspection = m_inspection;
    const Theme& theme = m_style.theme();
    const Position& now = inspection.shownPosition();
    const Position& before = inspection.shownBefore() != nullptr ? *inspection.shownBefore() : now;
    const SnakeId snake = inspection.selectedSnake();
    std::vector<Cell> cells = cellsOf(set, now, snake);
    std::array changes{onlyIn(set, now, before, snake), onlyIn(set, before, now, snake)};

    QTreeWidgetItem* item = m_sets->topLevelItem(static_cast<int>(set));
    const QStringList names{tr("Snake"),
                            tr("Vacant"),
                            tr("Food"),
                            tr("Hazards"),
                            tr("Body: %1").arg(toQString(m_session->replay().nameOf(snake))),
                            tr("Wall"),
                            tr("Locks"),
                            tr("Keys"),
                            tr("Bad apples"),
                            tr("Flying"),
                            tr("Stones"),
                            tr("Resting heads")};
    item->setText(0, names[static_cast<int>(set)]);
    item->setToolTip(0, tr("The box tints these cells on the board."));
    item->setIcon(0, themedIcon("swatch", blended(theme.cell, tintOf(set, theme),
                                                  set == Overlay::VacantSet ? 0.4 : 0.8)));
    item->setCheckState(0, inspection.shows(set) ? Qt::Checked : Qt::Unchecked);
    item->setText(1, QString::number(cells.size()));
    for (int side = 0; side < 2; ++side) {
        const QString list = toQString(listOf(changes[side]));
        item->setText(2 + side,
                      changes[side].size() > 1 ? tr("%1 cells").arg(changes[side].size()) : list);
        item->setToolTip(2 + side, list);
    }
    if (item == m_sets->currentItem()) {
        m_cells->setCells(std::move(cells), std::move(changes[0]), translucent(theme.accent, 0.25));
    }
}

void SetsPanel::showSelection()
{
    // Each cell is looked for in the list, so a huge selection is left as the list itself made it.
    constexpr std::size_t mostLookedUp = 200;
    const auto& cells = m_inspection.selectedCells();
    if (cells.size() <= mostLookedUp) {
        QItemSelection selection;
        for (const Cell cell : cells) {
            selection.select(m_cells->indexOf(cell), m_cells->indexOf(cell));
        }
        m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
}

void SetsPanel::reveal(Cell cell)
{
    refresh();
    if (!m_cells->indexOf(cell).isValid()) {
        const Position& position = m_inspection.shownPosition();
        Overlay set = position.snakeSet.contains(cell) ? Overlay::SnakeSet : Overlay::VacantSet;
        if (position.hasMealAt(cell)) {
            set = Overlay::FoodSet;
        } else if (position.terrain.isBuiltOn(cell)) {
            set = Overlay::Walls;
        }
        m_sets->setCurrentItem(m_sets->topLevelItem(static_cast<int>(set)));
    }
    m_table->scrollTo(m_cells->indexOf(cell));
}

void SetsPanel::refreshKeys()
{
    QStringList queues;
    for (const SnakeId id : m_session->people()) {
        QStringList keys;
        for (const Direction direction : m_session->source()->pendingKeys(id)) {
            keys << translated(describe(direction));
        }
        queues << tr("Keys waiting for %1: %2")
                      .arg(toQString(m_session->replay().nameOf(id)),
                           keys.isEmpty() ? tr("none") : keys.join(", "));
    }
    m_keys->setText(queues.join('\n'));
    m_keys->setVisible(!queues.isEmpty());
}

} // namespace snakelab
