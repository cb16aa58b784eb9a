#include "ui/gallery/gallery.h"

#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/levels/drafts.h"
#include "core/match/match.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "core/storage/game_files.h"
#include "ui/library/game_list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QFileInfo>

namespace snakelab {

namespace {

QString cardTitleOf(const Setup& setup)
{
    if (!isOnStandardMap(setup.rules)) {
        return translated(mapTitle(setup.rules.map));
    }
    if (modeOf(setup.rules) == Mode::Duel && setup.players.count() == 2 &&
        std::ranges::all_of(setup.players, &Player::isPerson)) {
        return Gallery::tr("Two People");
    }
    return translated(modeTitle(setup.rules.mode, setup.players.count()));
}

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
          file ? emit editorWanted(*file) : emit moreWanted(m_setup);
      }))
{
    setWindowTitle(tr("New Game"));
    resize(900, 600);
    if (const LibraryEntry* entry = library.unfinished(playing)) {
        m_unfinished = *entry;
    }
    for (const QString& title : {tr("Campaign"), tr("Alone"), tr("Versus"), tr("Battlesnake"),
                                 tr("Maps"), tr("My Levels")}) {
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

    connect(m_groups, &QTabBar::currentChanged, this, &Gallery::showGroup);
    connect(m_cards, &QListWidget::currentRowChanged, this, &Gallery::showChoice);
    connect(m_cards, &QListWidget::doubleClicked, this, &Gallery::accept);
    connect(m_options, &QuickOptions::edited, this, [this] {
        m_entries[m_cards->currentRow()].setup = m_setup;
        m_cards->setCard(m_cards->currentRow(), cardOfMode(m_setup));
        showChoice();
    });
    showGroup();
    m_cards->setFocus();
}

Gallery::Group Gallery::groupOf(const Rules& rules)
{
    switch (rules.start) {
    case Start::Drawn: return rules.level.name.empty() ? MyLevels : Campaign;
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
    addContinue();
    int chosen = m_cards->count();
    const Rules last = m_preferences.lastSetup().rules;
    if (m_groups->currentIndex() == Campaign) {
        chosen += dayOf(last.level.name).isValid() ? 0 : 1 + m_records.nextLevel();
        addLevel(dailyBoard(QDate::currentDate()), tr("Daily Board"), m_records.today,
                 tr("Everyone gets this board today. Days in a row: %1.").arg(m_records.streak));
        for (int place = 0; place < std::ssize(campaign()); ++place) {
            const LevelInfo& level = campaign()[place].rules.level;
            addLevel(campaign()[place],
                     QString("%1. %2").arg(place + 1).arg(translated(titleOf(level))),
                     m_records.campaign[place], translated(hintOf(level)));
        }
    }
    for (const Mode mode : modeNames.values()) {
        if (groupOf(rulesFor(mode)) == m_groups->currentIndex()) {
            chosen = mode == modeOf(last) ? m_cards->count() : chosen;
            const Setup setup = m_preferences.setupOf(mode);
            addMode(isOnStandardMap(setup.rules) ? setup : inMode(setup, mode));
        }
    }
    if (m_groups->currentIndex() == Versus) {
        addDuels();
    } else if (m_groups->currentIndex() == Maps) {
        // The standard map is on the tab before.
        chosen += std::max(
            0,
            static_cast<int>(std::ranges::find(allMaps(), &mapOf(last)) - allMaps().begin()) - 1);
        addMaps();
    } else if (m_groups->currentIndex() == MyLevels) {
        addOwnLevels();
    }
    m_cards->setCurrentRow(chosen);
}

void Gallery::addMode(const Setup& setup)
{
    m_entries.push_back({setup, translated(describe(setup.rules))});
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
        m_cards->setCard(
            m_cards->count(),
            {rules.level.title.empty() ? QFileInfo(path).baseName()
                                       : translated(titleOf(rules.level)),
             rules.goal > 0 ? tr("%1 apples").arg(rules.goal) : translated(modeTitle(rules.mode)),
             *game,
             rules.level.par > 0
                 ? std::optional(scores.empty() ? 0 : scores.front().summary.stars())
                 : std::nullopt});
    }
    m_entries.push_back({.about = tr("Draw a level of your own."), .levelFile = QString()});
    m_cards->setCard(m_cards->count(), {tr("New Level"), tr("Opens the editor"), newDraft({})});
}

/// Adds the kinds of duel that the remembered one is not.
void Gallery::addDuels()
{
    const Setup remembered = m_preferences.setupOf(Mode::Duel);
    for (const auto& [count, rival] : {std::pair<int, SeatSpec>(2, BotKind::Hungry),
                                       {2, SeatSpec::Person()},
                                       {4, BotKind::Hungry}}) {
        Setup setup = remembered;
        setup.players = {remembered.players.front()};
        for (const SnakeId id : SnakeIds::firstOf(count).without({})) {
            setup.players.push_back(defaultPlayer(id, rival));
        }
        if (cardTitleOf(setup) != cardTitleOf(remembered)) {
            addMode(setup);
        }
    }
}

void Gallery::addContinue()
{
    auto games = m_unfinished ? loadGames(m_unfinished->path) : Problem();
    if (games && groupOf(games->all.front().rules()) == m_groups->currentIndex()) {
        const GameSummary& game = m_unfinished->summary;
        m_entries.push_back(
            {.about = tr("Play on from turn %1 of %2. The score still counts.")
                          .arg(QString::number(game.turns), GameList::describe(game.table)),
             .path = m_unfinished->path});
        m_cards->setCard(
            0, {tr("Continue"), GameList::describe(game.table), std::move(games->all.front())});
    }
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
        record.turns > 0 ? tr("%1 turns").arg(record.turns) : tr("%1 apples").arg(level.rules.goal);
    m_cards->setCard(m_cards->count(),
                     {title, record.isOpen ? aim : tr("Locked"), *beginGame(m_entries.back().setup),
                      record.isOpen ? std::optional(record.stars) : std::nullopt, !record.isOpen});
}

CardList::Card Gallery::cardOfMode(const Setup& setup) const
{
    const Rules& rules = setup.rules;
    return {
        cardTitleOf(setup),
        tr("%1×%2, speed %3").arg(rules.grid.width).arg(rules.grid.height).arg(rules.speedLevel),
        previewOf(setup)};
}

void Gallery::showChoice()
{
    if (m_cards->currentRow() < 0) {
        return;
    }
    const Entry& entry = m_entries[m_cards->currentRow()];
    const bool isMode = entry.path.isEmpty() && !entry.setup.start && !entry.levelFile;
    m_setup = entry.setup;
    const auto game = beginGame(m_setup);
    m_about->setText(game || !isMode ? entry.about : translated(game.problem().cause));
    setRole(m_about, game || !isMode ? "muted" : "problem");
    m_options->setVisible(isMode);
    m_options->load();
    m_more->setVisible(isMode || !entry.levelFile.value_or(QString()).isEmpty());
    m_more->setText(isMode ? tr("More…") : tr("Edit"));
    m_start->setEnabled(!entry.isLocked && (game || !isMode));
}

void Gallery::accept()
{
    if (m_start->isEnabled()) {
        QDialog::accept();
        if (const Entry& entry = m_entries[m_cards->currentRow()]; entry.levelFile == QString()) {
            emit editorWanted({});
        } else {
            entry.path.isEmpty() ? emit setupChosen(m_setup) : emit continueChosen(entry.path);
        }
    }
}

} // namespace snakelab
