#include "ui/play/gamepad_router.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QTabBar>
#include <QToolButton>

namespace snakelab {

namespace {

using PadButton = Gamepads::Button;

void sendKey(QWidget* widget, Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QCoreApplication::postEvent(widget, new QKeyEvent(type, key, Qt::NoModifier));
    }
}

/// A gamepad has no Tab, so up and down leave a control in which they lead nowhere.
void workDialog(QWidget* focus, PadButton button)
{
    constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
                              Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Escape};
    const Qt::Key key = keys[static_cast<std::size_t>(button)];
    const bool isBackwards = button == PadButton::Up || button == PadButton::Left;
    auto* pressable = qobject_cast<QAbstractButton*>(focus);
    bool leaves = button <= PadButton::Down || (pressable != nullptr && button <= PadButton::Right);
    if (auto* view = qobject_cast<QAbstractItemView*>(focus); view != nullptr && leaves) {
        const QModelIndex before = view->currentIndex();
        QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
        QCoreApplication::sendEvent(view, &press);
        if (view->currentIndex() != before) {
            return;
        }
    }
    if (leaves) {
        sendKey(focus, isBackwards ? Qt::Key_Backtab : Qt::Key_Tab);
    } else {
        sendKey(focus, pressable != nullptr && button == PadButton::Accept ? Qt::Key_Space : key);
    }
}

} // namespace

GamepadRouter::GamepadRouter(QWidget* window, const ActiveSession& session,
                             PlaybackController& playback, ResultCard& card, QAction* newGame,
                             Notices& notices)
    : QObject(window), m_window(window), m_session(session), m_playback(playback), m_card(card),
      m_newGame(newGame)
{
    connect(&m_pads, &Gamepads::pressed, this, &GamepadRouter::route);
    connect(
        &m_pads, &Gamepads::pluggedIn, this, [&notices, &playback](int pad, const QString& name) {
            // A notice would move the board under a running game.
            if (!playback.isPersonPlaying()) {
                notices.note(tr("Gamepad %1 is ready: %2.").arg(QString::number(pad + 1), name));
            }
        });
}

void GamepadRouter::route(int pad, PadButton button)
{
    QWidget* focus = QApplication::focusWidget();
    if (focus == nullptr) {
        return;
    }
    std::vector<SnakeId> people =
        m_session->isPuzzle() ? std::vector{SnakeId()} : m_session->people();
    std::ranges::sort(people);
    if (focus->window() != m_window) {
        workDialog(focus, button);
    } else if (button == PadButton::NewGame && !m_playback.isPersonPlaying()) {
        m_newGame->trigger();
    } else if (m_card.isVisible()) {
        if (button == PadButton::Accept || button == PadButton::Pause) {
            m_card.pressChoice();
        } else if (button <= PadButton::Right) {
            m_card.moveChoice(button == PadButton::Up || button == PadButton::Left ? -1 : 1);
        }
    } else if (button == PadButton::Pause ||
               (button == PadButton::Accept && m_playback.isPaused())) {
        m_playback.toggle();
    } else if (button <= PadButton::Right && (people.size() == 1 || pad < std::ssize(people))) {
        m_playback.steer(people[people.size() == 1 ? 0 : pad], static_cast<Steering>(button));
    }
}

} // namespace snakelab
