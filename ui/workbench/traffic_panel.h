#pragma once

#include "ui/widgets/panel.h"
#include "ui/workbench/shown_reply.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTimer>

namespace snakelab {

/// What the selected snake was asked about the position under the playhead, what it printed and
/// replied, and the switches of that reply's layers.
class TrafficPanel : public Panel {
    Q_OBJECT

public:
    TrafficPanel(ActiveSession& session, ShownReply& reply, Preferences& preferences);

    /// Sets the least time between two refreshes.
    void setRest(std::chrono::milliseconds time) { m_rest.setInterval(time); }

private:
    /// One question to a snake, and what came of it.
    struct Exchange {
        Position position;
        Answer answer;
    };

    void refresh() override;
    /// Where the snake has nothing left to answer, this is its last exchange.
    std::optional<Exchange> exchange() const;
    QString outcomeOf(const Exchange& exchange) const;
    void showSources();
    void showLayers();
    void showText();

    ActiveSession& m_session;
    ShownReply& m_reply;
    Preferences& m_preferences;
    QLabel* m_outcome;
    QComboBox* m_source;
    QListWidget* m_layers;
    QPlainTextEdit* m_text;
    /// Laying out a long text takes longer than a frame, so the panel rests between two times.
    QTimer m_rest;
    bool m_isBehind = false;
    bool m_isRefreshing = false;
};

} // namespace snakelab
