#pragma once

#include "ui/session/active_session.h"

#include <QWidget>

namespace snakelab {

/// A widget that shows some state of the window. However many changes there are, it catches up once
/// before it is next drawn, and never while it is hidden.
class Panel : public QWidget {
    Q_OBJECT

protected:
    Panel() { setAttribute(Qt::WA_StyledBackground); }

    virtual void refresh() = 0;

    template <typename Sender, typename... Signals>
    void refreshOn(const Sender& sender, Signals... changes)
    {
        (connect(&sender, changes, this, &Panel::refreshSoon), ...);
    }

    void refreshOnChange(const ActiveSession& session, std::same_as<Change::Kind> auto... kinds)
    {
        session.onChange(this, [this] { refreshSoon(); }, kinds...);
    }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refreshSoon()
    {
        if (isVisible() && !std::exchange(m_isStale, true)) {
            QMetaObject::invokeMethod(
                this,
                [this] {
                    m_isStale = false;
                    refresh();
                },
                Qt::QueuedConnection);
        }
    }

    bool m_isStale = false;
};

} // namespace snakelab
