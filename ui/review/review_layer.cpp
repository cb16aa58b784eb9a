#include "ui/review/review_layer.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/mistake_marks.h"

namespace snakelab {

ReviewLayer::ReviewLayer(ActiveSession& session, PlaybackController& playback,
                         Workspaces& workspaces, const Reviewer& reviewer)
    : m_session(session), m_playback(playback), m_workspaces(workspaces), m_reviewer(reviewer)
{
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &ReviewLayer::playTurn);
    connect(&reviewer, &Reviewer::changed, this, &ViewLayer::changed);
    connect(&session, &ActiveSession::playheadMoved, this, &ReviewLayer::stopShowing);
    connect(&session, &ActiveSession::snakeSelected, this, &ReviewLayer::stopShowing);
    connect(&session, &ActiveSession::edited, this, &ReviewLayer::stopShowing);
    connect(&workspaces, &Workspaces::changed, this, [this] {
        stopShowing();
        emit changed();
    });
}

void ReviewLayer::showWhy(Direction move)
{
    m_playback.pause();
    m_workspaces.setCurrent(Workspace::Review);
    m_job.start(
        {},
        [position = m_session->position(), rules = m_session->replay().rules(),
         id = m_session->selectedSnake(),
         move](const Progress&) { return continuationOf(position, rules, id, move); },
        [this, move](Continuation continuation) {
            if (!continuation.turns.empty()) {
                m_move = move;
                m_continuation = std::move(continuation);
                m_imagined = m_session->position();
                playTurn();
            }
        });
}

void ReviewLayer::playTurn()
{
    const auto played = static_cast<std::size_t>(m_imagined.value().turn - m_session->turn());
    play(m_imagined.value(), m_session->replay().rules(), m_continuation.turns[played]);
    if (played + 1 < m_continuation.turns.size()) {
        // A long line is played faster, so that none takes much more than six seconds.
        m_nextTurn.start(std::min(500, 6000 / static_cast<int>(m_continuation.turns.size())));
    } else {
        m_nextTurn.stop();
    }
    emit changed();
}

void ReviewLayer::stopShowing()
{
    m_job.cancel();
    m_nextTurn.stop();
    if (std::exchange(m_imagined, std::nullopt)) {
        emit changed();
    }
}

void ReviewLayer::keep()
{
    const Turn turn = m_session->turn();
    const QString name = tr("%1 goes %2 on turn %3")
                             .arg(toQString(m_session->replay().nameOf(m_session->selectedSnake())),
                                  translated(describe(m_move)), QString::number(turn));
    m_session->history().makeNow(tr("Keep as a Variation"), [&](Replay& replay) {
        addVariation(replay, turn, m_continuation.turns, name.toStdString());
    });
}

bool ReviewLayer::showsArrows() const
{
    return !m_imagined && m_workspaces.current() == Workspace::Review &&
           !mistakesOn(m_reviewer.mistakes(), m_session->turn()).empty();
}

std::vector<Marking> ReviewLayer::markings(const Theme& theme) const
{
    return showsArrows() ? arrowsFor(m_reviewer.mistakes(), m_session->position(), theme)
                         : std::vector<Marking>();
}

QString ReviewLayer::turnHint() const
{
    if (!m_imagined) {
        return {};
    }
    const auto& proof = m_continuation.proof;
    QString text = tr("What may follow %1: turn %2 of %3. Esc goes back.");
    if (proof) {
        text = proof->result == Proof::Result::Wins
                   ? tr("Why going %1 wins: turn %2 of %3. Esc goes back.")
                   : tr("Why going %1 loses: turn %2 of %3. Esc goes back.");
    }
    return text.arg(translated(describe(m_move)))
        .arg(m_imagined->turn - m_session->turn())
        .arg(m_continuation.turns.size());
}

QString ReviewLayer::statusHint() const
{
    if (!showsArrows()) {
        return {};
    }
    const auto made = mistakesOn(m_reviewer.mistakes(), m_session->turn());
    return translated(describe(m_session->replay(), m_reviewer.mistake() != nullptr
                                                        ? *m_reviewer.mistake()
                                                        : made.front()));
}

} // namespace snakelab
