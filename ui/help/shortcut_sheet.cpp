#include "ui/help/shortcut_sheet.h"

#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace snakelab {

namespace {

QString nameOf(const QKeySequence& key)
{
    return key.toString(QKeySequence::NativeText);
}

void addShortcuts(QTreeWidgetItem* group, const QMenu& menu)
{
    for (const QAction* action : menu.actions()) {
        if (const auto* inner = action->menu()) {
            addShortcuts(group, *inner);
        } else if (!action->shortcut().isEmpty()) {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts().mid(0, 2)) {
                // Qt also binds keys that only old workstations had.
                if (key[0].key() < Qt::Key_F13) {
                    keys << nameOf(key);
                }
            }
            new QTreeWidgetItem(group, {plainTextOf(*action), keys.join("    ")});
        }
    }
}

} // namespace

ShortcutSheet::ShortcutSheet(QWidget* parent, const QMenuBar& menus, const KeyBindings& keys)
    : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(680, 580);
    auto* list = named(new QTreeWidget, "shortcuts", windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setItemsExpandable(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto group = [list](const QString& title, const QList<QStringList>& rows = {}) {
        auto* item = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        item->setFont(0, bold);
        for (const QStringList& row : rows) {
            new QTreeWidgetItem(item, row);
        }
        return item;
    };

    QTreeWidgetItem* steering = group(tr("Steering"));
    for (int person = 0; person < maxPeople; ++person) {
        new QTreeWidgetItem(steering, {tr("Person %1").arg(person + 1), keys.summaryOf(person)});
    }
    new QTreeWidgetItem(steering, {tr("Pause"), "P    " + tr("Esc")});
    for (const QAction* title : menus.actions()) {
        addShortcuts(group(plainTextOf(*title)), *title->menu());
    }
    group(tr("On the board"), {{tr("Select a cell"), tr("Shift+arrows")},
                               {tr("Use the editor’s tool on it"), tr("Enter")},
                               {tr("Drag on from it"), tr("Ctrl+Shift+arrows")}});
    group(tr("In the move grid"), {{tr("Set a move"), "U  D  L  R"},
                                   {tr("Insert Turns"), nameOf(Qt::Key_Insert)},
                                   {tr("Delete Turns"), nameOf(Qt::Key_Delete)}});
    group(tr("In the library"), {{tr("Favourite"), nameOf(Qt::CTRL | Qt::Key_D)},
                                 {tr("Rename"), "F2"},
                                 {tr("Move to Trash"), nameOf(Qt::Key_Delete)}});
    group(tr("Anywhere"),
          {{tr("Go to the next control"), tr("Tab")}, {tr("Go back to the board"), tr("Esc")}});
    list->expandAll();
    columnIn(this, 10)->addWidget(list);
}

} // namespace snakelab
