#include "ui/play/key_router.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>

namespace snakelab {

KeyRouter::KeyRouter(QWidget* window, Studio& studio)
    : QObject(window), m_window(window), m_studio(studio)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* widget = qobject_cast<QWidget*>(watched);
    QWidget* focus = m_window->focusWidget();
    if (widget == nullptr || widget->window() != m_window || !m_studio.live.isSteered() ||
        qobject_cast<QLineEdit*>(focus) != nullptr ||
        qobject_cast<QAbstractSpinBox*>(focus) != nullptr ||
        qobject_cast<QMenuBar*>(focus) != nullptr) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    const auto people = m_studio.live.people();
    const auto press =
        m_studio.preferences.keys().find(KeyBindings::keyOf(key), static_cast<int>(people.size()));
    if (!press ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && !key.isAutoRepeat()) {
        m_studio.transport.steer(people[press->person], press->steering);
    }
    event->accept();
    return true;
}

} // namespace snakelab
