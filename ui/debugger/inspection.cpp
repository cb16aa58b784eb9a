#include "ui/debugger/inspection.h"

#include "core/levels/drafts.h"
#include "core/replay/position_edits.h"
#include "core/replay/verify.h"

namespace snakelab {

Inspection::Inspection(ActiveSession& session, PlaybackController& playback,
                       const Workspaces& workspaces)
    : m_session(session), m_playback(playback)
{
    connect(&session, &ActiveSession::changed, this, [this](const Change& change) {
        if (change.has(Change::TurnsReplaced)) {
            forgetFrom(change.firstTurn());
        } else if (change.has(Change::Players)) {
            // The stages are told with the players' names.
            m_stages.reset();
            emit changed();
        }
    });
    connect(&session, &ActiveSession::playheadMoved, this, &Inspection::recheck);
    connect(&session, &ActiveSession::snakeSelected, this, &Inspection::changed);
    connect(&playback, &PlaybackController::changed, this, [this] {
        if (m_stage && !m_playback.isPaused()) {
            recheck();
        }
    });
    connect(&workspaces, &Workspaces::changed, this, [this, &workspaces] {
        m_isOn = workspaces.current() == Workspace::Debug;
        m_playback.setStopsOnFailedCheck(m_isOn);
        recheck();
    });
}

void Inspection::forgetFrom(Turn turn)
{
    m_wholeCheck.cancel();
    m_known.erase(std::ranges::lower_bound(m_known, turn, {}, &Violation::turn), m_known.end());
    if (m_checkedUpTo >= turn) {
        m_checkedUpTo =
            turn > m_session->line().firstTurn() ? std::optional(turn - 1) : std::nullopt;
    }
    m_violations.clear();
    m_stage.reset();
    m_stages.reset();
    m_selectedCells.clear();
    emit knownViolationsChanged();
}

void Inspection::setEditing(const QObject* editor, bool isEditing)
{
    isEditing ? void(m_editors.insert(editor)) : void(m_editors.erase(editor));
    recheck();
}

void Inspection::revealFailure(Turn turn)
{
    m_playback.seek(turn);
    showStage(std::nullopt);
    emit checksWanted();
}

void Inspection::recheck()
{
    m_stage.reset();
    m_stages.reset();
    m_violations = m_isOn || isEditing()
                       ? checkTurn(m_session->line(), m_session->before(), m_session->position())
                       : std::vector<Violation>();
    // A level gets the apples that are not drawn when it is played.
    if (const Replay& replay = m_session->replay();
        isDraft(replay) && m_session->position().food.size() < leastFoodOf(replay.rules())) {
        std::erase_if(m_violations, [](const Violation& violation) {
            return violation.check == Check::FoodCount;
        });
    }
    if (const auto known =
            std::ranges::equal_range(m_known, m_session->turn(), {}, &Violation::turn);
        known.empty() && !m_violations.empty()) {
        m_known.insert(known.begin(), m_violations.begin(), m_violations.end());
        emit knownViolationsChanged();
    }
    emit changed();
}

void Inspection::checkWholeReplay()
{
    m_wholeCheck.start(
        tr("Checking"),
        [line = m_session->line()](const Progress& progress) { return verify(line, progress); },
        [this, last = m_session->line().lastTurn()](Result<std::vector<Violation>> found) {
            m_known.erase(m_known.begin(),
                          std::ranges::upper_bound(m_known, last, {}, &Violation::turn));
            m_known.insert(m_known.begin(), std::move_iterator(found->begin()),
                           std::move_iterator(found->end()));
            m_checkedUpTo = last;
            emit knownViolationsChanged();
            emit wholeCheckFinished();
        });
}

const std::vector<StageView>& Inspection::stages() const
{
    if (!m_stages) {
        m_stages = stagesOf(m_session->replay(), m_session->turn());
    }
    return *m_stages;
}

void Inspection::showStage(std::optional<Stage> stage)
{
    m_playback.pause();
    m_stage = stages().empty() ? std::nullopt : stage;
    emit changed();
}

void Inspection::nextStage()
{
    if (m_stage && m_stage != Stage::Spawn) {
        showStage(static_cast<Stage>(static_cast<int>(*m_stage) + 1));
        return;
    }
    const Turn turn = m_session->turn();
    m_playback.stepForward();
    showStage(m_session->turn() == turn ? std::nullopt : std::optional(Stage::Move));
}

void Inspection::previousStage()
{
    if (m_stage == Stage::Move || stages().empty()) {
        m_playback.stepBack();
        showStage(Stage::Spawn);
    } else {
        showStage(static_cast<Stage>(static_cast<int>(m_stage.value_or(Stage::Spawn)) - 1));
    }
}

const Position& Inspection::shownPosition() const
{
    return m_stage ? stages()[static_cast<std::size_t>(*m_stage)].position : m_session->position();
}

const Position* Inspection::shownBefore() const
{
    return m_stage > Stage::Move ? &stages()[static_cast<std::size_t>(*m_stage) - 1].position
                                 : m_session->before();
}

void Inspection::selectCells(std::vector<Cell> cells)
{
    m_selectedCells = std::move(cells);
    emit changed();
}

void Inspection::pick(Cell cell)
{
    if (isEditing()) {
        return;
    }
    m_session->selectSnake(snakeAt(shownPosition(), cell).value_or(selectedSnake()));
    selectCells({cell});
    emit cellPicked(cell);
}

void Inspection::setShown(Overlay overlay, bool isShown)
{
    if (isShown ? m_overlays.insert(overlay).second : m_overlays.erase(overlay) > 0) {
        emit changed();
    }
}

} // namespace snakelab
