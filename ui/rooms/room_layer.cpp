#include "ui/rooms/room_layer.h"

#include "core/platform/translation.h"

namespace snakelab {

RoomLayer::RoomLayer(ActiveSession& session, PlaybackController& playback, RoomController& room,
                     Preferences& preferences)
    : m_session(session), m_playback(playback), m_room(room), m_preferences(preferences)
{
    connect(&room, &RoomController::changed, this, &ViewLayer::changed);
}

int RoomLayer::countdown() const
{
    return m_room.count();
}

std::vector<Marking> RoomLayer::markings(const Theme& theme) const
{
    const auto people = m_session->people();
    const Position& position = m_session->position();
    if (countdown() == 0 || people.empty() || !position.snakes[people.front()].isAlive()) {
        return {};
    }
    const Body& body = position.snakes[people.front()].body;
    const Cell beside = shifted(
        body.head(), body.head().y < position.grid.height / 2 ? Direction::Up : Direction::Down);
    return {{Marking::Style::Tint, translucent(theme.accent, 0.35), body.cells()},
            {Marking::Style::Outline, theme.text, {body.head()}},
            {Marking::Style::Label, theme.text, {beside}, tr("You")}};
}

QString RoomLayer::statusHint() const
{
    const KeyBindings& keys = m_preferences.keys();
    if (m_playback.state() != PlaybackController::State::Remote) {
        const auto own = m_room.ownState();
        if (!m_room.isInRoom() || !m_playback.isPaused() || !m_session->isAtEnd() ||
            m_session->isSteered()) {
            return {};
        }
        if (!own) {
            return tr("You are watching.");
        }
        if (m_room.isRoundRunning()) {
            return tr("The room’s round is running in its own tab.");
        }
        return own == host::SeatState::Waiting
                   ? tr("R says that you are ready for the room’s next round.")
                   : tr("Waiting for the others.");
    }
    if (!m_session->isAtEnd()) {
        return tr("The game is still running. End goes back to it.");
    }
    if (m_session->hasLivingPerson()) {
        return tr("You are %1. Steer with %2 or %3.")
            .arg(toQString(m_session->replay().nameOf(m_session->people().front())),
                 keys.summaryOf(0), keys.summaryOf(1));
    }
    return m_session->people().empty() ? tr("You are watching.")
                                       : tr("You are out. The round goes on.");
}

} // namespace snakelab
