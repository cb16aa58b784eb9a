#include "core/replay/verify.h"
#include "core/replay/wording.h"
#include "tests/support/mock_snake.h"
#include "tests/ui/driver.h"
#include "ui/rooms/join_dialog.h"
#include "ui/session/local_match.h"
#include "ui/workbench/traffic_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace snakelab;
using namespace snakelab::test;

/// Fires random actions at the real window. Every address that it enters is its own, on loopback.
///
/// A seed always gives the same run: the game's clock is simulated, new games get repeatable seeds,
/// and all background work ends before the next action.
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
                                         {"pulledServer", asText(nowhere.url())},
                                         {"link", "some-game"}}) {
            if (auto* field = dialog.findChild<QLineEdit*>(name)) {
                field->setText(text);
            }
        }
        if (auto* format = dialog.findChild<QComboBox*>("arenaFormat")) {
            format->setCurrentIndex(dice.below(format->count()));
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
            if (chooser->acceptMode() == QFileDialog::AcceptSave) {
                ui.chooseFile(folder.filePath(QString::number(++saves)));
            } else {
                ui.chooseFile(chooser->fileMode() == QFileDialog::Directory ? folder.path()
                                                                            : anyOf(games));
            }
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
        // A new theme or language restyles every widget, and challenges and playouts are many
        // games.
        const QString name = action->objectName();
        // A room whose empty seats go to bots would start a round, on the clock of its server.
        const bool startsRound = action->parent()->objectName() == "seatMenu";
        const bool dependsOnDate = name == "daily";
        const bool isSlow = name.endsWith("Theme") || name.endsWith("Language") ||
                            name == "challenges" || name == "playOut";
        if (action->isEnabled() && action->isVisible() && !startsRound && !dependsOnDate &&
            (!isSlow || dice.below(20) == 0)) {
            done = name;
            action->trigger();
        }
    }

    void useMouse(Driver& ui)
    {
        // Qt lays unseen grips over the edges of docks, and not always in the same places.
        for (QWidget* grip : ui.window.findChildren<QWidget*>("qt_qmainwindow_extended_splitter")) {
            grip->setAttribute(Qt::WA_TransparentForMouseEvents);
        }
        // A list would scroll to a clicked row half a second later, in real time.
        for (QAbstractItemView* list : ui.window.findChildren<QAbstractItemView*>()) {
            list->setAutoScroll(false);
        }
        QWidget* under = ui.window.childAt(dice.below(ui.window.width()),
                                           70 + dice.below(ui.window.height() - 70));
        // A button with a menu would wait for a choice.
        if (under == nullptr || under->size().isEmpty() || under->inherits("QToolButton") ||
            under->inherits("QComboBox")) {
            return;
        }
        done = under->metaObject()->className() + (" in " + under->parent()->objectName());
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
            done = "open";
            ui.window.opener().openFile(anyOf(games));
        } else if (roll < 80) {
            ui.trigger(anyOf(std::array{"reviewWorkspace", "reviewWorkspace", "debugWorkspace",
                                        "workbenchWorkspace"}));
        } else {
            useMouse(ui);
        }
    }

    static bool isAtRest(Driver& ui)
    {
        const WindowState& state = ui.state;
        const auto* joining = ui.window.findChild<JoinDialog*>();
        return !Job::isAnyRunning() && !state.playback.isWaitingForSeat() &&
               std::ranges::count(state.roster.entries(), Roster::Entry::Health::Asking,
                                  &Roster::Entry::health) == 0 &&
               (!state.room.isHost() || state.room.ownState()) &&
               (joining == nullptr || !joining->isVisible() ||
                joining->findChild<QWidget*>("accept")->isEnabled());
    }

    static void settle(Driver& ui)
    {
        // Judging every game whole would take hours. Where Was It Lost? still runs the engine.
        if (ui.state.reviewer.isOn()) {
            ui.state.preferences.setReviewsGames(false);
            ui.state.reviewer.setOn(false);
        }
        for (int round = 0; round < 2; ++round) {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(waitUntil([&] { return isAtRest(ui); }));
        }
        // These notices go after some seconds of real time, which would move the widgets below
        // them.
        for (QFrame* notice : ui.window.findChild<QWidget*>("notices")->findChildren<QFrame*>()) {
            if (notice->property("goesByItself").toBool()) {
                notice->findChild<QAction*>("dismiss")->trigger();
            }
        }
    }

    /// Three features are meant to break a game. If one of them has just done so, this looks at the
    /// damage with a few keys and takes it back, so that no later violation can hide behind it.
    void takeBackDeliberateDamage(Driver& ui, const Violation& first)
    {
        GameSession& game = *ui.state.session;
        const auto correction = game.line().record(first.turn).correction;
        const auto source = ui.window.opener().source();
        const bool isFault = correction && correction->reason == Correction::Reason::Fault;
        const bool isDrawn = game.history().stack().undoText().startsWith("Edit the Board") &&
                             (correction ? correction->reason == Correction::Reason::Edit
                                         : first.turn == game.line().firstTurn());
        const bool hasOtherRules = source && (source->options.mode || source->options.hazardDamage);
        if (!isFault && !isDrawn && !hasOtherRules) {
            return;
        }
        ++takenBack;
        for (const auto* look : {"back", "nextStage", "forward", "forward"}) {
            ui.trigger(look);
            settle(ui);
            ui.window.repaint();
        }
        if (isDrawn) {
            game.history().stack().undo();
            return;
        }
        ui.trigger("undoFault");
        if (hasOtherRules || ui.state.session->line().hasFault()) {
            ui.state.session->history().stack().setClean();
            ui.state.session.showInPlaceOf(
                ui.state.session.add(fixtureGame("odd-names.jsonl"), "sound", 0),
                &*ui.state.session);
        }
    }

    /// Every check must pass on every turn of the shown line.
    void checkGame(Driver& ui, int action)
    {
        const ActiveSession& session = ui.state.session;
        if (session->line() != checked) {
            auto violations = *verify(session->line());
            QVERIFY(!session->line().hasFault() || !violations.empty());
            if (!violations.empty()) {
                takeBackDeliberateDamage(ui, violations.front());
                settle(ui);
                violations = *verify(session->line());
            }
            QVERIFY2(
                violations.empty(),
                qPrintable(
                    QString("action %1, “%2”, turn %3: ")
                        .arg(action)
                        .arg(session->title())
                        .arg(violations.empty() ? 0 : violations.front().turn) +
                    (violations.empty()
                         ? QString()
                         : asText(describe(session->replay(), violations.front()).english()))));
            checked = session->line();
        }
        QVERIFY(session->position() == session->line().positionAt(session->turn()));
    }

    /// Returns a line for each action, which says where it has led.
    QStringList run(int count)
    {
        const Seed seed{std::uint64_t(qEnvironmentVariableIntValue("SNAKELAB_MONKEY_SEED"))};
        repeatFreshSeeds(seed);
        QGuiApplication::clipboard()->clear();
        windows = 0;
        saves = 0;
        // The tests that an earlier run has saved would be listed in this one.
        QDir(folder.path()).removeRecursively();
        QDir().mkpath(folder.path());
        // Saving writes to the file that is open, so the monkey gets copies.
        games.clear();
        for (const QString name : {"standard-4.jsonl.gz", "odd-names.jsonl", "version-1.snake"}) {
            games << folder.filePath(name);
            writeFile(games.back(), contentOf(fixture(name)));
        }
        QStringList trace;
        while (trace.size() < count && !QTest::currentTestFailed()) {
            Driver ui(windows++ == 0 ? Driver::Fresh : Driver::Kept);
            ui.state.preferences.setGameServer(asText(nowhere.url()));
            ui.state.playback.simulateTime({});
            // This panel rests in real time, and what it shows moves the widgets around it.
            ui.window.findChild<TrafficPanel*>()->setRest({});
            ui.window.resize(1024, 640);
            settle(ui);
            while (trace.size() < count && ui.window.isVisible() && !QTest::currentTestFailed()) {
                const int action = int(trace.size());
                dice = Dice(seed, action, Dice::Purpose::Bot);
                act(ui);
                // On a busy machine the snake could run out of time.
                ui.state.roster.setHasTimeout(false);
                settle(ui);
                ui.state.playback.simulateTime(std::chrono::milliseconds(40));
                settle(ui);
                // A recording lags behind its game in real time, and the library may open it.
                if (LocalMatch* match = LocalMatch::of(*ui.state.session);
                    match != nullptr && ui.state.session->line().rowCount() > 1) {
                    match->record();
                }
                checkGame(ui, action);
                const QWidget* dialog = QApplication::activeModalWidget();
                trace << QString("%1 %2: %3 %4 %5 %6")
                             .arg(action)
                             .arg(std::exchange(done, {}))
                             .arg(hashOf(ui.state.session->position()))
                             .arg(ui.state.session->history().stack().index())
                             .arg(int(ui.state.workspaces.current()))
                             .arg(dialog != nullptr ? dialog->windowTitle() : "");
            }
        }
        if (QTest::currentTestFailed()) {
            qInfo().noquote() << trace.mid(std::max<qsizetype>(trace.size() - 25, 0)).join('\n');
        }
        return trace;
    }

    Dice dice{Seed(), 0, Dice::Purpose::Bot};
    const QTemporaryDir folder;
    const MockSnake snake{"up"};
    const ClosedPort nowhere;
    QStringList games;
    QTimer bystander;
    std::optional<Line> checked;
    QStringList firstRun;
    /// The command that the last action used.
    QString done;
    int windows = 0;
    int saves = 0;
    int takenBack = 0;

