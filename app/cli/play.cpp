#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/formats/text_board.h"
#include "core/match/match.h"
#include "core/match/setup.h"
#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/replay/variations.h"

#include <thread>

namespace snakelab {

namespace {

struct PlayOptions {
    std::vector<std::string> bots;
    std::vector<std::string> names;
    Mode mode = Mode::Standard;
    Map map = Map::Standard;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<std::string> seed;
    std::optional<int> foodSpawnChance;
    std::optional<int> minimumFood;
    std::optional<int> hazardDamage;
    std::optional<int> shrinkEvery;
    Turn maxTurns = maxTurn;
    int delay = 0;
    int duration = 0;
    bool showsBoards = false;
    std::string output;
    bool json = false;
    std::string from;
    std::optional<Turn> turn;
    Input input;
};

/// The official engine's seeds are signed, and ours are not; both spellings name the same 64 bits.
Result<Seed> parseSeed(const std::string& text)
{
    bool isNumber = false;
    const QString digits = toQString(text);
    const auto bits = text.starts_with('-')
                          ? static_cast<std::uint64_t>(digits.toLongLong(&isNumber))
                          : digits.toULongLong(&isNumber);
    if (!isNumber) {
        return Problem{Text::tr("the seed is a whole number of 64 bits, not “%1”").arg(text)};
    }
    return Seed{bits};
}

Result<Setup> setupOf(const PlayOptions& options)
{
    const Grid usual = rulesFor(options.mode).grid;
    Setup setup{onMap(rulesFor(options.mode, options.width.value_or(usual.width),
                               options.height.value_or(usual.height)),
                      options.map)};
    Rules& rules = setup.rules;
    rules.foodSpawnChance = options.foodSpawnChance.value_or(rules.foodSpawnChance);
    rules.minimumFood = options.minimumFood.value_or(rules.minimumFood);
    rules.hazardDamage = options.hazardDamage.value_or(rules.hazardDamage);
    rules.shrinkEvery = options.shrinkEvery.value_or(rules.shrinkEvery);
    if (options.seed) {
        const auto seed = parseSeed(*options.seed);
        if (!seed) {
            return seed.problem();
        }
        setup.seed = *seed;
    }
    if (options.names.size() > options.bots.size()) {
        return Problem{Text::tr("there are more names (%1) than snakes (%2)")
                           .arg(options.names.size())
                           .arg(options.bots.size())};
    }
    for (const std::string& name : options.bots) {
        const auto bot = botNames.find(name);
        if (!bot) {
            return Problem{
                Text::tr("--bot: “%1” is not one of %2").arg(name).arg(botNames.listed())};
        }
        const std::size_t index = setup.players.size();
        setup.players.push_back(defaultPlayer(snakeId(index), botNames(*bot)));
        setup.players.back().name =
            index < options.names.size() ? options.names[index] : botNames(*bot);
    }
    return setup;
}

/// Ctrl+C ends the game where it is, and it is still reported and written.
void playOut(Replay& replay, Match match, const PlayOptions& options)
{
    ProgressBar bar;
    const Progress progress = bar.reporter();

    Position position = replay.line.last();
    for (;;) {
        const auto began = std::chrono::steady_clock::now();
        if (options.showsBoards) {
            std::cerr << textBoardOf(replay, position) << '\n';
        }
        if (!goesOn(position, replay.rules()) || position.turn >= options.maxTurns) {
            return;
        }
        const double filled = static_cast<double>(position.snakeSet.size()) / position.grid.area();
        if (!progress(std::max(filled, static_cast<double>(position.turn) / options.maxTurns))) {
            return;
        }
        replay.line.append(match.playTurn(position));
        if (options.delay > 0 || options.duration > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(options.delay));
            std::this_thread::sleep_until(began + std::chrono::milliseconds(options.duration));
        }
    }
}

ExitStatus report(const Replay& replay, const PlayOptions& options)
{
    print(options.json ? summaryJson(replay, {options.output}) + '\n'
                       : summaryText(replay) + "Seed " +
                             std::to_string(static_cast<std::uint64_t>(replay.info.seed)) + '\n');
    if (!options.output.empty()) {
        const QString path = toQString(options.output);
        if (const auto problem = saveGame(
                replay, path,
                gameFormatOf(path) == GameFormat::Snake ? GameFormat::Snake : GameFormat::Output)) {
            return fail(options.output, *problem);
        }
    }
    return ExitStatus::Success;
}

/// The bots take the living snakes in order; the rest keep to their recorded moves.
ExitStatus playOn(Replay replay, const PlayOptions& options)
{
    const auto turn = chooseTurn(replay.line, options.turn);
    if (!turn) {
        return fail(options.from, turn.problem());
    }
    const Position position = replay.line.positionAt(*turn);
    if (!goesOn(position, replay.rules())) {
        return fail(
            options.from,
            {Text::tr("the game is over on turn %1; give an earlier one with --turn").arg(*turn)});
    }
    if (std::ssize(options.bots) > position.living().size()) {
        return fail(Text::tr("there are more seats (%1) than living snakes (%2)")
                        .arg(options.bots.size())
                        .arg(position.living().size()));
    }
    PerSnake<std::string> seats(position.snakes.size(), std::string(recordedSeat));
    std::size_t taken = 0;
    for (const SnakeId id : position.living()) {
        if (taken < options.names.size()) {
            replay.info.players[id].name = options.names[taken];
        }
        seats[id] = taken < options.bots.size() ? options.bots[taken] : seats[id];
        ++taken;
        if (seats[id] != recordedSeat && !botNames.find(seats[id])) {
            return fail(Text::tr("--bot: “%1” is not one of %2")
                            .arg(seats[id])
                            .arg(botNames.listed() + ", recorded"));
        }
    }
    if (options.seed) {
        const auto seed = parseSeed(*options.seed);
        if (!seed) {
            return fail(seed.problem().cause);
        }
        replay.info.seed = *seed;
    }
    const Script script = forkToPlay(replay, *turn);
    promote(replay);
    playOut(replay, Match(replay, seatsFor(seats, script, *turn)), options);
    return report(replay, options);
}

ExitStatus playGame(const PlayOptions& options)
{
    if (!options.from.empty()) {
        return options.input.withGame(
            options.from, [&](const Replay& replay) { return playOn(replay, options); });
    }
    if (options.bots.empty()) {
        return fail(Text::tr("give a --bot for each snake: %1").arg(botNames.listed()));
    }
    const auto setup = setupOf(options);
    auto replay = setup ? beginGame(*setup) : setup.problem();
    if (!replay) {
        return fail(replay.problem().cause);
    }
    playOut(*replay, Match(*replay), options);
    return report(*replay, options);
}

} // namespace

