#include "ui/document/sabotage.h"

namespace snakelab {

Sabotage::Sabotage(Document& document, LiveGame& live, Transport& transport, Notices& notices)
    : m_document(document), m_live(live), m_transport(transport), m_notices(notices)
{
    connect(&document, &Document::aboutToOpen, this, [this] { m_intact.reset(); });
}

void Sabotage::commit(Fault fault, SnakeId victim)
{
    if (m_live.goesOn() && m_document.isAtEnd()) {
        m_live.arm(fault, victim);
        m_transport.stepForward();
        if (m_live.isArmed() && m_live.goesOn()) {
            m_notices.note(tr(
                "This turn gave no occasion for that fault. It strikes on the first turn that does."));
        }
        return;
    }
    Intact intact = m_intact ? *m_intact
                             : Intact{m_document.replay(), m_document.title(), m_document.turn(),
                                      m_live.goesOn()};
    auto broken = withFault(fault, intact.replay.line, intact.turn, victim);
    if (!broken) {
        m_notices.note(tr("No turn near the playhead gives occasion for that fault."));
        return;
    }
    const Turn turn = broken->lastTurn();
    Replay copy{intact.replay.info, std::move(*broken)};
    copy.info.statedEnding.reset();
    m_document.open(std::move(copy), tr("Broken copy"), turn);
    m_intact = std::move(intact);
    emit m_notices.posted(
        {Notice::Kind::Note,
         tr("This is a copy with a fault in turn %1. The game itself is untouched.").arg(turn),
         tr("Back to the Game"), [this] { undo(); }});
}

void Sabotage::undo()
{
    if (!m_intact) {
        return;
    }
    Intact intact = std::move(*m_intact);
    if (intact.wasLive) {
        m_live.start(std::move(intact.replay));
        m_transport.pause();
        m_document.seek(intact.turn);
    } else {
        m_document.open(std::move(intact.replay), intact.title, intact.turn);
    }
}

} // namespace snakelab
