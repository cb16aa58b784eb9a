#include "core/replay/verify.h"
#include "core/replay/wording.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace snakelab;
using namespace snakelab::test;

/// Fires random actions at the real window. Every address that it enters is its own, on loopback.
class MonkeyTest : public QObject {
    Q_OBJECT

    template <typename List>
    auto anyOf(const List& list)
    {
        return list[dice.below(int(list.size()))];
    }

    static bool isUsable(const QWidget* widget)
    {
        return widget->isVisible() && widget->isEnabled();
    }

    /// It does not wait for the window to be active, since a dialog may come up at any moment.
    static void press(Driver& ui, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        ui.window.activateWindow();
        QCoreApplication::processEvents();
        QTest::keyClick(ui.window.windowHandle(), key, modifiers);
    }

    void fillIn(QDialog& dialog)
    {
        for (const auto& [name, text] : {std::pair("snakeUrl", snake.address()),
                                         {"roomAddress", nowhere.address()},
                                         {"server", asText(nowhere.url())},
                                         {"link", "some-game"}}) {
            if (auto* field = dialog.findChild<QLineEdit*>(name)) {
                field->setText(text);
            }
        }
        for (const auto& [name, value] : {std::pair("port", 0), {"games", 2}}) {
            if (auto* field = dialog.findChild<QSpinBox*>(name)) {
                field->setValue(value);
            }
        }
        if (auto* modes = dialog.findChild<QAbstractItemView*>("modes")) {
            modes->setCurrentIndex(modes->model()->index(3 + dice.below(7), 0));
        }
    }

    void answer(Driver& ui, QDialog& dialog)
    {
        if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) {
            ui.chooseFile(chooser->acceptMode() == QFileDialog::AcceptSave
                              ? folder.filePath(QString::number(++saves))
                          : chooser->fileMode() == QFileDialog::Directory ? folder.path()
                                                                          : anyOf(games));
            return;
        }
        fillIn(dialog);
        auto buttons = dialog.findChildren<QPushButton*>();
        buttons.removeIf(std::not_fn(isUsable));
        buttons.isEmpty() || dice.below(8) == 0 ? dialog.reject() : anyOf(buttons)->click();
    }

    void trigger(Driver& ui)
    {
        for (QMenu* menu : ui.window.findChildren<QMenu*>()) {
            emit menu->aboutToShow();
        }
        QAction* action = anyOf(ui.window.findChildren<QAction*>());
        // A new theme or language restyles every widget, and the challenges are 140 games.
        const QString name = action->objectName();
        const bool isSlow =
            name.endsWith("Theme") || name.endsWith("Language") || name == "challenges";
        if (action->isEnabled() && action->isVisible() && (!isSlow || dice.below(20) == 0)) {
            action->trigger();
        }
    }

    void useMouse(Driver& ui)
    {
        QWidget* under = ui.window.childAt(dice.below(ui.window.width()),
                                           70 + dice.below(ui.window.height() - 70));
        // A button with a menu would wait for a choice.
        if (under == nullptr || under->size().isEmpty() || under->inherits("QToolButton") ||
            under->inherits("QComboBox")) {
            return;
        }
        const QPointer target = under;
        const auto point = [&] {
            return QPoint(dice.below(target->width()), dice.below(target->height()));
        };
        const QPoint from = point();
        const QPoint to = dice.below(2) == 0 ? from : point();
        QTest::mousePress(target, Qt::LeftButton,
                          dice.below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier, from);
        if (target && from != to) {
            QTest::mouseMove(target, to);
        }
        if (target) {
            QTest::mouseRelease(target, Qt::LeftButton, {}, to);
        }
    }

    void act(Driver& ui)
    {
        using namespace Qt;
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            answer(ui, *dialog);
        } else if (const int roll = dice.below(100); roll < 40) {
            trigger(ui);
        } else if (roll < 70) {
            ui.board().setFocus();
            press(ui, anyOf(std::array{Key_Up, Key_Down, Key_Left, Key_Right, Key_W, Key_A,
                                       Key_Space, Key_Period, Key_Period, Key_Comma, Key_Home,
                                       Key_End, Key_Q, Key_E}));
        } else if (roll < 75) {
            press(ui, Key_Z, ControlModifier | (dice.below(3) == 0 ? ShiftModifier : NoModifier));
        } else if (roll < 77) {
            ui.window.opener().openFile(anyOf(games));
        } else if (roll < 80) {
            ui.trigger(anyOf(std::array{"reviewWorkspace", "reviewWorkspace", "debugWorkspace",
                                        "workbenchWorkspace"}));
        } else {
            useMouse(ui);
        }
    }

    /// Only a fault or wrong rules that were asked for, or a position drawn by hand, may fail a
    /// check.
    static std::string faultIn(const Document& document)
    {
        const Line& line = document.line();
        if (document.position() != line.positionAt(document.turn())) {
            return "the playhead's position is not the line's";
        }
        const auto violations = checkTurn(line, document.before(), document.position());
        if (violations.empty() || asText(notesOf(document.replay())).contains("Read with") ||
            ((!document.replay().branch.isRecorded || !document.title().isEmpty()) &&
             !checkPosition(line.first(), line.rules()).empty())) {
            return {};
        }
        for (int row = 0; row <= line.rowOf(document.turn()); ++row) {
            if (line.record(line.turnOf(row)).correction) {
                return {};
            }
        }
        return document.title().toStdString() + ' ' + line.rules().mode + " from turn " +
               std::to_string(line.firstTurn()) + ", turn " + std::to_string(document.turn()) +
               ": " + describe(document.replay(), violations.front()).english();
    }

    Dice dice{Seed(qEnvironmentVariableIntValue("SNAKELAB_MONKEY_SEED")), 0, Dice::Purpose::Bot};
    const QTemporaryDir folder;
    const MockSnake snake{"up"};
    const ClosedPort nowhere;
    const QStringList games{fixture("standard-4.jsonl.gz"), fixture("odd-names.jsonl"),
                            fixture("version-1.snake")};
    int saves = 0;

private slots:
    void tenThousandActionsBreakNothing()
    {
        // Qt's own menus and the file dialog's warnings wait in a loop of their own for an answer.
        QTimer bystander;
        bystander.callOnTimeout([] {
            QWidget* popup = QApplication::activePopupWidget();
            if (QWidget* waiting = popup != nullptr ? popup : QApplication::activeModalWidget();
                waiting != nullptr && QThread::currentThread()->loopLevel() > 0) {
                qInfo() << "closing" << waiting << waiting->property("text").toString();
                waiting->close();
            }
        });
        bystander.start(200);
        int windows = 0;
        for (int actions = 0; actions < 10'000;) {
            Driver ui(windows++ == 0 ? Driver::Fresh : Driver::Kept);
            ui.studio.preferences.setGameServer(asText(nowhere.url()));
            ui.window.resize(1024, 640);
            for (; actions < 10'000 && ui.window.isVisible(); ++actions) {
                act(ui);
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                const std::string fault = faultIn(ui.studio.document);
                QVERIFY2(fault.empty(),
                         qPrintable(QString("action %1: ").arg(actions) + asText(fault)));
            }
        }
        qInfo("%d windows, %d files", windows, saves);
        QVERIFY(windows > 1 && saves > 10);
    }
};

SNAKELAB_TEST(MonkeyTest)
#include "monkey_test.moc"
