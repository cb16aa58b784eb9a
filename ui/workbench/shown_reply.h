#pragma once

#include "ui/session/workspaces.h"
#include "ui/workbench/bot_queries.h"

namespace snakelab {

/// The reply of the selected snake to the position under the playhead, and its layers. It is the
/// recorded reply, or that of a snake which was asked again.
class ShownReply : public ViewLayer {
    Q_OBJECT

public:
    ShownReply(ActiveSession& session, const Workspaces& workspaces, const BotQueries& queries,
               const Preferences& preferences);

    /// The names of the snakes that were asked about this position.
    QStringList askedSnakes() const;
    /// One of those, or an empty text for the recording.
    QString source() const;
    void choose(const QString& source);

    /// Returns null if the recording is shown.
    const Answer* askedAnswer() const;
    /// The names of all its layers, also of those that are switched off.
    const QStringList& layerNames() const { return m_names; }
    std::span<const ColouredLayer> replyLayers() const override { return m_layers; }

private:
    const std::map<QString, Answer>* answers() const;
    void refresh();
    void trailIfDrawing();

    ActiveSession& m_session;
    const Workspaces& m_workspaces;
    const Preferences& m_preferences;
    QString m_chosen;
    QStringList m_hidden;
    QStringList m_names;
    std::vector<ColouredLayer> m_layers;
};

} // namespace snakelab
