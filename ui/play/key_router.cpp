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

KeyRouter::KeyRouter(QWidget* window, Studio& studio)
    : QObject(window), m_window(window), m_studio(studio)
{
    QCoreApplication::instance()->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focus) {
        if (takesKeys(focus) && focus->window() == m_window) {
            m_studio.transport.pauseForPerson();
        }
    });
    connect(&studio.transport, &Transport::changed, this, [this] {
        if (std::exchange(m_wasPlaying, m_studio.transport.isPersonPlaying()) &&
            !m_studio.live.hasLivingPerson()) {
            m_lateKeys.setRemainingTime(std::chrono::seconds(1));
        }
    });
}

/// These keys move the playhead wherever the focus is, unless it was put there by keyboard.
bool KeyRouter::keepsKey(QWidget* focus, const QKeyEvent& key) const
{
    constexpr std::array shared{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home,
                                Qt::Key_End};
    return m_isTabbing && focus != nullptr && focus->objectName() != u"board" &&
           !m_studio.transport.isPersonPlaying() &&
           (std::ranges::count(shared, key.key()) > 0 || key.key() == Qt::Key_Up ||
            key.key() == Qt::Key_Down);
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
    if (takesKeys(m_window->focusWidget()) ||
        (!m_studio.live.isSteered() && m_lateKeys.hasExpired())) {
        return false;
    }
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
