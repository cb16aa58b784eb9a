#include "ui/document/inspection.h"

#include "core/replay/position_edits.h"
#include "core/replay/verify.h"

namespace snakelab {

Inspection::Inspection(Document& document, Transport& transport)
    : m_document(document), m_transport(transport)
{
    connect(&document, &Document::aboutToOpen, this, &Inspection::reset);
    connect(&document, &Document::aboutToRevise, this, [this](const Replay& next) {
        const SnakeId selected = m_selectedSnake;
        reset();
        m_selectedSnake = indexOf(selected) < next.info.players.count() ? selected : SnakeId();
    });
    connect(&document, &Document::playheadMoved, this, &Inspection::recheck);
    connect(&transport, &Transport::changed, this, [this] {
        if (m_stage && !m_transport.isPaused()) {
            recheck();
        }
    });
}

void Inspection::reset()
{
    m_wholeCheck.cancel();
    m_known.clear();
    m_violations.clear();
    m_checkedUpTo.reset();
    m_stage.reset();
    m_stages.reset();
    m_selectedSnake = {};
    m_selectedCells.clear();
    emit knownViolationsChanged();
}

void Inspection::setOn(bool isOn)
{
    m_isOn = isOn;
    m_transport.setStopsOnFailedCheck(isOn);
    recheck();
}

void Inspection::setEditing(bool isEditing)
{
    m_isEditing = isEditing;
    recheck();
}

void Inspection::recheck()
{
    m_stage.reset();
    m_stages.reset();
    m_violations = m_isOn || m_isEditing
                       ? checkTurn(m_document.line(), m_document.before(), m_document.position())
                       : std::vector<Violation>();
    if (const auto known =
            std::ranges::equal_range(m_known, m_document.turn(), {}, &Violation::turn);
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
        [line = m_document.line()](const Progress& progress) { return verify(line, progress); },
        [this, last = m_document.line().lastTurn()](Result<std::vector<Violation>> found) {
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
        m_stages = stagesOf(m_document.replay(), m_document.turn());
    }
    return *m_stages;
}

void Inspection::showStage(std::optional<Stage> stage)
{
    m_transport.pause();
    m_stage = stages().empty() ? std::nullopt : stage;
    emit changed();
}

void Inspection::nextStage()
{
    if (m_stage && m_stage != Stage::World) {
        showStage(static_cast<Stage>(static_cast<int>(*m_stage) + 1));
        return;
    }
    const Turn turn = m_document.turn();
    m_transport.stepForward();
    showStage(m_document.turn() == turn ? std::nullopt : std::optional(Stage::Move));
}

void Inspection::previousStage()
{
    if (m_stage == Stage::Move || stages().empty()) {
        m_transport.stepBack();
        showStage(Stage::World);
    } else {
        showStage(static_cast<Stage>(static_cast<int>(m_stage.value_or(Stage::World)) - 1));
    }
}

const Position& Inspection::shownPosition() const
{
    return m_stage ? stages()[static_cast<std::size_t>(*m_stage)].position : m_document.position();
}

const Position* Inspection::shownBefore() const
{
    return m_stage > Stage::Move ? &stages()[static_cast<std::size_t>(*m_stage) - 1].position
                                 : m_document.before();
}

void Inspection::selectSnake(SnakeId id)
{
    if (std::exchange(m_selectedSnake, id) != id) {
        emit changed();
    }
}

void Inspection::selectCells(std::vector<Cell> cells)
{
    m_selectedCells = std::move(cells);
    emit changed();
}

void Inspection::pick(Cell cell)
{
    if (m_isEditing) {
        return;
    }
    m_selectedSnake = snakeAt(shownPosition(), cell).value_or(m_selectedSnake);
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
