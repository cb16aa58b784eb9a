#include "ui/editor/board_tools.h"

#include "core/match/setup.h"
#include "core/platform/translation.h"
#include "core/replay/position_edits.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace snakelab {

BoardTools::BoardTools(ActiveSession& session, PlaybackController& playback, Inspection& inspection)
    : m_session(session), m_playback(playback), m_inspection(inspection),
      m_tools(new QActionGroup(this)), m_health(named(new QSpinBox, "health", tr("Health"))),
      m_snake(wrappedLabel({}, "heading")), m_verdict(named(wrappedLabel(), "editVerdict"))
{
    auto* grid = new QGridLayout;
    const auto add = [grid](QAction* action, const QString& help) {
        action->setToolTip(help);
        QToolButton* button = buttonFor(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
    };
    const auto tool = [this](const char* name, const QString& text) {
        return m_tools->addAction(makeToggle(this, name, text, {}, [](bool) {}));
    };
    add(tool("foodTool", tr("Food")), tr("Click or drag to place food, or to remove it"));
    add(tool("hazardTool", tr("Hazard")), tr("Click or drag to place hazards, or to remove them"));
    add(tool("drawTool", tr("Draw Snake")),
        tr("Drag from tail to head to lay the snake that is selected on the scoreboard"));
    add(tool("dragTool", tr("Drag Snake")), tr("Drag a snake to move it"));
    add(tool("eraseTool", tr("Erase")), tr("Click or drag to remove whatever is there"));
    const std::array helpByLayout{tr("Click or drag to place these, or to remove them"),
                                  tr("Click the two ends; a board has up to nine pairs"),
                                  tr("Click to place it")};
    for (const ItemType& type : itemTypes()) {
        add(tool((std::string(type.name) + "Tool").c_str(), translated(type.title)),
            helpByLayout[static_cast<std::size_t>(type.layout)]);
    }
    add(makeAction(this, "addSnake", tr("Add Snake"), {},
                   [this] {
                       const SnakeId id = snakeId(m_session->replay().info.players.count());
                       if (!m_session->history().tryNow(tr("Add Snake"), [](Replay& replay) {
                               return addPlayer(replay, newcomerAmong(replay.info.players, {}));
                           })) {
                           return;
                       }
                       m_session->selectSnake(id);
                       m_tools->actions()[static_cast<int>(Tool::Draw)]->setChecked(true);
                   }),
        tr("Add a player, and then draw its snake"));
    m_tools->actions().front()->setChecked(true);

    m_health->setRange(1, maxHealth);
    m_health->setPrefix(tr("Health "));
    m_health->setKeyboardTracking(false);
    connect(m_health, &QSpinBox::valueChanged, this, [this](int health) {
        Position position = m_session->position();
        position.snakes[m_session->selectedSnake()].health = health;
        edit(tr("Set Health"), position, 0);
    });
    QBoxLayout* column = columnIn(this, 8, 8);
    column->addWidget(wrappedLabel(tr("Choose a tool, then click or drag on the board."), "muted"));
    column->addLayout(grid);
    column->addLayout(rowOf({m_snake, m_health}));
    column->addWidget(m_verdict);
    column->addStretch();
    session.onChange(this, [this] { m_base.reset(); }, Change::Players);
    refreshOn(inspection, &Inspection::changed);
}

void BoardTools::showEvent(QShowEvent* event)
{
    m_inspection.setEditing(true);
    if (m_session->position().snakes[m_session->selectedSnake()].isAbsent()) {
        m_tools->actions()[static_cast<int>(Tool::Draw)]->setChecked(true);
    }
    Panel::showEvent(event);
}

void BoardTools::hideEvent(QHideEvent* /*event*/)
{
    m_base.reset();
    m_inspection.setEditing(false);
}

void BoardTools::refresh()
{
    const SnakeId id = m_session->selectedSnake();
    const Snake& snake = m_session->position().snakes[id];
    const QSignalBlocker blocker(m_health);
    m_snake->setText(toQString(m_session->replay().nameOf(id)));
    m_health->setValue(snake.health);
    m_health->setVisible(m_session->replay().rules().hasHealth && snake.isAlive());
    const auto& violations = m_inspection.violations();
    m_verdict->setText(violations.empty()
                           ? tr("All checks pass.")
                           : translated(describe(m_session->replay(), violations.front())));
    setRole(m_verdict, violations.empty() ? "muted" : "violation");
}

void BoardTools::press(Cell cell)
{
    m_base.reset();
    // A stroke starts from the board as shown, which lacks an edit that is still under way.
    if (isVisible() && !m_session->history().job().isRunning()) {
        m_playback.pause();
        m_base = m_session->position();
        // A pair can also be made with a click on each end.
        const bool endsPair =
            places(ItemType::Layout::Pairs) && m_stroke.size() == 1 && m_gesture == m_pairGesture;
        m_stroke = endsPair ? std::vector{m_stroke.front(), cell} : std::vector{cell};
        m_gesture = m_session->history().newGesture();
        m_pairGesture = places(ItemType::Layout::Pairs) ? m_gesture : -1;
        applyStroke();
    }
}

void BoardTools::drag(Cell cell)
{
    if (m_base && m_base->turn == m_session->turn() && cell != m_stroke.back()) {
        // A fast pointer skips cells, which would leave holes in a wall.
        for (Cell last = m_stroke.back(); places(ItemType::Layout::Cells) &&
                                          std::abs(cell.x - last.x) + std::abs(cell.y - last.y) > 1;
             m_stroke.push_back(last)) {
            last = std::abs(cell.x - last.x) > std::abs(cell.y - last.y)
                       ? Cell(last.x + (cell.x > last.x ? 1 : -1), last.y)
                       : Cell(last.x, last.y + (cell.y > last.y ? 1 : -1));
        }
        m_stroke.push_back(cell);
        applyStroke();
    }
}

bool BoardTools::places(ItemType::Layout layout) const
{
    return tool() >= Tool::FirstItem && Item{itemKind()}.type().layout == layout;
}

void BoardTools::applyStroke()
{
    Position position = *m_base;
    const Tool tool = this->tool();
    const Cell first = m_stroke.front();
    const bool startsOnItem = m_base->items().at(first) != nullptr;
    if (tool == Tool::Draw) {
        drawSnake(position, m_session->selectedSnake(), m_stroke);
    } else if (const auto id = snakeAt(position, first); id && tool == Tool::Drag) {
        dragSnake(position, *id, first, m_stroke.back());
    } else if (places(ItemType::Layout::Pairs)) {
        putItem(position, itemKind(), {first, m_stroke.back()});
    } else if (places(ItemType::Layout::Timed)) {
        putItem(position, itemKind(), {m_stroke.back()});
    }
    for (const Cell cell : m_stroke) {
        if (tool == Tool::Erase || (places(ItemType::Layout::Cells) && startsOnItem)) {
            clearItem(position, cell);
        } else if (places(ItemType::Layout::Cells)) {
            putItem(position, itemKind(), {cell});
        }

        // The first cell decides whether a stroke places or removes.
        if (tool == Tool::Food || tool == Tool::Erase) {
            mark(position.food, cell, tool == Tool::Food && !m_base->food.contains(first));
        }
        if (tool == Tool::Hazard || tool == Tool::Erase) {
            mark(position.hazards, cell, tool == Tool::Hazard && !m_base->hazards.contains(first));
        }
        if (const auto id = tool == Tool::Erase ? snakeAt(position, cell) : std::nullopt) {
            removeSnake(position, *id);
        }
    }
    edit(tr("Edit the Board: %1").arg(m_tools->checkedAction()->text()), position, m_gesture);
}

void BoardTools::edit(const QString& name, const Position& position, int gesture)
{
    if (position != m_session->position()) {
        m_session->history().make({name,
                                   [position](Replay& replay, const Progress& progress) {
                                       return setPosition(replay, position, progress);
                                   },
                                   position.turn, gesture});
    }
}

} // namespace snakelab
