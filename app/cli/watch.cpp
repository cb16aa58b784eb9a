#include "app/cli/watch.h"

#include "core/net/http_seat.h"
#include "core/platform/interruption.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QThread>

namespace snakelab {

void runWindow(const std::function<void(WindowState&, MainWindow&)>& use)
{
    const Interruption interruption;
    {
        WindowState state;
        MainWindow window(state);
        interruption.notify(&window, [&state] {
            state.recovery.abandonAll();
            QCoreApplication::exit();
        });
        use(state, window);
    }
    waitForFarewells();
}

void watchInWindow(const Replay& replay, const std::function<void(const Audience&)>& play)
{
    runWindow([&](WindowState& state, MainWindow& window) {
        GameSession& session = state.session.open(replay, {}, replay.line().lastTurn());
        state.workspaces.setCurrent(Workspace::Workbench);
        window.show();

        // The source is destroyed when the user opens another game or edits this one.
        auto owned = std::make_unique<RemoteGame>(session, std::nullopt, RemoteGame::Steer());
        const QPointer source = owned.get();
        session.setSource(std::move(owned));

        std::atomic<bool> hasLeft = false;
        const auto show = [&](const TurnRecord& turn) {
            QMetaObject::invokeMethod(
                &window, [&, turn] { source ? source->append(turn) : void(); },
                Qt::QueuedConnection);
        };
        const std::unique_ptr<QThread> thread(
            QThread::create(play, Audience{show, [&] { return hasLeft.load(); }}));
        QObject::connect(thread.get(), &QThread::finished, source, &RemoteGame::end);
        thread->start();
        QApplication::exec();
        hasLeft = true;
        thread->wait();
    });
}

} // namespace snakelab
