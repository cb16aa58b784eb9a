#include "ui/setup/rules_form.h"

#include "core/levels/campaign.h"
#include "core/platform/translation.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

namespace snakelab {

namespace {

std::optional<Seed> seedIn(const QString& text)
{
    bool isNumber = false;
    const quint64 value = text.toULongLong(&isNumber);
    return isNumber ? std::optional(Seed{value}) : std::nullopt;
}

} // namespace

RulesForm::RulesForm(Setup& setup, bool hasClock)
    : m_setup(setup), m_rules(setup.rules), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(6);
    addMapRow();
    addMainRows(hasClock);
    addRow(tr("Timeout"),
           rowOf({number(
                      "timeout", 1, 600'000,
                      [this] { return static_cast<int>(m_setup.timeout.count()); },
                      [this](int value) { m_setup.timeout = std::chrono::milliseconds(value); }),
                  plainLabel(tr("ms a move"), "muted"), nullptr}),
           [this] { return std::ranges::any_of(m_setup.players, &Player::isServer); });
    addRow(tr("First to"),
           rowOf({number(
                      "firstTo", 1, 99, [this] { return std::max(m_setup.firstTo, 1); },
                      [this](int rounds) { m_setup.firstTo = rounds; }),
                  plainLabel(tr("rounds won"), "muted"), nullptr}),
           [this, hasClock] { return hasClock && m_setup.players.count() > 1; });
    // A level has its goal among its own fields.
    QSpinBox* goal = number(
        "goal", 0, Grid::maxSide * Grid::maxSide, [this] { return m_rules.goal; },
        [this](int apples) { m_rules = racingTo(m_rules, apples); });
    goal->setSpecialValueText("–");
    addRow(tr("Race to"), rowOf({goal, plainLabel(tr("apples"), "muted"), nullptr}),
           [this, hasClock] {
               return hasClock && !m_rules.hasHealth && m_rules.start != Start::Drawn;
           });
    addTwistRow(hasClock);
    addSeedRow();
    auto* more = named(new QCheckBox(tr("More")), "more");
    connect(more, &QCheckBox::toggled, this, [this](bool shows) {
        m_showsMore = shows;
        load();
    });
    m_form->addRow(more);
    addMoreRows();
}

void RulesForm::addLeadingRows(const QList<std::pair<QString, QLayout*>>& rows)
{
    for (int row = 0; const auto& [label, fields] : rows) {
        m_form->insertRow(row++, label, fields);
    }
}

void RulesForm::load()
{
    for (const auto& loader : m_loaders) {
        loader();
    }
}

void RulesForm::finishEdit()
{
    load();
    emit edited();
}

void RulesForm::addRow(const QString& label, QBoxLayout* fields, const Applies& applies)
{
    m_form->addRow(label, fields);
    for (int index = 0; index < fields->count(); ++index) {
        if (QWidget* field = fields->itemAt(index)->widget();
            field != nullptr && field->focusPolicy() != Qt::NoFocus) {
            field->setAccessibleName(index == 0 ? label : tr("%1, second value").arg(label));
        }
    }
    if (applies) {
        m_loaders.emplace_back(
            [this, fields, applies] { m_form->setRowVisible(fields, applies()); });
    }
}

QSpinBox* RulesForm::number(const char* name, int min, int max, const std::function<int()>& get,
                            const std::function<void(int)>& set)
{
    auto* box = named(new QSpinBox, name);
    box->setRange(min, max);
    box->setFixedWidth(76);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int value) {
        set(value);
        finishEdit();
    });
    m_loaders.emplace_back([box, get] {
        if (const QSignalBlocker blocker(box); box->value() != get()) {
            box->setValue(get());
        }
    });
    return box;
}

QSpinBox* RulesForm::number(const char* name, int min, int max, int& value)
{
    return number(
        name, min, max, [&value] { return value; }, [&value](int edited) { value = edited; });
}

