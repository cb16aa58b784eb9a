#include "ui/editor/board_tools.h"

#include "core/levels/drafts.h"
#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/replay/position_edits.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QToolButton>

namespace snakelab {

BoardTools::BoardTools(ActiveSession& session, PlaybackController& playback, Inspection& inspection)
    : m_session(session), m_playback(playback), m_inspection(inspection),
      m_tools(new QActionGroup(this)), m_shapes(new QWidget),
      m_snake(named(new QComboBox, "editedSnake", tr("Snake"))),
      m_bot(named(new QComboBox, "rivalBot", tr("Played by"))),
      m_health(named(new QSpinBox, "health", tr("Health"))),
      m_length(named(new QSpinBox, "length", tr("Length"))),
      m_verdict(named(wrappedLabel(), "editVerdict"))
{
    m_shapes->setLayout(shapeButtons());
    QBoxLayout* column = columnIn(this, 8, 8);
    column->addLayout(toolButtons());
    column->addWidget(m_shapes);
    column->addLayout(snakeFields());
    column->addWidget(m_verdict);
    column->addStretch();
    session.onChange(this, [this] { m_base.reset(); }, Change::Players);
    connect(&session, &ActiveSession::switched, this, &BoardTools::offerToDraw);
    refreshOn(inspection, &Inspection::changed);
}

QLayout* BoardTools::toolButtons()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const auto add = [grid](QAction* action, const QString& help) {
        action->setToolTip(help);
        QToolButton* button = buttonFor(action, Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setProperty("role", "tool");
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
    };
    const auto tool = [this](const std::string& name, const QString& text, const QString& icon,
                             Stroke::Tool kind, ItemKind item = {}) {
        return m_tools->addAction(makeToggle(
            this, name.c_str(), text, {},
            [this, kind, item](bool) {
                m_stroke.tool = kind;
                m_stroke.kind = item;
                m_shapes->setEnabled(m_stroke.coversCells());
            },
            icon));
    };
    using enum Stroke::Tool;
    add(tool("foodTool", tr("Food"), "food", Food),
        tr("Click or drag to place food, or to remove it"));
    add(tool("hazardTool", tr("Hazard"), "hazard", Hazard),
        tr("Click or drag to place hazards, or to remove them"));
    add(tool("eraseTool", tr("Erase"), "erase", Erase),
        tr("Click or drag to remove whatever is there"));
    const std::array helpByLayout{tr("Click or drag to place these, or to remove them"),
                                  tr("Click the two ends; a board has up to nine pairs"),
                                  tr("Click to place it")};
    for (const ItemType& type : itemTypes()) {
        QAction* action =
            tool(std::string(type.name) + "Tool", translated(type.title), {}, Item, type.kind);
        // This grey-blue shows on both light and dark ground.
        action->setIcon(themedIcon("../art/" + toQString(type.name), QColor(0x7187b0)));
        add(action, helpByLayout[static_cast<std::size_t>(type.layout)]);
    }
    add(tool("pairTool", tr("Apple Pair"), "pair", FoodPair),
        tr("Click two cells, for apples that are twins with the twist Pairs"));
    m_drawSnake = tool("drawTool", tr("Draw Snake"), "draw-snake", DrawSnake);
    add(m_drawSnake, tr("Drag from tail to head to lay the selected snake"));
    add(tool("dragTool", tr("Drag Snake"), "drag-snake", DragSnake), tr("Drag a snake to move it"));
    add(tool("turnTool", tr("Turn Snake"), "turn-snake", TurnSnake),
        tr("Click a snake to swap its head and tail"));
    add(makeAction(
            this, "addSnake", tr("Add Snake"), {}, [this] { addSnake(); }, "new"),
        tr("Add a player, and then draw its snake"));
    m_tools->actions().front()->setChecked(true);
    return grid;
}

QLayout* BoardTools::shapeButtons()
{
    QBoxLayout* row = rowOf({}, 0);
    auto* shapes = new QActionGroup(this);
    const auto addShape = [&](const char* name, const QString& text, Stroke::Shape shape) {
        row->addWidget(buttonFor(shapes->addAction(makeToggle(
            this, name, text, {}, [this, shape](bool) { m_stroke.shape = shape; }, name))));
    };
    addShape("freehand", tr("Draw freely"), Stroke::Shape::Free);
    addShape("line", tr("Draw a line"), Stroke::Shape::Line);
    addShape("rectangle", tr("Draw a rectangle"), Stroke::Shape::Rectangle);
    addShape("block", tr("Fill a rectangle"), Stroke::Shape::Block);
    shapes->actions().front()->setChecked(true);
    row->addStretch();
    row->addWidget(buttonFor(makeToggle(
        this, "mirrorLeftRight", tr("Mirror what you draw, left and right"), {},
        [this](bool isOn) { m_stroke.mirrorsLeftRight = isOn; }, "mirror-across")));
    row->addWidget(buttonFor(makeToggle(
        this, "mirrorTopBottom", tr("Mirror what you draw, top and bottom"), {},
        [this](bool isOn) { m_stroke.mirrorsTopBottom = isOn; }, "mirror-down")));
    return row;
}

QLayout* BoardTools::snakeFields()
{
    m_snake->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_snake, &QComboBox::activated, this,
            [this](int index) { m_session->selectSnake(snakeId(index)); });
    for (const std::string_view name : botNames.all) {
        m_bot->addItem(tr("Bot: %1").arg(toQString(name)));
    }
    connect(m_bot, &QComboBox::activated, this, [this](int index) {
        m_session->history().makeNow(tr("Choose the Rival’s Bot"), [&](Replay& replay) {
            replay.info.players[m_session->selectedSnake()].seat = static_cast<BotKind>(index);
        });
    });
    m_health->setRange(1, maxHealth);
    m_health->setPrefix(tr("Health "));
    m_health->setKeyboardTracking(false);
    connect(m_health, &QSpinBox::valueChanged, this, [this](int health) {
        Position position = m_session->position();
        position.snakes[m_session->selectedSnake()].health = health;
        edit(tr("Set Health"), position, 0);
    });
    m_length->setPrefix(tr("Length "));
    m_length->setToolTip(tr("What is not drawn is stacked on the tail."));
    m_length->setKeyboardTracking(false);
    connect(m_length, &QSpinBox::valueChanged, this, [this](int length) {
        Position position = m_session->position();
        setLength(position, m_session->selectedSnake(), length);
        edit(tr("Set Length"), position, 0);
    });
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(m_snake, 0, 0);
    grid->addWidget(m_bot, 0, 1);
    grid->addWidget(m_length, 1, 0);
    grid->addWidget(m_health, 1, 1);
    return grid;
}

