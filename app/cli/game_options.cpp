#include "app/cli/game_options.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/platform/waiting.h"
#include "core/replay/wording.h"

namespace snakelab {

std::vector<CLI::Option*> RuleOptions::addOptions(CLI::App& parser)
{
    const auto add = [&](const char* flag, std::optional<int>& value, const CLI::Range& range,
                         const std::string& help) {
        return parser.add_option(flag, value, help)->check(range);
    };
    const CLI::Range side(1, Grid::maxSide);
    parser.add_option("-r,--seed", m_seed, Help::tr("The same seed gives the same game"))
        ->type_name("INT");
    const auto findModes = [](const std::string& names) {
        std::optional modes = std::vector<Mode>();
        for (const QString& name : toQString(names).split(',')) {
            const auto mode = modeNames.find(name.trimmed().toStdString());
            if (!mode) {
                return decltype(modes)();
            }
            if (std::ranges::count(*modes, *mode) == 0) {
                modes->push_back(*mode);
            }
        }
        return modes;
    };
    return {
        addChoice(parser, "-g,--gametype", m_modes, findModes, modeNames.listed(),
                  Help::tr("The mode, or with --ladder several with commas between them")),
        parser.add_flag(
            "--ladder", m_isLadder,
            Help::tr(
                "Rehearse the live ladder: its dialect, and the first seat with three of the others")),
        addChoice(parser, "-m,--map", m_map, findMap, listOfMaps(), Help::tr("The map")),
        add("-W,--width", m_width, side, Help::tr("The board's width; by default the mode's")),
        add("-H,--height", m_height, side, Help::tr("The board's height; by default the mode's")),
        add("--foodSpawnChance", m_foodSpawnChance, countRange(),
            Help::tr("The chance of new food on a turn, in percent")),
        add("--minimumFood", m_minimumFood, countRange(), Help::tr("The least food on the board")),
        add("--hazardDamagePerTurn", m_hazardDamage, CLI::Range(-1000, 1000),
            Help::tr("The health that a hazard takes")),
        add("--shrinkEveryNTurns", m_shrinkEvery, countRange(),
            Help::tr("How often royale closes in")),
        add("--goal", m_goal, CLI::Range(1, Grid::maxSide * Grid::maxSide),
            Help::tr("Race to this many apples")),
        parser
            .add_option("--twists", m_twists,
                        Help::tr("Twists for an arcade mode, with commas between them") + ": " +
                            twistNames.listed())
            ->type_name("NAME,…")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check([](const std::string& name) {
                return twistNames.find(name) ? std::string()
                                             : translated(Text::tr("“%1” is no twist; there are %2")
                                                              .arg(name)
                                                              .arg(twistNames.listed()))
                                                   .toStdString();
            }),
        parser.add_flag("--bonus", m_hasBonus, Help::tr("The same as --twists bonus")),
        parser.add_flag("--walls", m_buildsWalls, Help::tr("The same as --twists walls"))};
}

/// The official engine's seeds are signed, and ours are not; both spellings name the same 64 bits.
Result<std::optional<Seed>> RuleOptions::seed() const
{
    if (!m_seed) {
        return std::optional<Seed>();
    }
    bool isNumber = false;
    const QString digits = toQString(*m_seed);
    const auto bits = m_seed->starts_with('-')
                          ? static_cast<std::uint64_t>(digits.toLongLong(&isNumber))
                          : digits.toULongLong(&isNumber);
    if (!isNumber) {
        return Problem{Text::tr("the seed is a whole number of 64 bits, not “%1”").arg(*m_seed)};
    }
    return std::optional(Seed{bits});
}

Result<Rules> RuleOptions::rulesIn(Mode mode, bool isOfficial) const
{
    const Grid usual = isOfficial ? Grid() : m_map->info().limits.usualBoard(rulesFor(mode).grid);
    Rules rules = onMap(
        rulesFor(mode, m_width.value_or(usual.width), m_height.value_or(usual.height)), *m_map);
    rules.foodSpawnChance = m_foodSpawnChance.value_or(rules.foodSpawnChance);
    rules.minimumFood = m_minimumFood.value_or(rules.minimumFood);
    rules.hazardDamage = m_hazardDamage.value_or(rules.hazardDamage);
    rules.shrinkEvery = m_shrinkEvery.value_or(rules.shrinkEvery);
    for (const std::string& name : m_twists) {
        rules.twists.set(*twistNames.find(name), true);
    }
    rules.twists.set(Twist::Bonus, rules.twists.has(Twist::Bonus) || m_hasBonus);
    rules.twists.set(Twist::Walls, rules.twists.has(Twist::Walls) || m_buildsWalls);
    if (m_goal) {
        rules = racingTo(std::move(rules), *m_goal);
    }
    rules.hasOfficialGenerator = isOfficial;
    if (!rules.twists.isEmpty() && rules.hasHealth) {
        return Problem{Text::tr(
            "--twists, --bonus and --walls go with the modes classic, borderless, survival and duel")};
    }
    return rules;
}

Result<Setup> RuleOptions::setupFor(const SeatOptions& seats, bool mustAnswer,
                                    bool isOfficial) const
{
    if (m_modes.size() > 1 && !m_isLadder) {
        return Problem{Text::tr("-g takes several modes only with --ladder")};
    }
    if (m_isLadder && isOfficial) {
        return Problem{Text::tr("a game is either the official program’s or the ladder’s")};
    }
    const auto rules = rulesIn(m_modes.front(), isOfficial);
    if (!rules) {
        return rules.problem();
    }
    const auto chosenSeed = seed();
    const auto players = chosenSeed ? seats.players(false, mustAnswer) : chosenSeed.problem();
    if (!players) {
        return players.problem();
    }
    if (players->empty()) {
        return Problem{Text::tr("give a --url, a --cmd or a --bot for each snake; the bots are %1")
                           .arg(botNames.listed())};
    }
    if (seats.names().size() > players->size()) {
        return Problem{Text::tr("there are more names (%1) than snakes (%2)")
                           .arg(seats.names().size())
                           .arg(players->size())};
    }
    return Setup{.rules = *rules,
                 .seed = *chosenSeed,
                 .players = *players,
                 .timeout = seats.timeout().value_or(defaultTimeout),
                 .dialect = m_isLadder ? Dialect::Arena : Dialect::Engine};
}

Result<ArenaPlan> RuleOptions::planFor(const SeatOptions& seats, bool mustAnswer) const
{
    const auto setup = setupFor(seats, mustAnswer);
    if (!setup) {
        return setup.problem();
    }
    ArenaPlan plan = seats.planFor(*setup);
    for (const Mode mode : m_modes.size() > 1 ? m_modes : std::vector<Mode>()) {
        const auto rules = rulesIn(mode, false);
        if (!rules) {
            return rules.problem();
        }
        plan.modes.push_back(*rules);
    }
    return plan;
}

Result<Setup> RuleOptions::setupOn(Setup level, const SeatOptions& seats) const
{
    const auto given = setupFor(seats);
    if (!given) {
        return given.problem();
    }
    if (given->players.size() > level.players.size()) {
        return Problem{Text::tr("there are more seats (%1) than living snakes (%2)")
                           .arg(given->players.count())
                           .arg(level.players.count())};
    }
    for (const SnakeId id : level.players.ids()) {
        Player& player = level.players[id];
        if (given->players.ids().contains(id)) {
            player = given->players[id];
        } else if (!player.seat.is<BotKind>()) {
            player.seat = BotKind::Hungry;
        }
    }
    level.seed = given->seed ? given->seed : level.seed;
    level.timeout = given->timeout;
    return level;
}

void addOutputOption(CLI::App& parser, std::string& path)
{
    parser
        .add_option(
            "-o,--output", path,
            Help::tr(
                "Write the game: our format to a .snake name, the official one to any other; - is standard output"))
        // Found out only at the end, it would cost the game.
        ->check([](const std::string& name) {
            const auto problem = validateSavePath(name);
            return problem ? translated(problem->cause).toStdString() : std::string();
        });
}

GameFormat formatOfPlayedGame(const std::string& path)
{
    return gameFormatOf(path) == GameFormat::Snake ? GameFormat::Snake : GameFormat::Output;
}

ExitStatus saveAndReport(const Replay& replay, const FilePath& destination, Summary summary)
{
    const std::string path = destination.native().string();
    // The game is saved first, since printing may block or fail.
    makeRoomForOutput(path);
    const ExitStatus status = path.empty()
                                  ? ExitStatus::Success
                                  : saveAndWarn(replay, destination, formatOfPlayedGame(path));
    if (summary != Summary::None) {
        print(summary == Summary::Json
                  ? summaryJson(replay, {path}) + '\n'
                  : summaryText(replay) + "Seed " + digitsOf(replay.info.seed) + '\n');
    }
    return status;
}

void addJobsOption(CLI::App& parser, int& jobs)
{
    parser
        .add_option(
            "--jobs", jobs,
            Help::tr("The games that run at once; by default one a core, or one with a --url"))
        ->check(CLI::Range(1, maxArenaJobs));
}

void addPlannedOptions(CLI::App& parser, CLI::Option& resume, std::vector<CLI::Option*> planned,
                       std::optional<Turn>& lastTurn)
{
    for (const char* name :
         {"--seed", "--name", "--sequential", "--nodes", "--think", "--threads"}) {
        planned.push_back(parser.get_option(name));
    }
    planned.push_back(parser.add_option("--max-turns", lastTurn, Help::tr("Stop after this turn"))
                          ->check(countRange())
                          ->default_str(std::to_string(ArenaPlan().lastTurn)));
    for (CLI::Option* option : planned) {
        option->excludes(&resume);
    }
}

void ListenOptions::addOptions(CLI::App& parser)
{
    parser.add_option("--port", port, Help::tr("The port; 0 picks a free one"))
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    parser
        .add_option("--listen", address,
                    Help::tr("The address to listen on; 0.0.0.0 lets other machines in"))
        ->type_name("ADDRESS")
        ->capture_default_str();
}

ExitStatus ListenOptions::serve(const Result<int>& boundPort) const
{
    if (!boundPort) {
        return fail(boundPort.problem());
    }
    const Interruption interruption;
    const bool isIpv6 = address.find(':') != std::string::npos;
    print("listening on " + (isIpv6 ? '[' + address + ']' : address) + ':' +
          std::to_string(*boundPort) + '\n');
    waitFor([&] { return interruption.hasCome(); });
    return ExitStatus::Success;
}

void noteEarlierRun(const std::string& folder)
{
    if (!folder.empty()) {
        printNote(Text::tr("The games of an earlier run were moved to %1.").arg(folder));
    }
}

void noteCrashes(const Replay& replay)
{
    SnakeIds told;
    for (const Event& failure : replay.line().failedAnswers()) {
        const Reply reply = replay.line().reply(failure.turn, failure.snake);
        if (!reply.output.empty() && !told.contains(failure.snake)) {
            told.insert(failure.snake);
            printNote(Text::tr("Turn %1: %2")
                          .arg(failure.turn - 1)
                          .arg(Text::tr("%1: %2")
                                   .arg(replay.nameOf(failure.snake))
                                   .arg(describeInFull(reply))));
            printOutput(reply.output);
        }
    }
}

} // namespace snakelab