QCheckBox* RulesForm::checkBox(const QString& name, const QString& text, bool& value)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, &value](bool isOn) {
        value = isOn;
        finishEdit();
    });
    m_loaders.emplace_back([box, &value] { box->setChecked(value); });
    return box;
}

void RulesForm::addMapRow()
{
    auto* maps = named(new QComboBox, "map");
    maps->setMaxVisibleItems(static_cast<int>(allMaps().size()));
    for (const GameMap* map : allMaps()) {
        maps->addItem(translated(map->info().title), toQString(map->name()));
        maps->setItemData(maps->count() - 1, translated(map->info().description), Qt::ToolTipRole);
    }
    connect(maps, &QComboBox::activated, this, [this](int index) {
        m_setup = withMap(m_setup, *allMaps()[index]);
        emit mapChosen();
        finishEdit();
    });
    m_loaders.emplace_back(
        [this, maps] { maps->setCurrentIndex(maps->findData(toQString(m_rules.map))); });
    addRow(tr("Map"), rowOf({maps, nullptr}),
           [this] { return m_rules.start == Start::Battlesnake; });
}

void RulesForm::addMainRows(bool hasClock)
{
    const Grid& grid = m_rules.grid;
    addRow(
        tr("Board"),
        rowOf({number(
                   "width", 1, Grid::maxSide, [&grid] { return grid.width; },
                   [this, &grid](int width) { m_rules = resized(m_rules, width, grid.height); }),
               plainLabel("×"),
               number(
                   "height", 1, Grid::maxSide, [&grid] { return grid.height; },
                   [this, &grid](int height) { m_rules = resized(m_rules, grid.width, height); }),
               nullptr}));

    auto* speed = named(new QSlider(Qt::Horizontal), "speed");
    QLabel* tick = plainLabel({}, "muted");
    speed->setRange(minSpeedLevel, maxSpeedLevel);
    speed->setPageStep(1);
    speed->setFixedWidth(110);
    connect(speed, &QSlider::valueChanged, this, [this](int level) {
        if (std::exchange(m_rules.speedLevel, level) != level) {
            finishEdit();
        }
    });
    addRow(tr("Speed"), rowOf({speed, tick, nullptr}), [hasClock] { return hasClock; });

    auto* edges = named(new QComboBox, "edges");
    edges->addItems({tr("Walls"), tr("Wrap around")});
    connect(edges, &QComboBox::activated, this, [this](int index) {
        m_rules.grid.wraps = index == 1;
        finishEdit();
    });
    addRow(tr("Edges"), rowOf({edges, nullptr}));
    m_loaders.emplace_back([this, speed, tick, edges] {
        speed->setValue(m_rules.speedLevel);
        tick->setText(tr("%1: %2 ms a turn").arg(m_rules.speedLevel).arg(tickOf(m_rules).count()));
        edges->setCurrentIndex(m_rules.grid.wraps ? 1 : 0);
    });

    addRow(tr("Start length"),
           rowOf({number(
                      "startLength", 1, 999, [this] { return m_rules.startLength; },
                      [this](int length) { m_rules = withStartLength(m_rules, length); }),
                  nullptr}),
           [this] { return m_rules.start != Start::Drawn; });
    addRow(tr("Food"),
           rowOf({number("food", 0, 999, m_rules.minimumFood),
                  plainLabel(tr("on the board"), "muted"), nullptr}),
           [this] { return m_rules.feeding != Feeding::None; });
}

