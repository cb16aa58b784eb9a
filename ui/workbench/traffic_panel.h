#pragma once

#include "ui/session/active_session.h"
#include "ui/widgets/panel.h"

class QLabel;
class QPlainTextEdit;

namespace snakelab {

/// The selected snake's request and reply: those of the turn under the playhead, or those that led
/// to it.
class TrafficPanel : public Panel {
    Q_OBJECT

public:
    explicit TrafficPanel(ActiveSession& session);

private:
    void refresh() override;
    void showExchange(bool isEarlier);
    QString resultOf(const Position& asked, SnakeId you) const;

    ActiveSession& m_session;
    QAction* m_earlier;
    QAction* m_present;
    QLabel* m_outcome;
    QPlainTextEdit* m_text;
};

} // namespace snakelab
