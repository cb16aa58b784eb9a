#pragma once

#include "core/rules/turn_events.h"
#include "ui/session/playback_controller.h"

namespace snakelab {

/// Calls `slot` for each turn that a person's game plays on, for as long as `context` exists. It is
/// not called for a jump of the playhead.
inline void onTurnOfPlay(const ActiveSession& session, const QObject* context,
                         const std::function<void(const TurnEvents&)>& slot)
{
    QObject::connect(
        &session, &ActiveSession::changed, context, [&session, slot](const Change& change) {
            if (change.has(Change::TurnsAppended) && !session->people().empty() &&
                session->isAtEnd() && session->before() != nullptr) {
                const Line& line = session->line();
                slot(eventsBetween(*session->before(), line.record(session->turn()).moves,
                                   session->position(), line.rules()));
            }
        });
}

} // namespace snakelab