private slots:
    void initTestCase()
    {
        // Qt's own menus and the file dialog's warnings wait in a loop of their own for an answer.
        bystander.callOnTimeout([] {
            QWidget* popup = QApplication::activePopupWidget();
            if (QWidget* waiting = popup != nullptr ? popup : QApplication::activeModalWidget();
                waiting != nullptr && QThread::currentThread()->loopLevel() > 0) {
                qInfo() << "closing" << waiting << waiting->property("text").toString();
                waiting->close();
            }
        });
        bystander.start(200);
    }

    void tenThousandActionsBreakNothing()
    {
        firstRun = run(10'000);
        qInfo("%d windows, %d files, %d games broken on purpose", windows, saves, takenBack);
        QVERIFY(windows > 1 && saves > 10 && takenBack > 10);
    }

    void theSameSeedGivesTheSameRun()
    {
        constexpr int count = 2000;
        const QStringList earlier = firstRun.isEmpty() ? run(count) : firstRun.mid(0, count);
        const QStringList again = run(count);
        if (const qsizetype same = std::ranges::mismatch(again, earlier).in1 - again.begin();
            same < again.size()) {
            qInfo().noquote() << again.mid(std::max<qsizetype>(same - 40, 0), 41).join('\n');
        }
        QCOMPARE(again, earlier);
    }
};

SNAKELAB_TEST(MonkeyTest)
#include "monkey_test.moc"
