#pragma once

#include <QObject>

#include <thread>

namespace snakelab {

/// Listens to every gamepad, on a thread of its own. They can be plugged in and out at any time.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// The first four are the pad's cross or its left stick, in the order of `Direction`.
    enum class Button { Up, Down, Left, Right, Accept, Back, Pause, NewGame };
    Q_ENUM(Button)

    Gamepads();

signals:
    /// Pads are numbered from 0. One that is plugged in gets the lowest number that is free.
    void pressed(int pad, snakelab::Gamepads::Button button);
    void pluggedIn(int pad, const QString& name);

private:
    void listen(const std::stop_token& stop);

    std::jthread m_thread;
};

} // namespace snakelab
