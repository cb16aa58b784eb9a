#include "ui/debugger/fault_injector.h"

#include "ui/session/local_match.h"

namespace snakelab {

FaultInjector::FaultInjector(QObject* parent, ActiveSession& session, PlaybackController& playback,
                             Notices& notices)
    : QObject(parent), m_session(session), m_playback(playback), m_notices(notices)
{
}

void FaultInjector::inject(Fault fault, SnakeId victim)
{
    LocalMatch* match = LocalMatch::of(*m_session);
    if (match == nullptr || !m_session->isLive() || !m_session->isAtEnd()) {
        showBrokenCopy(fault, victim);
        return;
    }
    match->arm(fault, victim);
    // The turn may have to wait for a seat.
    const auto tellIfMissed = [this, match] {
        if (match->isArmed() && m_session->isLive()) {
            m_notices.note(tr(
                "This turn gave no occasion for that fault. It strikes on the first turn that does."));
        }
    };
    connect(&*m_session, &GameSession::changed, match, tellIfMissed, Qt::SingleShotConnection);
    m_playback.stepForward();
}

void FaultInjector::showBrokenCopy(Fault fault, SnakeId victim)
{
    const GameSession& original =
        isShowingCopy() && m_session.origin() != nullptr ? *m_session.origin() : *m_session;
    auto broken = withFault(fault, original.line(), original.turn(), victim);
    if (!broken) {
        m_notices.note(tr("No turn near the playhead gives occasion for that fault."));
        return;
    }
    const Turn turn = broken->lastTurn();
    Replay copy{original.replay().info, std::move(*broken)};
    copy.info.statedOutcome.reset();
    m_session.open(std::move(copy), tr("Broken copy"), turn, GameSession::Role::BrokenCopy);
    emit m_notices.posted(
        {Notice::Kind::Note,
         tr("This is a copy with a fault in turn %1. The game itself is untouched.").arg(turn),
         tr("Back to the Game"), [this] { closeCopy(); }});
}

void FaultInjector::closeCopy()
{
    if (isShowingCopy()) {
        m_session.close(*m_session);
    }
}

} // namespace snakelab
