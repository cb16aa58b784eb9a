#include "app/cli/watch.h"

#include "ui/shell/main_window.h"

#include <QApplication>
#include <QThread>

namespace snakelab {

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

void watchInWindow(const Replay& replay, const std::function<void(const Audience&)>& play)
{
    Studio studio;
    MainWindow window(studio);
    studio.document.open(replay, {}, replay.line.lastTurn());
    studio.setWorkspace(Workspace::Workbench);
    window.show();

    // Turns belong to this game only, so they stop when the user opens another or edits it.
    bool isShown = true;
    const QObject context;
    for (const auto change : {&Document::opened, &Document::revised}) {
        QObject::connect(&studio.document, change, &context, [&] { isShown = false; });
    }
    std::atomic<bool> hasLeft = false;
    const auto show = [&](const TurnRecord& turn) {
        QMetaObject::invokeMethod(
            &window,
            [&, turn] {
                if (isShown) {
                    studio.document.append(turn);
                }
            },
            Qt::QueuedConnection);
    };
    const std::unique_ptr<QThread> thread(
        QThread::create(play, Audience{show, [&] { return hasLeft.load(); }}));
    thread->start();
    QApplication::exec();
    hasLeft = true;
    thread->wait();
}

} // namespace snakelab
