#include "app/cli/game_options.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/net/http_seat.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/platform/waiting.h"

namespace snakelab {

void TimeoutOptions::addOptions(CLI::App& parser)
{
    parser
        .add_option("-t,--timeout", m_milliseconds,
                    Help::tr("The milliseconds that a snake has for a move; 0 means 500"))
        ->check(countRange());
    parser.add_flag("--no-timeout", m_isOff,
                    Help::tr("Wait for each move however long it takes, as at a breakpoint"));
}

std::optional<std::chrono::milliseconds> TimeoutOptions::timeout() const
{
    if (!m_milliseconds) {
        return std::nullopt;
    }
    return *m_milliseconds == 0 ? defaultTimeout : std::chrono::milliseconds(*m_milliseconds);
}

TimeoutOverride TimeoutOptions::timeoutOverride() const
{
    return [isOff = m_isOff] { return isOff; };
}

Result<QueryTarget> TimeoutOptions::targetAt(const std::string& typedUrl) const
{
    const auto url = snakeUrlOf(typedUrl);
    return url ? Result<QueryTarget>({*url, timeout(), timeoutOverride()}) : url.problem();
}

void addSearchOptions(CLI::App& parser, SearchLimits& limits)
{
    CLI::Option* nodes =
        parser
            .add_option(
                "--nodes", limits.nodes,
                Help::tr(
                    "The turns that the engine may try for a move; by default about 10 ms of them"))
            ->check(CLI::Range(1, 1'000'000'000, ""));
    parser
        .add_option_function<int>(
            "--think", [&limits](int time) { limits.time = std::chrono::milliseconds(time); },
            Help::tr(
                "The milliseconds that the engine thinks about a move, in place of a number of turns"))
        ->type_name("MS")
        ->check(CLI::Range(1, 3'600'000, ""))
        ->excludes(nodes);
    parser
        .add_option(
            "--threads", limits.threads,
            Help::tr("The threads of the engine; with more than one, its results do not repeat"))
        ->check(CLI::Range(1, 64));
}

void SeatOptions::addOptions(CLI::App& parser)
{
    const auto addSeat = [&](const char* flag, bool isUrl, const std::string& help) {
        parser
            .add_option_function<std::string>(
                flag, [this, isUrl](const std::string& text) { m_seats.push_back({text, isUrl}); },
                help)
            ->trigger_on_parse()
            ->type_name(isUrl ? "URL" : "NAME");
    };
    addSeat("-u,--url", true, Help::tr("A seat for the snake at this address, once for each"));
    addSeat("--bot", false, Help::tr("A seat for a bot, once for each") + ": " + botNames.listed());
    parser
        .add_option("-n,--name", m_names,
                    Help::tr("The snakes' names, in the order of their seats"))
        ->allow_extra_args(false);
    TimeoutOptions::addOptions(parser);
    addSearchOptions(parser, m_championLimits);
    parser.add_flag("-s,--sequential", m_asksInTurn,
                    Help::tr("Ask the snakes one after the other"));
}

Result<SeatSpec> SeatOptions::parse(const Given& given, bool allowsRecorded)
{
    if (given.isUrl) {
        const auto url = snakeUrlOf(given.text);
        return url ? Result<SeatSpec>(SeatSpec(SeatSpec::Url{*url}))
                   : Problem{Text::tr("%1: %2").arg("--url").arg(url.problem().cause)};
    }
    if (const auto bot = botNames.find(given.text)) {
        return SeatSpec(*bot);
    }
    const SeatSpec recorded = SeatSpec::Recorded();
    if (allowsRecorded && given.text == recorded.storedName()) {
        return recorded;
    }
    return Problem{
        Text::tr("--bot: “%1” is not one of %2")
            .arg(given.text)
            .arg(botNames.listed() + (allowsRecorded ? ", " + recorded.storedName() : ""))};
}

Result<PerSnake<Player>> SeatOptions::players(bool allowsRecorded, bool mustAnswer) const
{
    if (m_seats.size() > maxSnakes) {
        return Problem{Text::tr("A game has %1 to %2 snakes, not %3.")
                           .arg(1)
                           .arg(maxSnakes)
                           .arg(m_seats.size())};
    }
    PerSnake<Player> players;
    for (const Given& given : m_seats) {
        const auto seat = parse(given, allowsRecorded);
        if (!seat) {
            return seat.problem();
        }
        Player player = defaultPlayer(snakeId(players.size()), *seat);
        player.name = players.size() < m_names.size() ? m_names[players.size()]
                      : player.hasUrl()               ? publicNameOf(seat->url())
                                                      : seat->storedName();
        players.push_back(std::move(player));
    }
    for (const Problem& fault : fetchLooks(players, timeout().value_or(defaultTimeout))) {
        if (mustAnswer && fault.kind == Problem::Kind::Unreachable) {
            return fault;
        }
        printNote(fault.cause);
    }
    return players;
}

ArenaPlan SeatOptions::planFor(Setup setup) const
{
    setup.timeout = timeout().value_or(defaultTimeout);
    return {.setup = std::move(setup),
            .urlSeats = httpSeats(timeoutOverride()),
            .asksInTurn = m_asksInTurn,
            .championLimits = m_championLimits};
}

std::vector<CLI::Option*> RuleOptions::addOptions(CLI::App& parser)
{
    const auto add = [&](const char* flag, std::optional<int>& value, const CLI::Range& range,
                         const std::string& help) {
        return parser.add_option(flag, value, help)->check(range);
    };
    const CLI::Range side(1, Grid::maxSide);
    parser.add_option("-r,--seed", m_seed, Help::tr("The same seed gives the same game"))
        ->type_name("INT");
    return {
        addChoice(parser, "-g,--gametype", m_mode, modeNames, Help::tr("The mode")),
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
        parser.add_flag("--bonus", m_twists.hasBonus, Help::tr("A bonus comes now and then")),
        parser.add_flag("--walls", m_twists.buildsWalls, Help::tr("Each meal brings a new wall"))};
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

Result<Setup> RuleOptions::setupFor(const SeatOptions& seats, bool isOfficial) const
{
    const Grid usual = isOfficial ? Grid() : m_map->info().limits.usualBoard(rulesFor(m_mode).grid);
    Rules rules = onMap(
        rulesFor(m_mode, m_width.value_or(usual.width), m_height.value_or(usual.height)), *m_map);
    rules.foodSpawnChance = m_foodSpawnChance.value_or(rules.foodSpawnChance);
    rules.minimumFood = m_minimumFood.value_or(rules.minimumFood);
    rules.hazardDamage = m_hazardDamage.value_or(rules.hazardDamage);
    rules.shrinkEvery = m_shrinkEvery.value_or(rules.shrinkEvery);
    rules.twists = m_twists;
    rules.hasOfficialGenerator = isOfficial;
    if (m_twists != Twists() && rules.hasHealth) {
        return Problem{Text::tr(
            "--bonus and --walls go with the modes classic, borderless, survival and duel")};
    }
    const auto chosenSeed = seed();
    const auto players = chosenSeed ? seats.players(false, isOfficial) : chosenSeed.problem();
    if (!players) {
        return players.problem();
    }
    if (players->empty()) {
        return Problem{Text::tr("give a --url or a --bot for each snake; the bots are %1")
                           .arg(botNames.listed())};
    }
    if (seats.names().size() > players->size()) {
        return Problem{Text::tr("there are more names (%1) than snakes (%2)")
                           .arg(seats.names().size())
                           .arg(players->size())};
    }
    return Setup{rules, *chosenSeed, *players, seats.timeout().value_or(defaultTimeout)};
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

ExitStatus saveAndReport(const Replay& replay, const std::string& path, Summary summary)
{
    // The game is saved first, since printing may block or fail.
    makeRoomForOutput(path);
    const ExitStatus status =
        path.empty() ? ExitStatus::Success
                     : reportSaved(path, saveGame(replay, path, formatOfPlayedGame(path)));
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
        .add_option("--jobs", jobs, Help::tr("The games that run at once; by default one a core"))
        ->check(CLI::Range(1, maxArenaJobs));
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
        return fail(boundPort.problem().cause);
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

} // namespace snakelab
