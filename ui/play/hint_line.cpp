#include "ui/play/hint_line.h"

#include "core/net/ask_reports.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

namespace snakelab {

HintLine::HintLine(Studio& studio, const BoardView& board)
    : Panel(studio), m_board(board), m_label(named(plainLabel(), "hint"))
{
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_label->setWordWrap(true);
    m_label->setFixedHeight(std::max(34, 2 * fontMetrics().lineSpacing()));
    m_label->setContentsMargins(8, 0, 8, 0);
    columnIn(this, 0)->addWidget(m_label);
    refreshOn(studio.transport, &Transport::changed);
    refreshOn(studio.inspection, &Inspection::changed);
    refreshOn(studio.preferences, &Preferences::changed);
    refreshOn(studio, &Studio::workspaceChanged);
    refreshOn(studio.questioning, &Questioning::opinionsChanged);
    refreshOn(studio.roster, &Roster::changed);
    refreshOn(studio.room, &RoomSession::changed);
    refreshOn(board, &BoardView::hoverChanged);
}

void HintLine::refresh()
{
    const auto cell =
        m_studio.workspace() == Workspace::Play ? std::nullopt : m_board.hoveredCell();
    const bool fails = !cell && m_studio.inspection.showsViolations();
    const QString text = cell    ? translated(describeCell(m_studio.replay(),
                                                           m_studio.inspection.shownPosition(), *cell))
                         : fails ? failure()
                                 : hint();
    setRole(m_label, fails ? "violation" : "muted");
    // Two lines, less what a break between words may waste.
    m_label->setText(m_label->fontMetrics().elidedText(text, Qt::ElideRight, 2 * width() - 160));
    m_label->setToolTip(m_label->text() == text ? QString() : plainTooltip(text));
}

QString HintLine::failure() const
{
    const auto& violations = m_studio.inspection.violations();
    QStringList names;
    for (const Violation& violation : violations) {
        names << toQString(checkNames(violation.check));
    }
    names.removeDuplicates();
    return tr("Failed %1 – %2")
        .arg(names.join(", "), translated(describe(m_studio.replay(), violations.front())));
}

QString HintLine::hint() const
{
    const Document& document = m_studio.document;
    const Transport& transport = m_studio.transport;
    if (const auto stage = m_studio.inspection.stage()) {
        return tr("%1: %2").arg(
            translated(nameOf(*stage)),
            translated(m_studio.inspection.stages()[static_cast<std::size_t>(*stage)].story));
    }
    if (const SecondOpinion* opinion = m_studio.questioning.opinionHere()) {
        return (opinion->answer.move ? tr("Asked again: %1. The filled arrow is the answer.")
                                     : tr("Asked again: %1."))
            .arg(translated(describe(*opinion)));
    }
    if (const auto comment = m_studio.replay().comments.find(document.turn());
        comment != m_studio.replay().comments.end()) {
        return toQString(printable(comment->second));
    }
    if (const QString legend = overlayLegend(); !legend.isEmpty()) {
        return legend;
    }
    if (const QString inRoom = roomHint(); !inRoom.isEmpty()) {
        return inRoom;
    }
    if (transport.state() == Transport::State::Live && !m_studio.roster.hasTimeout()) {
        return tr("The timeout is off: each turn waits for every snake. Space pauses.");
    }
    if (!transport.isPaused()) {
        return transport.state() == Transport::State::Live && !document.isAtEnd()
                   ? tr("The game is still running. End goes back to it.")
                   : tr("Space pauses.");
    }
    if (m_studio.live.isSteered()) {
        return m_studio.live.isFresh() ? keysHint() : tr("Space resumes. Step with “.” and “,”.");
    }
    if (std::ranges::all_of(document.position().snakes, &Snake::isAbsent)) {
        return tr("There is no snake yet. Draw one from the editor’s Board tab.");
    }
    if (!m_studio.replay().branch.isRecorded && document.isAtEnd() && !m_studio.live.goesOn()) {
        return m_studio.replay().ending() ? tr("%1. Step back, and Ctrl+P plays on from there.")
                                                .arg(translated(describeEnding(m_studio.replay())))
                                          : tr("This line stops here. Ctrl+P plays on.");
    }
    if (document.isAtEnd() && m_studio.replay().ending()) {
        return tr("%1. Space replays the game, and R starts a rematch.")
            .arg(translated(describeEnding(m_studio.replay())));
    }
    if (m_studio.workspace() == Workspace::Play && !document.isAtEnd()) {
        return tr("Looking back at turn %1 of %2. ← and → step, and End returns.")
            .arg(document.turn())
            .arg(document.turns().last);
    }
    if (m_studio.live.goesOn()) {
        return document.isAtEnd()
                   ? tr("Space lets the bots play on.")
                   : tr("Space plays, ← and → step, and End goes back to the live game.");
    }
    return tr("Space plays, ← and → step, and Q and E go to eliminations.");
}

QString HintLine::overlayLegend() const
{
    QStringList parts;
    for (const auto& [overlay, meaning] :
         {std::pair(Overlay::SafeMoves, tr("green: safe")),
          {Overlay::HeadToHead, tr("red: head-to-head risk")},
          {Overlay::Space, tr("number: cells in reach")},
          {Overlay::Territory, tr("tint: there first, dot: a tie")}}) {
        if (m_studio.inspection.isOn() && m_studio.inspection.shows(overlay)) {
            parts << meaning;
        }
    }
    return parts.join("  ·  ");
}

QString HintLine::roomHint() const
{
    const KeyBindings& keys = m_studio.preferences.keys();
    if (m_studio.transport.state() != Transport::State::Mirroring) {
        const auto own = m_studio.room.ownState();
        if (!m_studio.room.isInRoom() || !m_studio.transport.isPaused() ||
            !m_studio.document.isAtEnd() || m_studio.live.isSteered()) {
            return {};
        }
        return !own ? tr("You are watching.")
               : own == host::SeatState::Waiting
                   ? tr("R says that you are ready for the room’s next round.")
                   : tr("Waiting for the others.");
    }
    if (!m_studio.document.isAtEnd()) {
        return tr("The game is still running. End goes back to it.");
    }
    return m_studio.live.hasLivingPerson()
               ? tr("You are %1. Steer with %2 or %3.")
                     .arg(toQString(m_studio.replay().nameOf(m_studio.live.people().front())),
                          keys.summaryOf(0), keys.summaryOf(1))
           : m_studio.live.people().empty() ? tr("You are watching.")
                                            : tr("You are out. The round goes on.");
}

QString HintLine::keysHint() const
{
    const KeyBindings& keys = m_studio.preferences.keys();
    const auto people = m_studio.live.people();
    if (people.size() == 1) {
        return tr("Steer %1 with %2 or %3. The first key sets it going.")
            .arg(toQString(m_studio.replay().nameOf(people.front())), keys.summaryOf(0),
                 keys.summaryOf(1));
    }
    QStringList parts;
    for (int person = 0; person < std::min(static_cast<int>(people.size()), maxPeople); ++person) {
        parts << tr("%1: %2").arg(toQString(m_studio.replay().nameOf(people[person])),
                                  keys.summaryOf(person));
    }
    return tr("%1. The first key starts the game.").arg(parts.join("  ·  "));
}

} // namespace snakelab
