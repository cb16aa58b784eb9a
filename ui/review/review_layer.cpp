#include "ui/review/review_layer.h"

#include "core/engine/engine.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/mistake_marks.h"

namespace snakelab {

ReviewLayer::ReviewLayer(ActiveSession& session, PlaybackController& playback,
                         Workspaces& workspaces, const Reviewer& reviewer, const GameStyle& style)
    : m_session(session), m_playback(playback), m_workspaces(workspaces), m_reviewer(reviewer),
      m_style(style)
{
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &ReviewLayer::playTurn);
    connect(&reviewer, &Reviewer::changed, this, &ViewLayer::changed);
    connect(&session, &ActiveSession::playheadMoved, this, &ReviewLayer::stopShowing);
    connect(&session, &ActiveSession::snakeSelected, this, &ReviewLayer::stopShowing);
    connect(&session, &ActiveSession::aboutToSwitch, this, &ReviewLayer::stopShowing);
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
         id = m_session->selectedSnake(), move](const Progress& progress) {
            return continuationOf(position, rules, id, move, progress);
        },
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
    preview({}, {});
    preview(std::nullopt);
    if (std::exchange(m_imagined, std::nullopt)) {
        emit changed();
    }
}

void ReviewLayer::preview(std::optional<Position> position)
{
    if (position || m_previewedPosition) {
        m_previewedPosition = std::move(position);
        emit changed();
    }
}

void ReviewLayer::preview(SnakeId id, Move move)
{
    const auto wanted = move ? std::optional(std::pair(id, *move)) : std::nullopt;
    if (std::exchange(m_previewedMove, wanted) == wanted) {
        return;
    }
    m_previewing.cancel();
    m_ways.clear();
    emit changed();
    if (!move || validateForEngine(m_session->replay(), m_session->position())) {
        return;
    }
    const auto findWays = [position = m_session->position(), rules = m_session->replay().rules(),
                           id, move](const Progress& progress) mutable {
        // More turns than these would cover the board in lines.
        constexpr std::size_t mostTurns = 8;
        Continuation line = continuationOf(position, rules, id, *move, progress);
        if (!line.proof && line.turns.size() > mostTurns) {
            line.turns.erase(line.turns.begin() + mostTurns, line.turns.end());
        }
        PerSnake<std::vector<Cell>> ways(position.snakes.size());
        for (const TurnRecord& record : line.turns) {
            const SnakeIds living = position.living();
            for (const SnakeId each : living) {
                ways[each].push_back(position.snakes[each].body.head());
            }
            play(position, rules, record);
            for (const SnakeId each : living) {
                ways[each].push_back(position.snakes[each].body.head());
            }
        }
        return ways;
    };
    m_previewing.start({}, findWays, [this](PerSnake<std::vector<Cell>> ways) {
        m_ways = std::move(ways);
        emit changed();
    });
}

const Position* ReviewLayer::imaginedPosition() const
{
    const std::optional<Position>& shown = m_previewedPosition ? m_previewedPosition : m_imagined;
    return shown ? &*shown : nullptr;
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
    std::vector<Marking> all;
    for (const SnakeId id : m_ways.ids()) {
        all.push_back({Marking::Style::Path, blended(m_style.skins()[id].body, theme.text, 0.55),
                       m_ways[id]});
    }
    if (showsArrows()) {
        std::ranges::copy(arrowsFor(m_reviewer.mistakes(), m_session->position(), theme),
                          std::back_inserter(all));
    }
    if (m_previewedMove) {
        const auto [id, move] = *m_previewedMove;
        all.push_back({Marking::Style::Arrow,
                       theme.text,
                       {m_session->position().snakes[id].body.head()},
                       {},
                       move});
    }
    return all;
}

QString ReviewLayer::turnHint() const
{
    if (m_previewedPosition) {
        return tr("Turn %1 of that line. Click to go there.").arg(m_previewedPosition->turn);
    }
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
