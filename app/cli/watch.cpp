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

    // The mirror ends when the user opens another game or edits this one.
    studio.live.mirror(std::nullopt, [](Steering) {});
    bool isShown = true;
    const QObject context;
    QObject::connect(&studio.document, &Document::aboutToOpen, &context, [&] { isShown = false; });
    std::atomic<bool> hasLeft = false;
    const auto show = [&](const TurnRecord& turn) {
        QMetaObject::invokeMethod(
            &window,
            [&, turn] {
                if (isShown && studio.live.isMirror()) {
                    studio.live.follow(turn);
                }
            },
            Qt::QueuedConnection);
    };
    const std::unique_ptr<QThread> thread(
        QThread::create(play, Audience{show, [&] { return hasLeft.load(); }}));
    QObject::connect(thread.get(), &QThread::finished, &context,
                     [&] { isShown ? studio.live.endMirror() : void(); });
    thread->start();
    QApplication::exec();
    hasLeft = true;
    thread->wait();
}

} // namespace snakelab
