#include "core/platform/languages.h"
#include "tests/ui/driver.h"
#include "ui/help/manual_window.h"

#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace snakelab;
using namespace snakelab::test;

class DesktopTest : public QObject {
    Q_OBJECT

    static constexpr std::array controlTypes{"QAbstractButton", "QAbstractSpinBox",  "QComboBox",
                                             "QLineEdit",       "QAbstractItemView", "QSlider",
                                             "QTabBar",         "QPlainTextEdit"};

    /// The controls in view that have no name for a screen reader, or that Tab does not reach.
    static QStringList faultsIn(QWidget& window)
    {
        QCoreApplication::processEvents();
        QStringList faults;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const auto isA = [](const QObject* object) {
                return std::ranges::any_of(
                    controlTypes, [&](const char* type) { return object->inherits(type); });
            };
            // The parts of a control, the menus' overflow and the on-screen arrow keys are left
            // out.
            if (!widget->isVisible() || !widget->isEnabled() || !isA(widget) ||
                isA(widget->parent()) || widget->objectName().startsWith("qt_") ||
                widget->parent()->objectName() == u"pad") {
                continue;
            }
            const QString label = widget->metaObject()->className() + (' ' + widget->objectName());
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                faults << label + " has no name";
            }
            if ((widget->focusPolicy() & Qt::TabFocus) == 0) {
                faults << label + " cannot be reached";
            }
        }
        return faults;
    }

private slots:
    void everyControlHasANameAndTakesTheFocus()
    {
        Driver ui;
        ui.open(fixture("standard-4.jsonl.gz"));
        QStringList faults;
        for (const char* workspace :
             {"playWorkspace", "reviewWorkspace", "debugWorkspace", "workbenchWorkspace"}) {
            ui.trigger(workspace);
            for (int tab = 0; tab < 4; ++tab) {
                for (QTabWidget* tabs : ui.window.findChildren<QTabWidget*>()) {
                    tabs->setCurrentIndex(tab);
                }
                faults << faultsIn(ui.window);
            }
        }
        for (const char* action :
             {"newGame", "hostGame", "joinGame", "keys", "exportGif", "openLink", "playOn",
              "saveTest", "addSnakeAtUrl", "arena", "shortcutSheet"}) {
            ui.state.session->seek(5);
            ui.trigger(action);
            QDialog& dialog = ui.dialog("QDialog");
            faults << faultsIn(dialog);
            dialog.reject();
        }
        ui.trigger("puzzlesWorkspace");
        faults << faultsIn(ui.window);
        ui.trigger("newLevel");
        ui.trigger("challenges");
        ui.trigger("manual");
        faults << faultsIn(ui.window);
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aControlReachedByTabKeepsItsKeysUntilEsc()
    {
        Driver ui;
        ui.open(fixture("standard-4.jsonl.gz"));
        auto& tabs = ui.find<QTabWidget>("editorTabs");
        for (int presses = 0; !tabs.tabBar()->hasFocus(); ++presses) {
            QVERIFY(presses < 60);
            ui.press(Qt::Key_Tab);
        }
        const Turn turn = ui.turn();
        ui.press(Qt::Key_Right);
        QCOMPARE(tabs.currentIndex(), 2);
        QCOMPARE(ui.turn(), turn);
        ui.press(Qt::Key_Escape);
        ui.press(Qt::Key_Right);
        QVERIFY(tabs.currentIndex() == 2 && ui.turn() == turn + 1);

        // That is the Board tab, with the food tool.
        const int food = ui.state.session->position().food.size();
        ui.press(Qt::Key_Up, Qt::ShiftModifier);
        ui.press(Qt::Key_Up, Qt::ShiftModifier);
        ui.press(Qt::Key_Return);
        ui.press(Qt::Key_Left, Qt::ShiftModifier | Qt::ControlModifier);
        const CellBag& now = ui.state.session->position().food;
        QVERIFY(now.size() == food + 2 && now.contains({5, 6}) && now.contains({4, 6}));
    }

    void theSheetListsEveryShortcutAndNoneIsTakenTwice()
    {
        Driver ui;
        ui.press(Qt::Key_F1, Qt::ControlModifier);
        auto& sheet = ui.find<QTreeWidget>("shortcuts", &ui.dialog("snakelab::ShortcutSheet"));
        QSet<QKeySequence> taken;
        for (const QAction* action : ui.window.actions()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            QVERIFY2(!sheet.findItems(key, Qt::MatchStartsWith | Qt::MatchRecursive, 1).isEmpty(),
                     qPrintable(key));
        }
        QVERIFY(taken.size() > 40);
    }

    void withReducedMotionNothingGlides()
    {
        Driver ui;
        ui.open(fixture("standard-4.jsonl.gz"));
        ui.trigger("reduceMotion");
        // In Review, a pause brings up the dots of the moves.
        ui.trigger("workbenchWorkspace");
        ui.state.playback.setSpeed(1);
        ui.press(Qt::Key_Space);
        QVERIFY(waitUntil([&] { return ui.turn() > 0; }));
        const QImage moving = ui.board().grab().toImage();
        ui.state.playback.pause();
        QCOMPARE(ui.board().grab().toImage(), moving);
    }

    void helpOpensTheManualAndEveryLinkInItLeadsSomewhere()
    {
        Driver ui;
        ui.press(Qt::Key_F1);
        VERIFY_CONTAINS(ui.find<QTextBrowser>("manualText").toPlainText(), "first steering key");
        auto& manual = *ui.window.findChild<ManualWindow*>();
        const QDir folder(sourcePath("resources/manual"));
        for (const QString& page : folder.entryList({"*.md"})) {
            VERIFY_CONTAINS(contentOf(sourcePath("README.md")), "resources/manual/" + page);
            for (const auto& link : QRegularExpression("\\]\\(([^)]+)\\)")
                                        .globalMatch(asText(contentOf(folder.filePath(page))))) {
                const QString target = link.captured(1);
                QVERIFY2(manual.follow(page), qPrintable(page));
                QVERIFY2(target.startsWith("images/") ? QFile::exists(":/manual/" + target)
                                                      : manual.follow(target),
                         qPrintable(page + ": " + target));
            }
        }
    }

    void theLanguageIsASettingAndQtSpeaksItToo()
    {
        for (const auto& [code, game, cancel] : {std::tuple("de", "Spiel", "Abbrechen"),
                                                 {"ja", "ゲーム", "キャンセル"},
                                                 {"system", "Game", "Cancel"}}) {
            Driver().trigger(code + QString("Language"));
            const Languages languages;
            Driver ui(Driver::Kept);
            VERIFY_CONTAINS(ui.window.menuBar()->actions().front()->text().remove('&'), game);
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), cancel);
            // Qt takes an Alt key that two menus share for neither.
            QSet<QKeySequence> keys;
            for (const QAction* title : ui.window.menuBar()->actions()) {
                keys << QKeySequence::mnemonic(title->text());
            }
            QCOMPARE(keys.size(), ui.window.menuBar()->actions().size());
        }
    }
};

SNAKELAB_TEST(DesktopTest)
#include "desktop_test.moc"
