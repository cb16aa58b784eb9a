#include "ui/document/sabotage.h"

#include <QScopedValueRollback>

namespace snakelab {

Sabotage::Sabotage(Document& document, LiveGame& live, Transport& transport, Notices& notices)
    : m_document(document), m_live(live), m_transport(transport), m_notices(notices)
{
    connect(&document, &Document::aboutToOpen, this, [this] {
        if (!m_isSwapping) {
            m_intact.reset();
        }
    });
}

void Sabotage::commit(Fault fault, SnakeId victim)
{
    if (m_live.goesOn() && m_document.isAtEnd() && !m_live.isMirror()) {
        m_live.arm(fault, victim);
        m_transport.stepForward();
        if (m_live.isArmed() && m_live.goesOn()) {
            m_notices.note(tr(
                "This turn gave no occasion for that fault. It strikes on the first turn that does."));
        }
        return;
    }
    m_document.whenFree([this, fault, victim] { showBrokenCopy(fault, victim); });
}

void Sabotage::showBrokenCopy(Fault fault, SnakeId victim)
{
    auto broken = m_intact ? withFault(fault, m_intact->replay.line, m_intact->turn, victim)
                           : withFault(fault, m_document.line(), m_document.turn(), victim);
    if (!broken) {
        m_notices.note(tr("No turn near the playhead gives occasion for that fault."));
        return;
    }
    const Turn turn = broken->lastTurn();
    if (!m_intact) {
        m_intact =
            Intact{m_document.replay(), m_document.title(), m_document.turn(), m_live.setAside()};
    }
    const QScopedValueRollback swapping(m_isSwapping, true);
    Replay copy{m_intact->replay.info, std::move(*broken)};
    copy.info.statedEnding.reset();
    m_document.open(std::move(copy), tr("Broken copy"), turn);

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
    m_document.whenFree([this] {
        Intact intact = *std::exchange(m_intact, std::nullopt);
        const QScopedValueRollback swapping(m_isSwapping, true);
        m_document.open(std::move(intact.replay), intact.title, intact.turn);
        m_live.takeUp(std::move(intact.live));
        m_transport.pause();
    });
}

} // namespace snakelab
