#include "ui/play/key_router.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>

namespace snakelab {

namespace {

bool takesKeys(QWidget* widget)
{
    return (widget != nullptr && widget->property("takesKeys").toBool()) ||
           qobject_cast<QLineEdit*>(widget) != nullptr ||
           qobject_cast<QAbstractSpinBox*>(widget) != nullptr ||
           qobject_cast<QMenuBar*>(widget) != nullptr;
}

} // namespace

KeyRouter::KeyRouter(QWidget* window, ActiveSession& session, PlaybackController& playback,
                     Workspaces& workspaces, Preferences& preferences)
    : QObject(window), m_window(window), m_session(session), m_playback(playback),
      m_workspaces(workspaces), m_preferences(preferences)
{
    QCoreApplication::instance()->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focus) {
        if (takesKeys(focus) && focus->window() == m_window) {
            m_playback.pauseForPerson();
        }
    });
    connect(&playback, &PlaybackController::changed, this, [this] {
        if (std::exchange(m_wasPlaying, m_playback.isPersonPlaying()) &&
            !m_session->hasLivingPerson()) {
            m_lateKeysUntil = m_playback.now() + std::chrono::seconds(1);
        }
    });
}

/// These keys move the playhead wherever the focus is, unless it was put there by keyboard.
bool KeyRouter::keepsKey(QWidget* focus, const QKeyEvent& key) const
{
    constexpr std::array shared{Qt::Key_Space, Qt::Key_Up,   Qt::Key_Down, Qt::Key_Left,
                                Qt::Key_Right, Qt::Key_Home, Qt::Key_End};
    return m_isTabbing && focus != nullptr && focus->objectName() != u"board" &&
           !m_playback.isPersonPlaying() && std::ranges::count(shared, key.key()) > 0;
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) {
            m_isTabbing = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        }
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != m_window) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (widget == m_window && event->type() == QEvent::KeyPress && key.key() == Qt::Key_Escape) {
        emit escaped();
    }
    if (keepsKey(m_window->focusWidget(), key)) {
        event->accept();
        return event->type() == QEvent::ShortcutOverride;
    }
    if (takesKeys(m_window->focusWidget()) || (!m_session->isSteered() && !m_session->isPuzzle() &&
                                               m_playback.now() >= m_lateKeysUntil)) {
        return false;
    }
    const auto people = m_session->isPuzzle() ? std::vector{SnakeId()} : m_session->people();
    const bool isPauseKey = key.key() == Qt::Key_Escape
                                ? m_playback.isPersonPlaying()
                                : KeyBindings::keyOf(key) == Qt::Key_P && m_session->isSteered() &&
                                      m_workspaces.current() == Workspace::Play;
    const auto press =
        m_preferences.keys().find(KeyBindings::keyOf(key), static_cast<int>(people.size()));
    if ((!press && !isPauseKey) ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && !key.isAutoRepeat()) {
        press ? m_playback.steer(people[press->person], press->steering) : m_playback.toggle();
    }
    event->accept();
    return true;
}

} // namespace snakelab
