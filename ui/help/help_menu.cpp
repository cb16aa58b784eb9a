#include "ui/help/help_menu.h"

#include "ui/help/manual_window.h"
#include "ui/help/shortcut_sheet.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace snakelab {

namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(snakelab::HelpMenu)
};

} // namespace

void fillHelpMenu(QMainWindow* window, Preferences& preferences, QMenu& menu)
{
    menu.addAction(makeAction(window, "manual", HelpMenu::tr("&Manual"), {Qt::Key_F1}, [window] {
        auto& manual = findOrCreateChild<ManualWindow>(window);
        manual.show();
        manual.activateWindow();
    }));
    menu.addAction(
        makeAction(window, "shortcutSheet", HelpMenu::tr("&Keyboard Shortcuts"),
                   {Qt::CTRL | Qt::Key_F1}, [window, &preferences] {
                       present(new ShortcutSheet(window, *window->menuBar(), preferences.keys()));
                   }));
    menu.addAction(makeAction(window, "about", HelpMenu::tr("&About Snakelab"), {}, [window] {
        present(new QMessageBox(
            QMessageBox::NoIcon, HelpMenu::tr("About Snakelab"),
            HelpMenu::tr(
                "Snakelab %1\nPlay, review, debug and export Snake games.\nThe German and Japanese texts are model-translated.")
                .arg(QCoreApplication::applicationVersion()),
            QMessageBox::Ok, window));
    }));
}

} // namespace snakelab
