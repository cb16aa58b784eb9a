#include "ui/gallery/quick_options.h"

#include "core/platform/translation.h"
#include "ui/widgets/parts.h"

namespace snakelab {

namespace {

/// Returns the board of size 0, 1 or 2 that suits the rules.
Grid boardOfSize(const Rules& rules, std::size_t size)
{
    using Boards = std::array<Grid, 3>;
    if (rules.start == Start::Row) {
        return Boards{{{12, 10}, {17, 15}, {26, 22}}}[size];
    }
    return (rules.start == Start::Pinwheel ? Boards{{{14, 14}, {20, 20}, {26, 26}}}
                                           : Boards{{{7, 7}, {11, 11}, {19, 19}}})[size];
}

} // namespace

QuickOptions::QuickOptions(Setup& setup) : m_setup(setup), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(10);
    m_grid->setColumnStretch(1, 2);
    m_grid->setColumnStretch(3, 3);
    addRuleRows();
    addRivalRows();
}

void QuickOptions::load()
{
    for (const auto& loader : m_loaders) {
        loader();
    }
}

void QuickOptions::addRuleRows()
{
    const auto size = [](const char* name, const QString& text, std::size_t index) {
        return Choice{name, text, [index](Setup& setup) {
                          const Grid grid = boardOfSize(setup.rules, index);
                          setup.rules = resized(setup.rules, grid.width, grid.height);
                      }};
    };
    const auto number = [](const QString& name, const QString& text, int Rules::* rule, int value) {
        return Choice{name, text, [rule, value](Setup& setup) { setup.rules.*rule = value; }};
    };
    const auto always = [] { return true; };
    addRow(0, 0, tr("Size"),
           {size("small", tr("Small"), 0), size("medium", tr("Medium"), 1),
            size("large", tr("Large"), 2)},
           [this] { return mapOf(m_setup.rules).info().limits.sizes.size() > 1; });
    addRow(1, 0, tr("Speed"),
           {number("slow", tr("Slow"), &Rules::speedLevel, 3),
            number("normal", tr("Normal"), &Rules::speedLevel, 4),
            number("fast", tr("Fast"), &Rules::speedLevel, 6)},
           always);
    std::vector<Choice> apples;
    for (const int count : {1, 3, 5}) {
        apples.push_back(number(QString("apples%1").arg(count), QString::number(count),
                                &Rules::minimumFood, count));
    }
    addRow(2, 0, tr("Apples"), apples, [this] { return m_setup.rules.feeding != Feeding::None; });
    std::vector<Choice> goals;
    for (const int count : {25, 50, 100}) {
        goals.push_back(
            number(QString("raceTo%1").arg(count), QString::number(count), &Rules::goal, count));
    }
    addRow(2, 2, tr("Race to"), goals, [this] { return m_setup.rules.goal > 0; });
    std::vector<Choice> twists;
    for (const Twist twist : twistNames.values()) {
        twists.push_back({"twist-" + toQString(twistNames(twist)), translated(typeOf(twist).title),
                          [twist](Setup& setup) { setup.rules.twists.set(twist, true); },
                          [twist](Setup& setup) { setup.rules.twists.set(twist, false); },
                          translated(typeOf(twist).description)});
    }
    addRow(3, 0, tr("Twists"), twists, [this] { return !m_setup.rules.hasHealth; });
}

void QuickOptions::addRivalRows()
{
    const auto rival = [](const char* name, const QString& text, const SeatSpec& seat) {
        return Choice{name, text, [seat](Setup& setup) {
                          for (const SnakeId id : setup.players.ids().without({})) {
                              Player& player = setup.players[id];
                              player = player.isServer() ? defaultPlayer(id, seat) : player;
                              player.seat = seat;
                          }
                      }};
    };
    const auto hasRivals = [this] { return m_setup.players.count() > 1; };
    addRow(0, 2, tr("Rival"),
           {rival("easy", tr("Easy"), BotKind::Careful), rival("fair", tr("Fair"), BotKind::Hungry),
            rival("hard", tr("Hard"), BotKind::Hunter),
            rival("champion", tr("Champion"), BotKind::Champion),
            rival("friend", tr("A Friend"), SeatSpec::Person())},
           hasRivals);
    std::vector<Choice> rounds;
    for (const int count : {1, 3, 5}) {
        rounds.push_back(
            {QString("firstTo%1").arg(count), QString::number(count), [count](Setup& setup) {
                 setup.firstTo = count == 1 && setup.firstTo == 0 ? 0 : count;
             }});
    }
    addRow(1, 2, tr("First to"), rounds, hasRivals);
}

void QuickOptions::addRow(int row, int column, const QString& label,
                          const std::vector<Choice>& choices, const std::function<bool()>& applies)
{
    QLabel* title = plainLabel(label, "muted");
    auto* buttons = new QWidget;
    buttons->setLayout(rowOf({}, 4));
    for (const Choice& choice : choices) {
        auto* button = new QToolButton;
        button->setObjectName(choice.name);
        button->setText(choice.text);
        button->setToolTip(choice.help);
        button->setAccessibleName(label + ": " + choice.text);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setRole(button, "framed");
        connect(button, &QToolButton::clicked, this, [this, choice](bool isOn) {
            (isOn || !choice.undo ? choice.apply : choice.undo)(m_setup);
            load();
            emit edited();
        });
        m_loaders.emplace_back([this, button, apply = choice.apply] {
            Setup chosen = m_setup;
            apply(chosen);
            button->setChecked(chosen == m_setup);
        });
        buttons->layout()->addWidget(button);
    }
    m_loaders.emplace_back([title, buttons, applies] {
        title->setVisible(applies());
        buttons->setVisible(applies());
    });
    m_grid->addWidget(title, row, column);
    // A long row takes the whole width.
    m_grid->addWidget(buttons, row, column + 1, 1, choices.size() > 5 ? -1 : 1);
}

} // namespace snakelab