void BoardTools::addSnake()
{
    const SnakeId id = snakeId(m_session->replay().info.players.count());
    if (m_session->history().tryNow(tr("Add Snake"), [](Replay& replay) {
            return addPlayer(
                replay, newcomerAmong(replay.info.players,
                                      isDraft(replay) ? SeatSpec(BotKind::Hungry) : SeatSpec()));
        })) {
        m_session->selectSnake(id);
        offerToDraw();
    }
}

void BoardTools::offerToDraw()
{
    if (m_session->position().snakes[m_session->selectedSnake()].isAbsent()) {
        m_drawSnake->trigger();
    }
}

void BoardTools::showEvent(QShowEvent* event)
{
    m_inspection.setEditing(this, true);
    offerToDraw();
    Panel::showEvent(event);
}

void BoardTools::hideEvent(QHideEvent* /*event*/)
{
    m_base.reset();
    m_inspection.setEditing(this, false);
}

void BoardTools::refresh()
{
    const Replay& replay = m_session->replay();
    const SnakeId id = m_session->selectedSnake();
    const Position& position = m_session->position();
    const Snake& snake = position.snakes[id];
    const std::array blockers{QSignalBlocker(m_health), QSignalBlocker(m_length)};
    m_snake->clear();
    for (const SnakeId each : replay.info.players.ids()) {
        m_snake->addItem(toQString(replay.nameOf(each)));
    }
    m_snake->setCurrentIndex(indexOf(id));
    const auto* bot = std::get_if<BotKind>(&replay.info.players[id].seat.kind());
    m_bot->setCurrentIndex(static_cast<int>(bot != nullptr ? *bot : BotKind::Hungry));
    m_bot->setVisible(isDraft(replay) && snake.isAlive() && id != position.living().front());
    m_health->setValue(snake.health);
    m_health->setVisible(replay.rules().hasHealth && snake.isAlive());
    m_length->setRange(1, std::max(position.grid.area(), snake.body.size()));
    m_length->setValue(snake.body.size());
    m_length->setVisible(snake.isAlive());
    const auto& violations = m_inspection.violations();
    m_verdict->setText(violations.empty() ? tr("All checks pass.")
                                          : translated(describe(replay, violations.front())));
    m_verdict->setVisible(!violations.empty() || !isDraft(replay));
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
        const bool placesPair =
            m_stroke.places(ItemType::Layout::Pairs) || m_stroke.tool == Stroke::Tool::FoodPair;
        const bool endsPair = placesPair && m_stroke.path.size() == 1 &&
                              m_gesture == m_pairGesture &&
                              m_base->grid.contains(m_stroke.path.front());
        m_stroke.path = endsPair ? std::vector{m_stroke.path.front(), cell} : std::vector{cell};
        m_stroke.snake = m_session->selectedSnake();
        m_gesture = m_session->history().newGesture();
        m_pairGesture = placesPair ? m_gesture : -1;
        applyStroke();
    }
}

void BoardTools::drag(Cell cell)
{
    if (m_base && m_base->turn == m_session->turn() && m_base->grid == m_session->position().grid &&
        cell != m_stroke.path.back()) {
        m_stroke.path.push_back(cell);
        applyStroke();
    }
}

void BoardTools::applyStroke()
{
    edit(tr("Edit the Board: %1").arg(m_tools->checkedAction()->text()),
         withStroke(*m_base, m_stroke), m_gesture);
}

void BoardTools::edit(const QString& name, const Position& position, int gesture)
{
    const auto change = [position](Replay& replay, const Progress& progress) {
        if (!isDraft(replay)) {
            return setPosition(replay, position, progress);
        }
        setDraft(replay, replay.rules(), position);
        return EditResult();
    };
    if (position != m_session->position()) {
        m_session->history().make({name, change, position.turn, gesture});
    }
}

} // namespace snakelab
