#include "ui/play/hint_line.h"

#include "core/levels/campaign.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/score_painter.h"
#include "ui/widgets/parts.h"

namespace snakelab {

HintLine::HintLine(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                   Inspection& inspection, Roster& roster, const ViewLayers& layers,
                   Preferences& preferences, const BoardView& board)
    : m_session(session), m_playback(playback), m_workspaces(workspaces), m_inspection(inspection),
      m_roster(roster), m_layers(layers), m_preferences(preferences), m_board(board),
      m_label(named(plainLabel(), "hint"))
{
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_label->setWordWrap(true);
    m_label->setFixedHeight(std::max(34, 2 * fontMetrics().lineSpacing()) + 4);
    m_label->setContentsMargins(8, 0, 8, 4);
    columnIn(this, 0)->addWidget(m_label);
    refreshOn(playback, &PlaybackController::changed);
    refreshOn(inspection, &Inspection::changed);
    refreshOn(preferences, &Preferences::changed);
    refreshOn(workspaces, &Workspaces::changed);
    refreshOnChange(session, Change::Annotations, Change::Players);
    refreshOn(roster, &Roster::changed);
    for (const ViewLayer* layer : layers) {
        refreshOn(*layer, &ViewLayer::changed);
    }
    refreshOn(board, &BoardView::hoverChanged);
}

void HintLine::refresh()
{
    const auto cell = m_workspaces.current() == Workspace::Play || m_session->isPuzzle() ||
                              !layerHint(&ViewLayer::pointerHint).isEmpty()
                          ? std::nullopt
                          : m_board.hoveredCell();
    const bool fails = !cell && m_inspection.showsViolations();
    QString text;
    if (cell) {
        text = translated(describeCell(m_session->replay(), m_inspection.shownPosition(), *cell)) +
               layerValuesAt(*cell);
    } else {
        text = fails ? failure() : hint();
    }
    setRole(m_label, fails ? "violation" : "muted");
    // Two lines, less what a break between words may waste.
    m_label->setText(m_label->fontMetrics().elidedText(text, Qt::ElideRight, 2 * width() - 160));
    m_label->setToolTip(m_label->text() == text ? QString() : plainTooltip(text));
}

QString HintLine::layerValuesAt(Cell cell) const
{
    QString values;
    for (const ViewLayer* source : m_layers) {
        for (const auto& [layer, colour] : source->replyLayers()) {
            const auto entry = std::ranges::find(layer.entries, cell, &ReplyLayer::Entry::cell);
            if (entry != layer.entries.end() && layer.shape != ReplyLayer::Shape::Scores) {
                const QString value = entry->value ? QString::number(*entry->value) : QString();
                values +=
                    "  ·  " + QStringList{toQString(layer.name), value, toQString(entry->text)}
                                  .join(' ')
                                  .simplified();
            }
        }
    }
    return values;
}

QString HintLine::failure() const
{
    const auto& violations = m_inspection.violations();
    QStringList names;
    for (const Violation& violation : violations) {
        names << toQString(checkNames(violation.check));
    }
    names.removeDuplicates();
    return tr("Failed %1 – %2")
        .arg(names.join(", "), translated(describe(m_session->replay(), violations.front())));
}

QString HintLine::hint() const
{
    const GameSession& session = *m_session;
    const PlaybackController& playback = m_playback;
    if (const auto stage = m_inspection.stage()) {
        return tr("%1: %2").arg(
            translated(nameOf(*stage)),
            translated(m_inspection.stages()[static_cast<std::size_t>(*stage)].story));
    }
    for (const auto kind : {&ViewLayer::pointerHint, &ViewLayer::turnHint}) {
        if (const QString text = layerHint(kind); !text.isEmpty()) {
            return text;
        }
    }
    if (const auto comment = m_session->replay().annotations().comments.find(session.turn());
        comment != m_session->replay().annotations().comments.end()) {
        return toQString(printable(comment->second));
    }
    if (const QString legend = overlayLegend(); !legend.isEmpty()) {
        return legend;
    }
    if (const QString text = layerHint(&ViewLayer::statusHint); !text.isEmpty()) {
        return text;
    }
    if (playback.state() == PlaybackController::State::Live && !m_roster.hasTimeout()) {
        return tr("The timeout is off: each turn waits for every snake. Space pauses.");
    }
    if (std::ranges::any_of(
            session.people(),
            [&](SnakeId id) { return session.position().snakes[id].condition.dizzyTurns > 0; }) &&
        playback.isPersonPlaying()) {
        return tr("A bad apple! Each key now does the opposite.");
    }
    if (!playback.isPaused()) {
        if (playback.state() == PlaybackController::State::Live && !session.isFollowing()) {
            return tr("The game is still running. End goes back to it.");
        }
        return window()->isFullScreen() && playback.isPersonPlaying() ? scoreHint()
                                                                      : tr("Space pauses.");
    }
    if (m_session->isSteered()) {
        return m_session->isFresh() ? keysHint() : tr("Space resumes. Step with “.” and “,”.");
    }
    if (std::ranges::all_of(session.position().snakes, &Snake::isAbsent)) {
        return tr("There is no snake yet. Choose Draw Snake, and drag from its tail to its head.");
    }
    if (m_workspaces.current() == Workspace::Level) {
        return tr(
            "Choose a tool, and draw on the board. R tries the level out, and Ctrl+S saves it.");
    }
    if (m_session->replay().isLevel() && session.line().rowCount() == 1) {
        return tr("R plays this level. Ctrl+P plays on from here in a variation.");
    }
    if (!m_session->replay().shown().isRecorded && session.isAtEnd() && !m_session->isLive()) {
        return m_session->replay().outcome()
                   ? tr("%1. Step back, and Ctrl+P plays on from there.")
                         .arg(translated(describeOutcome(m_session->replay())))
                   : tr("This line stops here. Ctrl+P plays on.");
    }
    if (session.isAtEnd() && m_session->replay().outcome()) {
        return tr("%1. Space replays the game, and R starts another.")
            .arg(translated(describeOutcome(m_session->replay())));
    }
    if (m_workspaces.current() == Workspace::Play && !session.isFollowing()) {
        return tr("Looking back at turn %1 of %2. ← and → step, and End returns.")
            .arg(session.turn())
            .arg(session.turns().last);
    }
    if (m_session->isLive()) {
        return session.isFollowing()
                   ? tr("Space lets the bots play on.")
                   : tr("Space plays, ← and → step, and End goes back to the live game.");
    }
    return tr("Space plays, ← and → step, and Q and E go to eliminations.");
}

QString HintLine::layerHint(QString (ViewLayer::*hint)() const) const
{
    for (const ViewLayer* layer : m_layers) {
        if (QString text = (layer->*hint)(); !text.isEmpty()) {
            return text;
        }
    }
    return {};
}

QString HintLine::overlayLegend() const
{
    QStringList parts;
    for (const auto& [overlay, meaning] :
         {std::pair(Overlay::SafeMoves, tr("green: safe")),
          {Overlay::HeadToHead, tr("red: head-to-head risk")},
          {Overlay::Space, tr("number: cells in reach")},
          {Overlay::Territory, tr("tint: there first, dot: a tie")}}) {
        if (m_inspection.isOn() && m_inspection.shows(overlay)) {
            parts << meaning;
        }
    }
    return parts.join("  ·  ");
}

QString HintLine::scoreHint() const
{
    const ScorePainter scores(m_session->replay(), m_session->position(), m_preferences.theme());
    QStringList parts;
    for (const SnakeId id : m_session->people()) {
        parts << toQString(m_session->replay().nameOf(id)) + "  " + scores.scoreLabel(id);
    }
    return parts.join("  ·  ");
}

QString HintLine::keysHint() const
{
    const KeyBindings& keys = m_preferences.keys();
    const auto people = m_session->people();
    if (const Rules& rules = m_session->line().rules(); people.size() == 1 && rules.goal > 0) {
        return (translated(hintOf(rules.level)) + ' ' +
                translated(Text::tr("Eat %1 {apple|apples}. The first key starts the game.")
                               .arg(rules.goal)))
            .trimmed();
    }
    if (const auto twists = m_session->line().rules().twists.list();
        people.size() == 1 && twists.size() == 1 && !m_session->replay().isLevel()) {
        return translated(typeOf(twists.front()).description) + ' ' +
               tr("The first key starts the game.");
    }
    if (people.size() == 1) {
        return tr("Steer %1 with %2 or %3. The first key sets it going.")
            .arg(toQString(m_session->replay().nameOf(people.front())), keys.summaryOf(0),
                 keys.summaryOf(1));
    }
    QStringList parts;
    for (int person = 0; person < std::min(static_cast<int>(people.size()), maxPeople); ++person) {
        parts << tr("%1: %2").arg(toQString(m_session->replay().nameOf(people[person])),
                                  keys.summaryOf(person));
    }
    return tr("%1. The first key starts the game.").arg(parts.join("  ·  "));
}

} // namespace snakelab
