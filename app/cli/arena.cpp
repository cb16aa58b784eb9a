#include "core/arena/arena.h"

#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "core/arena/arena_reports.h"
#include "core/arena/saved_run.h"
#include "core/engine/engine.h"
#include "core/net/http_seat.h"
#include "core/platform/translation.h"

#include <cmath>

namespace snakelab {

namespace {

/// The options of `arena` and of `compare`, which is an arena that stops when it knows its answer.
struct ArenaOptions {
    SeatOptions seats;
    RuleOptions rules;
    ArenaFormat format = ArenaFormat::Together;
    Hypotheses hypotheses;
    const CLI::Option* against = nullptr;
    std::optional<int> games;
    int jobs = 0;
    std::optional<Turn> lastTurn;
    std::string from;
    std::optional<Turn> turn;
    Input input;
    std::string folder;
    std::string resumed;
    bool json = false;

    bool isComparison() const { return format == ArenaFormat::Comparison; }
};

/// Draws where the test's ratio stands between its two bounds.
Text gaugeOf(const SequentialTest& test)
{
    constexpr long half = 15;
    std::string gauge(2 * half + 1, '-');
    gauge[half] = '+';
    gauge[half +
          std::clamp(std::lround(half * test.ratio() / SequentialTest::bound), -half, half)] = 'o';
    return Text::tr("not better |%1| better   LLR %2")
        .arg(gauge)
        .arg(QString::number(test.ratio(), 'f', 2).toStdString());
}

QStringList linesOfStandings(const ArenaResult& result)
{
    QStringList lines = translated(describe(result)).split('\n') << QString();
    lines << linesOfTable(standingsTable(result)) << QString();
    if (const auto cross = crossTable(result); !cross.empty()) {
        lines << linesOfTable(cross) << QString();
    }
    return lines;
}

void printStandings(const ArenaResult& result)
{
    print(linesOfStandings(result).join('\n').toStdString() + '\n');
    for (std::size_t seat = 0;
         seat < result.standings.size() && result.games > 0 && result.knowsWinsOf(seat); ++seat) {
        printLine(Text::tr("%1: %2")
                      .arg(result.nameOf(seat))
                      .arg(describeDeaths(result.standings[seat])));
    }
    if (result.plan.format == ArenaFormat::Comparison) {
        print("\n");
        printLine(gaugeOf(result.test));
        printLine(describeComparison(result));
    }
}

ArenaObserver showStandingsIn(ProgressBar& bar)
{
    return [&bar](const ArenaResult& result) {
        QStringList lines = linesOfStandings(result);
        if (result.plan.format == ArenaFormat::Comparison) {
            lines << translated(gaugeOf(result.test));
        }
        bar.setLines(lines);
    };
}

/// The seats take the recording's living snakes in order, and `champion` plays the rest.
Result<Setup> setupFromRecording(const ArenaOptions& options)
{
    const auto inFile = [&](const Problem& problem) {
        return Problem{Text::verbatim(describe(toQString(options.from), problem).toStdString())};
    };
    const auto games = options.input.load(options.from);
    if (const auto problem = games ? options.input.validateGameNumber(*games) : games.problem()) {
        return inFile(*problem);
    }
    const Replay& replay = games->all[options.input.game().value_or(1) - 1];
    const auto turn = chooseTurnToPlayOn(replay, options.turn);
    if (const auto problem =
            turn ? validateForEngine(replay, replay.line().positionAt(*turn)) : turn.problem()) {
        return inFile(*problem);
    }
    const Setup recorded = setupAt(replay, *turn);
    Setup setup = recorded;
    for (Player& player : setup.players) {
        player.seat = BotKind::Champion;
    }
    auto seated = options.rules.setupOn(std::move(setup), options.seats);
    for (std::size_t seat = options.seats.names().size(); seated && seat < recorded.players.size();
         ++seat) {
        seated->players[snakeId(seat)].name = recorded.players[snakeId(seat)].name;
    }
    return seated;
}

Result<ArenaResult> beginRun(const ArenaOptions& options)
{
    if (!options.games && !options.isComparison()) {
        return Problem{Text::tr("give the number of games with --games")};
    }
    const auto planFromRecording = [&options] {
        const auto setup = setupFromRecording(options);
        return setup ? Result(options.seats.planFor(*setup)) : setup.problem();
    };
    auto planned =
        options.from.empty() ? options.rules.planFor(options.seats) : planFromRecording();
    if (!planned) {
        return planned.problem();
    }
    ArenaPlan& plan = *planned;
    if (options.isComparison()) {
        PerSnake<Player>& players = plan.setup.players;
        if (options.against->count() > 0 ? players.size() < 3 : players.size() != 2) {
            return Problem{Text::tr(
                "give two seats, the new version and then the old one, and any rivals after --against")};
        }
        for (std::size_t seat = options.seats.names().size(); seat < 2; ++seat) {
            players[snakeId(seat)].name = seat == 0 ? "new" : "old";
        }
    }

    plan.format = options.from.empty() ? options.format : ArenaFormat::Playout;
    plan.hypotheses = options.hypotheses;
    plan.games = options.games.value_or(usualGamesOf(options.format));
    plan.jobs = options.jobs;
    plan.lastTurn =
        options.lastTurn.value_or(plan.lastTurn + (plan.setup.start ? plan.setup.start->turn : 0));
    plan.saveFolder = options.folder;
    ProgressBar bar;
    return runArena(plan, bar.reporter(), showStandingsIn(bar));
}

Result<ArenaResult> resumeRun(const ArenaOptions& options)
{
    auto result = openRun(options.resumed, ProgressBar().reporter());
    if (!result) {
        return Problem{Text::tr("%1: %2").arg(options.resumed).arg(result.problem().cause)};
    }
    ArenaPlan& plan = result->plan;
    if (options.isComparison() && plan.format != ArenaFormat::Comparison) {
        return Problem{
            Text::tr("%1 is not a comparison; go on with “arena --resume”").arg(options.resumed)};
    }
    plan.games = options.games.value_or(plan.games);
    plan.jobs = options.jobs;
    plan.serverSeats = httpSeats(options.seats.timeoutOverride());
    plan.setup.timeout = options.seats.timeout().value_or(plan.setup.timeout);
    result->resume();
    if (!result->isFinished() && plan.hasServers() && !options.seats.hasSeats()) {
        // With no snake to play on, the run is only shown.
        printNote(options.seats.seatServersIn(plan.setup.players).value_or(Problem()).cause);
        return result;
    }
    if (auto problem =
            result->isFinished() ? std::nullopt : options.seats.seatServersIn(plan.setup.players)) {
        return std::move(*problem);
    }
    ProgressBar bar;
    return continueArena(std::move(*result), bar.reporter(), showStandingsIn(bar));
}

ExitStatus holdArena(const ArenaOptions& options)
{
    const auto result = options.resumed.empty() ? beginRun(options) : resumeRun(options);
    if (!result) {
        return fail(result.problem());
    }
    noteEarlierRun(result->earlierRunFolder);
    if (!result->isFinished()) {
        printNote(Text::tr("stopped after %1 of %2 {game|games}")
                      .arg(result->games)
                      .arg(result->schedule.games()));
        if (!result->plan.saveFolder.empty() && result->games > 0) {
            printNote(Text::tr("--resume %1 goes on from here").arg(result->plan.saveFolder));
        }
    }
    if (result->breakdown) {
        return fail(*result->breakdown);
    }
    if (options.json) {
        print((options.isComparison() ? comparisonJson(*result) : arenaJson(*result)) + '\n');
    } else {
        printStandings(*result);
    }
    if (result->saveProblem) {
        return fail(*result->saveProblem);
    }
    return options.isComparison() && result->test.verdict() != SequentialTest::Verdict::Better
               ? ExitStatus::CheckFailed
               : ExitStatus::Success;
}

/// Adds the options that both commands take. `planned` are the command's own that a saved run has
/// settled.
Command commandForRun(CLI::App* parser, const std::shared_ptr<ArenaOptions>& options,
                      const std::string& gamesHelp, std::vector<CLI::Option*> planned)
{
    parser->add_option("--games", options->games, gamesHelp)->check(CLI::Range(1, maxArenaGames));
    addJobsOption(*parser, options->jobs);
    planned.push_back(
        parser->add_option("--save", options->folder, Help::tr("Write every game into this folder"))
            ->type_name("DIR"));
    CLI::Option* resume =
        parser
            ->add_option(
                "--resume", options->resumed,
                Help::tr("Go on with the run that is saved in this folder, or show its results"))
            ->type_name("DIR");
    options->seats.addOptions(*parser);
    for (CLI::Option* rule : options->rules.addOptions(*parser)) {
        planned.push_back(options->isComparison() ? rule : rule->excludes("--from"));
    }
    addPlannedOptions(*parser, *resume, std::move(planned), options->lastTurn);
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    return {parser, Needs::Core, [options] { return holdArena(*options); }};
}

} // namespace

Command arenaCommand(CLI::App& app)
{
    const auto options = std::make_shared<ArenaOptions>();
    CLI::App* parser = app.add_subcommand("arena", Help::tr("Run many games and rate the snakes"));
    CLI::Option* roundRobin = parser->add_flag_callback(
        "--round-robin", [options] { options->format = ArenaFormat::RoundRobin; },
        Help::tr("Play duels between every two seats"));
    CLI::Option* gauntlet =
        parser
            ->add_flag_callback(
                "--gauntlet", [options] { options->format = ArenaFormat::Gauntlet; },
                Help::tr("Play duels between the first seat and each other one"))
            ->excludes(roundRobin);
    CLI::Option* from =
        parser
            ->add_option(
                "--from", options->from,
                Help::tr(
                    "Play out a position of a recording. The seats take its living snakes in order, and champion the rest."))
            ->type_name("FILE")
            ->excludes(roundRobin)
            ->excludes(gauntlet);
    parser
        ->add_option("--turn", options->turn,
                     Help::tr("The turn to play on from; by default the last"))
        ->needs(from);
    Command command = commandForRun(parser, options,
                                    Help::tr("How many games, or how many duels for each pairing"),
                                    {roundRobin, gauntlet, from});
    options->input.addOptions(*parser);
    return command;
}

Command compareCommand(CLI::App& app)
{
    const auto options = std::make_shared<ArenaOptions>();
    options->format = ArenaFormat::Comparison;
    CLI::App* parser = app.add_subcommand(
        "compare",
        Help::tr(
            "Play until it is known whether the first --cmd, --url or --bot is better than the second"));
    options->against = options->seats.addRivalsOption(*parser);
    const auto addElo = [parser](const char* name, double& elo, const std::string& help) {
        return parser->add_option(name, elo, help)
            ->check(CLI::Range(-1000.0, 1000.0, ""))
            ->capture_default_str();
    };
    return commandForRun(parser, options, Help::tr("The most games to play; by default 10,000"),
                         {addElo("--elo0", options->hypotheses.elo0,
                                 Help::tr("The gain in Elo that does not count as better")),
                          addElo("--elo1", options->hypotheses.elo1,
                                 Help::tr("The gain in Elo that counts as better"))});
}

} // namespace snakelab
