#include "ui/gallery/gallery.h"

#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/levels/drafts.h"
#include "core/levels/game_kinds.h"
#include "core/match/match.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/library/game_list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QFileInfo>

namespace snakelab {

namespace {

/// Returns a game that bots have played for a while, which says more about a mode than its start.
std::optional<Replay> previewOf(Setup setup)
{
    setup.seed = Seed{
        static_cast<std::uint64_t>(2 + std::ranges::count_if(setup.players, &Player::isPerson))};
    for (Player& player : setup.players) {
        player.seat = BotKind::Hungry;
    }
    auto game = beginGame(setup);
    if (!game) {
        return std::nullopt;
    }
    Match match(*game, std::move(*makeSeats(seatsOf(setup.players))));
    const int turns = setup.rules.growth == Growth::Constrictor
                          ? 18
                          : std::min(80, 100'000 / setup.rules.grid.area() / setup.players.count());
    Line& line = game->line();
    bool hadHazards = false;
    const auto looksTypical = [&] {
        const Position& last = line.last();
        hadHazards = hadHazards || !last.hazards.isEmpty();
        return last.living() == last.snakes.ids() && goesOn(last, setup.rules) &&
               hadHazards != last.hazards.isEmpty();
    };
    match.playOut(*game, {turns, looksTypical});
    line = line.upTo(line.lastTurn() - (looksTypical() ? 0 : 1));
    // A game of keys is not shown in the moments when its apple is open.
    while (line.rowCount() > 1 && line.last().pickups.of(ItemKind::Key).empty() &&
           setup.rules.twists.has(Twist::Keys)) {
        line = line.upTo(line.lastTurn() - 1);
    }
    return std::move(*game);
}

} // namespace

Gallery::Gallery(QWidget* parent, const LibraryModel& library, const Preferences& preferences,
                 const QString& playing)
    : QDialog(parent), m_preferences(preferences), m_library(library), m_records(library.records()),
      m_groups(named(new QTabBar, "groups", tr("Kind of game"))),
      m_cards(new CardList(preferences)), m_about(named(wrappedLabel({}, "muted"), "about")),
      m_options(new QuickOptions(m_setup)), m_more(pushButton("more", tr("More…"), [this] {
          QDialog::accept();
          const std::optional<QString>& file = m_entries[m_cards->currentRow()].levelFile;
          if (dayOf(m_setup.rules.level.name).isValid()) {
              emit calendarWanted();
          } else {
              file ? emit editorWanted(*file) : emit moreWanted(m_setup);
          }
      }))
{
    setWindowTitle(tr("New Game"));
    resize(900, 640);

    for (const QString& title : {tr("Campaign"), tr("Twist Campaign"), tr("Alone"), tr("Versus"),
                                 tr("Battlesnake"), tr("Maps"), tr("My Levels")}) {
        m_groups->addTab(title);
    }
    m_groups->setDrawBase(false);
    m_groups->setCurrentIndex(preferences.hasLastSetup() ? groupOf(preferences.lastSetup().rules)
                                                         : Campaign);
    m_about->setMinimumHeight(2 * fontMetrics().lineSpacing());

    QBoxLayout* column = columnIn(this, 14, 8);
    column->addWidget(m_groups);
    column->addWidget(m_cards, 1);
    column->addWidget(m_about);
    column->addWidget(m_options);
    m_start = addButtons(this, tr("Start"));
    findChild<QDialogButtonBox*>()->addButton(m_more, QDialogButtonBox::ResetRole);
    if (const LibraryEntry* game = library.unfinished(playing)) {
        offerToContinue(*game);
    }

    connect(m_groups, &QTabBar::currentChanged, this, &Gallery::showGroup);
    connect(m_cards, &QListWidget::currentRowChanged, this, &Gallery::showChoice);
    connect(m_cards, &QListWidget::doubleClicked, this, &Gallery::accept);
    connect(m_options, &QuickOptions::edited, this, [this] {
        m_entries[m_cards->currentRow()] = {m_setup, translated(descriptionOfKind(m_setup))};
        m_cards->setCard(m_cards->currentRow(), cardOfMode(m_setup));
        showChoice();
    });
    showGroup();
    m_cards->setFocus();
}

Gallery::Group Gallery::groupOf(const Rules& rules)
{
    switch (rules.start) {
    case Start::Drawn:
        if (rules.level.name.empty() || rules.goal == 0) {
            return rules.level.name.empty() ? MyLevels : Alone;
        }
        return placeInCampaign(rules.level.name) >= levelsPerCampaign ? TwistCampaign : Campaign;
    case Start::Row: return Alone;
    case Start::Pinwheel: return Versus;
    case Start::Battlesnake: break;
    }
    return isOnStandardMap(rules) ? Battlesnake : Maps;
}

void Gallery::showGroup()
{
    m_cards->clear();
    m_entries.clear();
    const int group = m_groups->currentIndex();
    if (group == Campaign || group == TwistCampaign) {
        m_cards->setCurrentRow(addCampaign(group == Campaign ? 0 : levelsPerCampaign));
        return;
    }
    for (const Mode mode : modeNames.values()) {
        if (groupOf(rulesFor(mode)) == group) {
            const Setup setup = m_preferences.setupOf(mode);
            addMode(isOnStandardMap(setup.rules) ? setup : inMode(setup, mode));
        }
    }
    switch (group) {
    case Alone: addSoloGames(); break;
    case Versus: addDuels(); break;
    case Maps: addMaps(); break;
    case MyLevels: addOwnLevels(); break;
    default: break;
    }
    // The game that was played last is chosen, and keeps its place.
    const auto keyOf = [](const Setup& setup) {
        return setup.start ? setup.rules.level.title : kindOfGame(setup) + ' ' + setup.rules.map;
    };
    const auto last = std::ranges::find(m_entries, keyOf(m_preferences.lastSetup()),
                                        [&](const Entry& entry) { return keyOf(entry.setup); });
    m_cards->setCurrentRow(last == m_entries.end() || group == MyLevels
                               ? 0
                               : static_cast<int>(last - m_entries.begin()));
}

int Gallery::addCampaign(int first)
{
    if (first == 0) {
        addLevel(dailyBoard(QDate::currentDate()), tr("Today’s Board"), m_records.today,
                 tr("Everyone gets this board today. Days in a row: %1.").arg(m_records.streak));
    }
    const int next =
        m_cards->count() + std::min(m_records.nextLevel(first) - first, levelsPerCampaign - 1);
    for (int place = first; place < first + levelsPerCampaign; ++place) {
        const LevelInfo& level = campaign()[place].rules.level;
        addLevel(campaign()[place],
                 QString("%1. %2").arg(place + 1).arg(translated(titleOf(level))),
                 m_records.campaign[place], translated(hintOf(level)));
    }
    return dayOf(m_preferences.lastSetup().rules.level.name).isValid() && first == 0 ? 0 : next;
}

void Gallery::addSoloGames()
{
    Setup plain = m_preferences.setupOf(Mode::Classic);
    plain.rules.twists = {};
    const auto addVariant = [&](const Rules& rules) {
        Setup setup = plain;
        setup.rules = rules;
        addMode(m_preferences.lastSetupLike(setup));
    };
    const auto twisted = [&plain](Twists twists) {
        // A peaceful board is to be filled, which takes long enough on a small one.
        Rules rules = twists.has(Twist::Peaceful) ? resized(plain.rules, 12, 10) : plain.rules;
        rules.twists = twists;
        return rules;
    };
    addVariant(racingTo(plain.rules, 25));
    for (const Twist twist : featuredTwists) {
        addVariant(twisted({twist}));
    }
    addVariant(twisted({Twist::Flying, Twist::Statues}));
    for (const Setup& maze : mazes()) {
        const auto scores = m_library.scores(scoreTableOf(*beginGame(maze)));
        m_entries.push_back({m_preferences.inOwnLooks(maze), translated(hintOf(maze.rules.level))});
        m_cards->setCard(
            m_cards->count(),
            {translated(titleOf(maze.rules.level)),
             scores.empty() ? tr("Maze") : tr("Maze, best %1").arg(scores.front().summary.score),
             *beginGame(m_entries.back().setup)});
    }
}

void Gallery::addMode(const Setup& setup)
{
    m_entries.push_back({setup, translated(descriptionOfKind(setup))});
    m_cards->setCard(m_cards->count(), cardOfMode(setup));
}

void Gallery::addMaps()
{
    const Setup last = m_preferences.lastSetup();
    Setup standard = m_preferences.setupOf(Mode::Standard);
    if (standard.players.count() == 1) {
        standard = inMode(standard, Mode::Standard);
    }
    for (const GameMap* map : allMaps().subspan(1)) {
        addMode(last.rules.map == map->name() && !last.start ? last : withMap(standard, *map));
    }
}

void Gallery::addOwnLevels()
{
    for (const QString& path :
         levelFilesIn(Library().levelFolder(), m_preferences.exportedLevels())) {
        const auto level = findLevel(path.toStdString());
        const auto game = level ? beginGame(*level) : level.problem();
        if (!game) {
            m_entries.push_back(
                {.about = describe(path, game.problem()), .isLocked = true, .levelFile = path});
            m_cards->setCard(m_cards->count(), {.title = QFileInfo(path).fileName(),
                                                .detail = tr("Cannot be played"),
                                                .isLocked = true});
            continue;
        }
        const Rules& rules = game->rules();
        const auto scores = m_library.scores(scoreTableOf(*game));
        m_entries.push_back({.setup = m_preferences.inOwnLooks(*level),
                             .about = translated(hintOf(rules.level)),
                             .levelFile = path});
        m_cards->setCard(m_cards->count(),
                         {rules.level.title.empty() ? QFileInfo(path).baseName()
                                                    : translated(titleOf(rules.level)),
                          rules.goal > 0 ? translated(applesText(rules.goal))
                                         : translated(modeTitle(rules.mode)),
                          *game,
                          rules.level.par > 0
                              ? std::optional(scores.empty() ? 0 : scores.front().summary.stars())
                              : std::nullopt});
    }
    m_entries.push_back({.about = tr("Draw a level of your own."), .levelFile = QString()});
    m_cards->setCard(m_cards->count(), {tr("New Level"), tr("Opens the editor"), newDraft({})});
}

void Gallery::addDuels()
{
    const Setup duel = m_preferences.setupOf(Mode::Duel);
    for (const auto& [count, rival] :
         {std::pair<int, SeatSpec>(2, SeatSpec::Person()), {4, BotKind::Hungry}}) {
        Setup setup = duel;
        setup.players = {m_preferences.ownLooks()};
        for (const SnakeId id : SnakeIds::firstOf(count).without({})) {
            setup.players.push_back(defaultPlayer(id, rival));
        }
        addMode(m_preferences.lastSetupLike(setup));
    }
}

void Gallery::offerToContinue(const LibraryEntry& game)
{
    QPushButton* button =
        pushButton("continue", tr("Continue the Last Game"), [this, path = game.path] {
            QDialog::accept();
            emit continueChosen(path);
        });
    button->setToolTip(plainTooltip(
        tr("Play on from turn %1 of %2. The score still counts.")
            .arg(QString::number(game.summary.turns), GameList::describe(game.summary.table))));
    findChild<QDialogButtonBox*>()->addButton(button, QDialogButtonBox::ResetRole);
}

void Gallery::addLevel(const Setup& level, const QString& title, const Records::Level& record,
                       const QString& about)
{
    const QString goal = tr("Eat %1 apples. Three stars take %2 turns or fewer.")
                             .arg(level.rules.goal)
                             .arg(level.rules.level.par);
    m_entries.push_back(
        {m_preferences.inOwnLooks(level),
         record.isOpen ? about + ' ' + goal : tr("Clear the level before it to open this one."),
         !record.isOpen});
    const QString aim =
        translated(record.turns > 0 ? turnsText(record.turns) : applesText(level.rules.goal));
    m_cards->setCard(m_cards->count(),
                     {title, record.isOpen ? aim : tr("Locked"), *beginGame(m_entries.back().setup),
                      record.isOpen ? std::optional(record.stars) : std::nullopt, !record.isOpen});
}

CardList::Card Gallery::cardOfMode(const Setup& setup) const
{
    const Rules& rules = setup.rules;
    return {
        translated(titleOfKind(setup)),
        tr("%1×%2, speed %3").arg(rules.grid.width).arg(rules.grid.height).arg(rules.speedLevel),
        previewOf(setup)};
}

void Gallery::showChoice()
{
    if (m_cards->currentRow() < 0) {
        return;
    }
    const Entry& entry = m_entries[m_cards->currentRow()];
    const bool isMode = !entry.setup.start && !entry.levelFile;
    m_setup = entry.setup;
    const auto game = beginGame(m_setup);
    m_about->setText(game || !isMode ? entry.about : translated(game.problem().cause));
    setRole(m_about, game || !isMode ? "muted" : "problem");
    m_options->setVisible(isMode);
    m_options->load();
    const bool isDaily = dayOf(m_setup.rules.level.name).isValid();
    m_more->setVisible(isMode || isDaily || !entry.levelFile.value_or(QString()).isEmpty());
    const QString forLevel = isDaily ? tr("Earlier Daily Boards…") : tr("Edit");
    m_more->setText(isMode ? tr("More…") : forLevel);
    m_start->setEnabled(!entry.isLocked && (game || !isMode));
}

void Gallery::accept()
{
    if (m_start->isEnabled()) {
        QDialog::accept();
        if (const Entry& entry = m_entries[m_cards->currentRow()]; entry.levelFile == QString()) {
            emit editorWanted({});
        } else {
            emit setupChosen(m_setup);
        }
    }
}

} // namespace snakelab