Command playCommand(CLI::App& app)
{
    const auto options = std::make_shared<PlayOptions>();
    CLI::App* parser = app.add_subcommand("play", Help::tr("Run one game between built-in bots"));
    const CLI::Range count(0, 1'000'000'000, "");
    parser
        ->add_option("--bot", options->bots,
                     Help::tr("A seat for a bot, once for each") + ": " + botNames.listed())
        ->type_name("NAME")
        ->allow_extra_args(false);
    parser
        ->add_option("-n,--name", options->names,
                     Help::tr("The snakes' names, in the order of their seats"))
        ->allow_extra_args(false);
    addChoice(*parser, "-g,--gametype", options->mode, modeNames, Help::tr("The mode"));
    addChoice(*parser, "-m,--map", options->map, mapNames, Help::tr("The map"));
    parser
        ->add_option("-W,--width", options->width,
                     Help::tr("The board's width; by default the mode's"))
        ->check(CLI::Range(1, Grid::maxSide));
    parser
        ->add_option("-H,--height", options->height,
                     Help::tr("The board's height; by default the mode's"))
        ->check(CLI::Range(1, Grid::maxSide));
    parser->add_option("-r,--seed", options->seed, Help::tr("The same seed gives the same game"))
        ->type_name("INT");
    parser
        ->add_option("--foodSpawnChance", options->foodSpawnChance,
                     Help::tr("The chance of new food on a turn, in percent"))
        ->check(count);
    parser
        ->add_option("--minimumFood", options->minimumFood, Help::tr("The least food on the board"))
        ->check(count);
    parser
        ->add_option("--hazardDamagePerTurn", options->hazardDamage,
                     Help::tr("The health that a hazard takes"))
        ->check(CLI::Range(-1000, 1000));
    parser
        ->add_option("--shrinkEveryNTurns", options->shrinkEvery,
                     Help::tr("How often royale closes in"))
        ->check(count);
    parser->add_option("--max-turns", options->maxTurns, Help::tr("Stop after this turn"))
        ->check(count);
    parser
        ->add_option("-d,--delay", options->delay, Help::tr("Milliseconds to wait after each turn"))
        ->check(count);
    parser
        ->add_option("-D,--duration", options->duration,
                     Help::tr("The least milliseconds that a turn takes"))
        ->check(count);
    parser->add_flag("-v,--viewmap", options->showsBoards,
                     Help::tr("Print the board on each turn, to standard error"));
    parser->add_option(
        "-o,--output", options->output,
        Help::tr("Write the game: our format to a .snake name, the official one to any other"));
    parser->add_flag("--json", options->json, Help::tr("Print the summary as JSON"));
    CLI::Option* from = parser->add_option(
        "--from", options->from,
        Help::tr(
            "Play on from a recording. The bots take its living snakes in order; the rest, and --bot recorded, keep their moves."));
    parser
        ->add_option("--turn", options->turn,
                     Help::tr("The turn to play on from; by default the last"))
        ->needs(from);
    for (const auto* rule : {"--gametype", "--map", "--width", "--height", "--foodSpawnChance",
                             "--minimumFood", "--hazardDamagePerTurn", "--shrinkEveryNTurns"}) {
        from->excludes(rule);
    }
    options->input.addOptions(*parser);
    return {parser, Needs::Core, [options] { return playGame(*options); }};
}

} // namespace snakelab