void RulesForm::addTwistRow(bool hasClock)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const Twist twist : twistNames.values()) {
        auto* box = new QCheckBox(translated(typeOf(twist).title));
        box->setObjectName("twist-" + toQString(twistNames(twist)));
        box->setToolTip(translated(typeOf(twist).description));
        connect(box, &QCheckBox::clicked, this, [this, twist](bool isOn) {
            m_rules.twists.set(twist, isOn);
            // Rivals that cannot go out would take a quarter of an hour to fill the board.
            if (twist == Twist::Peaceful && isOn && m_setup.players.count() > 1 &&
                m_rules.goal == 0) {
                m_rules = racingTo(m_rules, 25);
            }
            finishEdit();
        });
        m_loaders.emplace_back([this, box, twist] { box->setChecked(m_rules.twists.has(twist)); });
        grid->addWidget(box, grid->count() / 3, grid->count() % 3);
    }
    auto* boxes = new QWidget;
    boxes->setLayout(grid);
    grid->setContentsMargins({});
    QBoxLayout* row = rowOf({boxes, nullptr});
    addRow(tr("Twists"), row, [this, hasClock] { return hasClock && !m_rules.hasHealth; });
}

void RulesForm::addSeedRow()
{
    auto* seed = named(new QLineEdit, "seed");

    connect(seed, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_setup.seed = seedIn(text);
        m_seedProblem = m_setup.seed || text.trimmed().isEmpty()
                            ? QString()
                            : tr("A seed is a whole number from 0 to %1.").arg(UINT64_MAX);
        finishEdit();
    });
    // What is being typed stays, unless the setup has come to have another seed.
    m_loaders.emplace_back([this, seed] {
        seed->setPlaceholderText(m_rules.start == Start::Drawn ? QString("0")
                                                               : tr("A new one each game"));
        if (const QSignalBlocker blocker(seed); seedIn(seed->text()) != m_setup.seed) {
            seed->setText(m_setup.seed ? toQString(digitsOf(*m_setup.seed)) : QString());
            m_seedProblem.clear();
        }
    });
    addRow(tr("Seed"), rowOf({seed}));
}

void RulesForm::addMoreRows()
{

    const Applies always = [this] { return m_showsMore; };
    const Applies withHealth = [this] { return m_showsMore && m_rules.hasHealth; };
    const Applies withHazards = [this] {
        return m_showsMore &&
               (m_rules.closesIn || (m_rules.start == Start::Drawn && m_rules.hasHealth) ||
                !mapOf(m_rules).info().isOpen);
    };

    addRow(tr("Tail"),
           rowOf({checkBox("fatalTail", tr("The cell it leaves is fatal"), m_rules.fatalTail)}),
           always);
    addRow(tr("Grow every"),
           rowOf({number("growEvery", 0, 999, m_rules.growEvery),
                  plainLabel(tr("turns; 0 for never"), "muted"), nullptr}),
           always);
    Cell& cell = m_rules.startCell;
    addRow(tr("Start cell"),
           rowOf({number(
                      "startX", 0, Grid::maxSide - 1, [&cell] { return cell.x; },
                      [&cell](int x) { cell = {x, cell.y}; }),
                  plainLabel(","),
                  number(
                      "startY", 0, Grid::maxSide - 1, [&cell] { return cell.y; },
                      [&cell](int y) { cell = {cell.x, y}; }),
                  nullptr}),
           [this] { return m_showsMore && m_rules.start == Start::Row; });
    addRow(tr("More food"),
           rowOf({number("foodChance", 0, 100, m_rules.foodSpawnChance),
                  plainLabel(tr("% chance a turn"), "muted"), nullptr}),
           [this] { return m_showsMore && m_rules.feeding == Feeding::Battlesnake; });
    addRow(tr("Hazards"),
           rowOf({checkBox("closesIn", tr("Close in from the sides"), m_rules.closesIn)}),
           withHealth);
    addRow(tr("Damage"),
           rowOf({number("hazardDamage", -maxHealth, maxHealth, m_rules.hazardDamage),
                  plainLabel(tr("health a turn"), "muted"), nullptr}),
           withHazards);
    addRow(tr("Change every"),
           rowOf({number("shrinkEvery", 1, 999, m_rules.shrinkEvery),
                  plainLabel(tr("turns"), "muted"), nullptr}),
           withHazards);
}

} // namespace snakelab
