#include "app/cli/window_parts.h"
#include "core/base/tasks.h"
#include "core/platform/interruption.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace snakelab {

void runWindow(const std::function<void(WindowState&, MainWindow&)>& use)
{
    const Interruption interruption;
    WindowState state;
    MainWindow window(state);
    interruption.notify(&window, [&state] {
        state.recovery.abandonAll();
        QCoreApplication::exit();
    });
    use(state, window);
}

void watchInWindow(const Replay& replay, const std::function<void(const Audience&)>& play)
{
    runWindow([&](WindowState& state, MainWindow& window) {
        GameSession& session = state.session.open(replay, {}, replay.line().lastTurn());
        state.workspaces.setCurrent(Workspace::Workbench);
        window.show();

        // The source is destroyed when the user closes this game or edits it.
        auto owned = std::make_unique<RemoteGame>(session, std::nullopt, RemoteGame::Steer());
        const QPointer source = owned.get();
        session.setSource(std::move(owned));

        std::atomic<bool> hasLeft = false;
        const auto show = [&](const TurnRecord& turn) {
            QMetaObject::invokeMethod(
                &window, [&, turn] { source ? source->append(turn) : void(); },
                Qt::QueuedConnection);
        };
        TaskGroup playing;
        playing.start([&] {
            play({show, [&] { return hasLeft.load(); }});
            QMetaObject::invokeMethod(
                &window, [&] { source ? source->end() : void(); }, Qt::QueuedConnection);
        });
        QApplication::exec();
        hasLeft = true;
    });
}

} // namespace snakelab
