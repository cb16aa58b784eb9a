#pragma once

#include "ui/document/studio.h"

#include <QWidget>

namespace snakelab {

/// A widget that shows part of the studio. However many changes there are, it catches up once
/// before it is next drawn, and never while it is hidden.
class Panel : public QWidget {
    Q_OBJECT

protected:
    explicit Panel(Studio& studio) : m_studio(studio) { setAttribute(Qt::WA_StyledBackground); }

    virtual void refresh() = 0;

    template <typename Sender, typename... Signals>
    void refreshOn(const Sender& sender, Signals... changes)
    {
        (connect(&sender, changes, this, &Panel::refreshSoon), ...);
    }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    Studio& m_studio;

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
