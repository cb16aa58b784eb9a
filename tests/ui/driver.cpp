#include "tests/ui/driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

namespace snakelab::test {

bool waitUntil(const std::function<bool()>& isDone)
{
    QTimer guard;
    guard.setSingleShot(true);
    // This only ends a test that hangs. A whole review takes minutes under the sanitizers.
#ifdef SNAKELAB_SANITIZED
    guard.start(std::chrono::minutes(10));
#else
    guard.start(std::chrono::minutes(1));
#endif
    while (!isDone() && guard.isActive()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return isDone();
}

Driver::Driver(Folders folders) : m_isolation(folders)
{
    // No test may reach the real server: nothing listens on this port of the loopback.
    state.preferences.setGameServer("http://127.0.0.1:1");
    // A test that wants the engine asks for it.
    state.preferences.setReviewsGames(false);
    window.resize(1280, 800);
    window.show();
    activate();
}

void Driver::playTurns(int count)
{
    state.playback.simulateTime({});
    if (state.playback.isPaused()) {
        state.playback.play();
    }
    const Turn last = turn() + count;
    QVERIFY(waitUntil([&] {
        while (turn() < last && !state.playback.isPaused() && !state.playback.isWaitingForSeat()) {
            state.playback.simulateTime(std::chrono::milliseconds(20));
        }
        return turn() >= last || state.playback.isPaused();
    }));
}

QDialog& Driver::setupDialog()
{
    press(Qt::Key_N, Qt::ControlModifier);
    QDialog& gallery = dialog("snakelab::Gallery");
    if (auto& groups = find<QTabBar>("groups"); groups.currentIndex() < 2) {
        groups.setCurrentIndex(2);
    }
    click("more", &gallery);
    return dialog("snakelab::SetupDialog");
}

void Driver::activate()
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("the window did not become active");
    }
}

QString Driver::notices()
{
    QStringList texts;
    for (const QLabel* label : find("notices").findChildren<QLabel*>()) {
        texts << (label->isVisible() ? label->text() : QString());
    }
    return texts.join(' ').trimmed();
}

QDialog& Driver::dialog(const char* className)
{
    const auto isUp = [&] {
        return QApplication::activeModalWidget() != nullptr &&
               QApplication::activeModalWidget()->inherits(className);
    };
    if (!waitUntil(isUp)) {
        qFatal("no %s came up", className);
    }
    return *qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!window.isActiveWindow()) {
        activate();
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
    // A step waits for bots, which think on other threads. A snake at a URL may never answer.
    QVERIFY(waitUntil([this] {
        return !state.playback.isWaitingForSeat() ||
               std::ranges::any_of(state.session->replay().info.players, &Player::isServer);
    }));
}

void Driver::click(const QString& name, QObject* parent)
{
    QWidget& widget = find(name, parent);
    QVERIFY2(widget.isVisible(), qPrintable(name));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void Driver::clickRow(const QString& list, int row, int column)
{
    auto& view = find<QAbstractItemView>(list);
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

QVariant Driver::rowData(const QString& list, int row, int role, int column)
{
    return find<QAbstractItemView>(list).model()->index(row, column).data(role);
}

void Driver::type(const QString& field, const QString& text, QObject* parent)
{
    QWidget& widget = find(field, parent);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
}

void Driver::chooseFile(const QString& path)
{
    QDialog& chooser = dialog("QFileDialog");
    find<QLineEdit>("fileNameEdit", &chooser).setText(path);
    chooser.accept();
}

void Driver::answerNumber(int value)
{
    auto& question = static_cast<QInputDialog&>(dialog("QInputDialog"));
    question.setIntValue(value);
    question.accept();
}

void Driver::open(const QString& path)
{
    window.opener().openFile(path);
    waitForOpener();
}

void Driver::waitForReview()
{
    QCoreApplication::processEvents();
    QVERIFY(waitUntil([this] { return !state.reviewer.isBusy(); }));
}

void Driver::waitForOpener()
{
    QVERIFY(waitUntil([this] {
        return !window.opener().job().isRunning() && !state.inspection.wholeCheck().isRunning();
    }));
}

QColor Driver::cornerColour(Cell cell)
{
    return board().grab().toImage().pixelColor(board().boardLayout().rectOf(cell).topLeft());
}

QColor Driver::frameColour()
{
    const QRect frame = board().boardLayout().framed();
    return board().grab().toImage().pixelColor(frame.center().x(), frame.top() + 1);
}

} // namespace snakelab::test
