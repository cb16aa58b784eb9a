#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "app/cli/window_parts.h"
#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/match/match.h"
#include "core/match/stalemates.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/replay/text_board.h"
#include "core/replay/variations.h"

#include <thread>

namespace snakelab {

namespace {

struct PlayOptions {
    SeatOptions seats;
    RuleOptions rules;
    std::optional<Turn> maxTurns;
    int delay = 0;
    int duration = 0;
    bool showsBoards = false;
    bool hasColour = false;
    bool opensWindow = false;
    std::string output;
    /// The same file, which is pinned if it is also the one that is read.
    FilePath destination = std::string();
    bool json = false;
    bool isOfficial = false;
    std::string from;
    std::string level;
    std::optional<std::string> day;
    std::optional<Turn> turn;
    Input input;
    std::vector<const CLI::Option*> ignored;

    bool isWatched() const { return opensWindow && hasDisplay() && isBuiltWithWindow(); }
};

/// Ctrl+C ends the game where it is, and it is still reported and written.
void playTurns(Replay& replay, Seats seats, const PlayOptions& options, const Audience* audience)
{
    const Line& line = replay.line();
    Match match(replay, std::move(seats));
    if (options.seats.asksInTurn()) {
        match.askInTurn();
    }
    const auto showBoard = [&] {
        if (options.showsBoards && options.isOfficial) {
            print(textBoardOf(replay, line.last(), options.hasColour) + '\n');
        } else if (options.showsBoards) {
            std::cerr << textBoardOf(replay, line.last(), options.hasColour) << '\n';
        }
    };
    ProgressBar bar;
    const Turn lastTurn = options.maxTurns.value_or(maxTurn);
    const auto isStuck = [&] { return !options.maxTurns && isLevelStuck(replay); };
    const auto mayGoOn = [&, progress = bar.reporter()] {
        const Position& position = line.last();
        return (audience == nullptr || !audience->hasLeft()) && !isStuck() &&
               progress(
                   std::max(static_cast<double>(position.snakeSet.size()) / position.grid.area(),
                            static_cast<double>(position.turn) / lastTurn));
    };
    auto began = std::chrono::steady_clock::now();
    showBoard();
    const auto afterTurn = [&] {
        if (audience != nullptr) {
            audience->show(line.record(line.lastTurn()));
        }
        if (options.delay > 0 || options.duration > 0) {
            const auto until = std::max(std::chrono::steady_clock::now() +
                                            std::chrono::milliseconds(options.delay),
                                        began + std::chrono::milliseconds(options.duration));
            while (std::chrono::steady_clock::now() < until && mayGoOn()) {
                std::this_thread::sleep_until(std::min(until, std::chrono::steady_clock::now() +
                                                                  std::chrono::milliseconds(20)));
            }
            began = std::chrono::steady_clock::now();
        }
        showBoard();
    };
    match.playOut(replay, {lastTurn, mayGoOn, afterTurn});
    if (isStuck()) {
        bar.clear();
        printNote(
            Text::tr(
                "The game was stopped on turn %1, because nobody has eaten for a long time. The apples or the goal may be out of reach; --max-turns plays on regardless.")
                .arg(line.lastTurn()));
    }
}

/// Ends the game with the line that scripts for the official program look for.
ExitStatus saveAndReportOfficially(Replay& replay, const PlayOptions& options)
{
    const Position& last = replay.line().last();
    // There, several snakes that all go out have drawn even in solo.
    if (last.living().isEmpty() && last.snakes.count() > 1) {
        replay.info.statedOutcome = Outcome{.isDraw = true};
    }
    const ExitStatus status =
        saveAndReport(replay, options.destination, options.json ? Summary::Json : Summary::None);
    const Outcome outcome = replay.outcome().value_or(Outcome());
    std::cerr << "Game completed after " << last.turn + (hasOfficialClosingTurn(replay) ? 1 : 0)
              << " turns.";
    if (outcome.winner) {
        std::cerr << ' ' << printable(replay.info.players[*outcome.winner].name)
                  << " was the winner.";
    }
    std::cerr << (outcome.isDraw ? " It was a draw.\n" : "\n");
    return status;
}

ExitStatus playAndReport(Replay replay, Seats seats, const PlayOptions& options)
{
    // It lasts until the game has been saved.
    const Interruption interruption;
    makeRoomForOutput(options.output);
    ExitStatus status = ExitStatus::Success;
    const auto play = [&](const Audience* audience) {
        playTurns(replay, std::move(seats), options, audience);
        noteCrashes(replay);
        status = options.isOfficial ? saveAndReportOfficially(replay, options)
                                    : saveAndReport(replay, options.destination,
                                                    options.json ? Summary::Json : Summary::Text);
    };
    if (options.isWatched()) {
        watchInWindow(replay, [&](const Audience& audience) { play(&audience); });
    } else {
        play(nullptr);
    }
    return status;
}

/// The seats take the living snakes in order; the rest keep to their recorded moves.
ExitStatus playOn(Replay replay, const PlayOptions& options)
{
    const auto turn = chooseTurnToPlayOn(replay, options.turn);
    if (!turn) {
        return fail(options.from, turn.problem());
    }
    const Position position = replay.line().positionAt(*turn);

    const auto seed = options.rules.seed();
    const auto given = seed ? options.seats.players(true) : seed.problem();
    if (!given) {
        return fail(given.problem());
    }
    if (given->count() > position.living().size()) {
        return fail(Text::tr("there are more seats (%1) than living snakes (%2)")
                        .arg(given->count())
                        .arg(position.living().size()));
    }
    PerSnake<SeatSpec> specs(position.snakes.size(), SeatSpec(SeatSpec::Recorded()));
    std::size_t taken = 0;
    for (const SnakeId id : position.living()) {
        if (taken < options.seats.names().size()) {
            replay.info.players[id].name = options.seats.names()[taken];
        }
        if (taken < given->size()) {
            specs[id] = (*given)[snakeId(taken)].seat;
        }
        ++taken;
    }
    replay.info.seed = seed->value_or(replay.info.seed);
    replay.info.timeout = options.seats.timeout().value_or(replay.info.timeout);
    const std::size_t earlierNotes = replay.info.notes.size();
    auto seats = forkAndSeat(replay, *turn, specs, options.seats.context());
    if (!seats) {
        return fail(seats.problem().cause);
    }
    std::ranges::for_each(std::span(replay.info.notes).subspan(earlierNotes), printNote);
    promote(replay);
    return playAndReport(std::move(replay), std::move(*seats), options);
}

/// Returns the first game of a run with the same flags.
Result<Setup> gameOfLadder(const PlayOptions& options)
{
    auto plan = options.rules.planFor(options.seats, false);
    if (!plan) {
        return plan.problem();
    }
    plan->setup.seed = plan->setup.seed ? *plan->setup.seed : freshSeed();
    return Schedule(*plan).setupOf(*plan, 0);
}

ExitStatus playGame(const PlayOptions& options)
{
    for (const CLI::Option* option : options.ignored) {
        if (option->count() > 0) {
            printNote(Text::tr("%1 is ignored").arg(option->get_name(false, true)));
        }
    }
    if (options.opensWindow && !options.isWatched()) {
        printNote(Text::tr("there is no display, so the game is played without the window"));
    }
    if (!options.from.empty()) {
        return options.input.withGame(
            options.from, [&](const Replay& replay) { return playOn(replay, options); },
            {{options.output, formatOfPlayedGame(options.output) == GameFormat::Snake}});
    }
    std::optional<Setup> level;
    if (!options.level.empty()) {
        if (!options.output.empty() && isSameFile(options.level, options.output)) {
            return fail(options.output,
                        {Text::tr("the game would replace the level that it is played on")});
        }
        auto found = findLevel(options.level);
        if (!found) {
            return fail(options.level, found.problem());
        }
        level = std::move(*found);
    } else if (options.day) {
        const QDate day = options.day == "today"
                              ? QDate::currentDate()
                              : QDate::fromString(toQString(*options.day), Qt::ISODate);
        if (!day.isValid()) {
            return fail(
                Text::tr("--daily: “%1” is not a date such as 2027-01-31").arg(*options.day));
        }
        level = dailyBoard(day);
    }
    const auto chooseSetup = [&] {
        if (level) {
            return options.rules.setupOn(*level, options.seats);
        }
        return options.rules.isLadder() && !options.isOfficial
                   ? gameOfLadder(options)
                   : options.rules.setupFor(options.seats, options.isOfficial, options.isOfficial);
    };
    const auto setup = chooseSetup();
    auto replay = setup ? beginGame(*setup) : setup.problem();
    if (!replay) {
        return fail(replay.problem());
    }
    return playAndReport(std::move(*replay),
                         std::move(*makeSeats(seatsOf(setup->players), options.seats.context())),
                         options);
}

/// The official program takes two of them before its command too.
void addIgnoredOptions(CLI::App& app, CLI::App& parser, PlayOptions& options)
{
    const std::string help = Help::tr("Ignored; the official program takes it");
    options.ignored = {parser.add_option("--board-url")->description(help),
                       parser.add_option("--config")->description(help),
                       parser.add_flag("--verbose")->description(help),
                       app.add_option("--config")->group(""), app.add_flag("--verbose")->group("")};
}

} // namespace

Command playCommand(CLI::App& app, const bool& isOfficial)
{
    const auto options = std::make_shared<PlayOptions>();
    CLI::App* parser = app.add_subcommand(
        "play", Help::tr("Run one game between Battlesnake servers and built-in bots"));
    options->seats.addOptions(*parser);
    const auto rules = options->rules.addOptions(*parser);
    parser->add_option("--max-turns", options->maxTurns, Help::tr("Stop after this turn"))
        ->check(countRange());
    parser
        ->add_option("-d,--delay", options->delay, Help::tr("Milliseconds to wait after each turn"))
        ->check(countRange());
    parser
        ->add_option("-D,--duration", options->duration,
                     Help::tr("The least milliseconds that a turn takes"))
        ->check(countRange());
    parser->add_flag("-v,--viewmap", options->showsBoards,
                     Help::tr("Print the board on each turn, to standard error"));
    parser->add_flag("-c,--color", options->hasColour, Help::tr("Print that board in colour"));
    parser->add_flag("--browser", options->opensWindow, Help::tr("Watch the game in the window"));
    addOutputOption(*parser, options->output);
    parser->add_flag("--json", options->json, Help::tr("Print the summary as JSON"));
    CLI::Option* from = parser->add_option(
        "--from", options->from,
        Help::tr(
            "Play on from a recording. The seats take its living snakes in order; the rest, and --bot recorded, keep their moves."));
    parser
        ->add_option("--turn", options->turn,
                     Help::tr("The turn to play on from; by default the last"))
        ->needs(from);
    CLI::Option* level = parser
                             ->add_option("--level", options->level,
                                          Help::tr("Play a level of the campaign, or a level file"))
                             ->type_name("NAME|FILE")
                             ->excludes(from);
    CLI::Option* daily =
        parser
            ->add_option("--daily", options->day,
                         Help::tr("Play the board of a day, such as 2027-01-31 or today"))
            ->type_name("DATE")
            ->excludes(from)
            ->excludes(level);
    for (CLI::Option* rule : rules) {
        rule->excludes(from)->excludes(level)->excludes(daily);
    }
    parser->add_flag("--official")
        ->description(Help::tr(
            "Play the official program’s game for the seed, and print and end as that does"))
        ->excludes(from)
        ->excludes(level)
        ->excludes(daily);
    addIgnoredOptions(app, *parser, *options);
    options->input.addOptions(*parser);
    return {parser,
            Needs::Core,
            [options, &isOfficial] {
                options->isOfficial = isOfficial;
                options->destination = destinationFor(options->from, options->output);
                return playGame(*options);
            },
            {},
            [options] { return options->isWatched(); }};
}

} // namespace snakelab
