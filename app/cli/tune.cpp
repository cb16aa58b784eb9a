#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "core/arena/saved_tuning.h"
#include "core/arena/tuning_reports.h"
#include "core/net/http_seat.h"

namespace snakelab {

namespace {

struct TuneOptions {
    SeatOptions seats;
    RuleOptions rules;
    const CLI::Option* against = nullptr;
    std::vector<std::string> parameters;
    std::optional<int> games;
    int jobs = 0;
    std::optional<Turn> lastTurn;
    std::string folder;
    std::string resumed;
    bool json = false;
};

/// Every server is tried before the first game, and the tuned snake needs values for that.
SeatOptions withFirstValues(SeatOptions seats, const Tuning& tuning)
{
    std::string& command = *seats.firstCommand();
    command = commandWith(command, tuning.parameters, tuning.firstValues());
    return seats;
}

Result<Tuning> beginTuning(TuneOptions& options)
{
    const std::string* command = options.seats.firstCommand();
    auto parameters =
        command != nullptr
            ? readParameters(options.parameters)
            : Problem{Text::tr("give the snake to tune with --cmd, as the first seat")};
    if (!parameters) {
        return parameters.problem();
    }
    Tuning tuning{.parameters = std::move(*parameters)};
    auto plan = options.rules.planFor(withFirstValues(options.seats, tuning));
    if (!plan) {
        return plan.problem();
    }
    if ((plan->setup.players.size() > 1) != (options.against->count() > 0)) {
        return Problem{Text::tr("give one snake to tune, and any rivals after --against")};
    }
    tuning.plan = std::move(*plan);
    tuning.setCommand(*command);
    tuning.plan.games = options.games.value_or(usualTuningGames);
    tuning.plan.lastTurn = options.lastTurn.value_or(tuning.plan.lastTurn);
    tuning.plan.saveFolder = options.folder;
    return tuning;
}

/// Without seats, the tuning's servers stay unknown.
Result<Tuning> reopenTuning(TuneOptions& options)
{
    auto tuning = openTuning(options.resumed);
    if (!tuning) {
        return Problem{Text::tr("%1: %2").arg(options.resumed).arg(tuning.problem().cause)};
    }
    if (!options.seats.hasSeats()) {
        return tuning;
    }
    const std::string* command = options.seats.firstCommand();
    if (auto problem =
            command != nullptr
                ? withFirstValues(options.seats, *tuning).seatServersIn(tuning->plan.setup.players)
                : Problem{Text::tr("give the snake to tune with --cmd, as the first seat")}) {
        return std::move(*problem);
    }
    tuning->setCommand(*command);
    tuning->extendTo(options.games.value_or(0));
    tuning->plan.setup.timeout = options.seats.timeout().value_or(tuning->plan.setup.timeout);
    return tuning;
}

Result<Tuning> playOn(Tuning tuning, const TuneOptions& options)
{
    SnakePool::common()->retireAll();
    tuning.plan.jobs = options.jobs;
    ProgressBar bar;
    return runTuning(
        std::move(tuning),
        [&options] {
            return httpSeats(options.seats.timeoutOverride(), std::make_shared<SnakePool>());
        },
        bar.reporter(),
        [&bar](const Tuning& sofar) {
            bar.setLines(linesOfTable(valuesTable(sofar)) << translated(describe(sofar)));
        });
}

ExitStatus tune(TuneOptions& options)
{
    auto tuning = options.resumed.empty() ? beginTuning(options) : reopenTuning(options);
    if (tuning && options.seats.hasSeats()) {
        tuning = playOn(std::move(*tuning), options);
    }
    if (!tuning) {
        return fail(tuning.problem());
    }
    if (!tuning->earlierRunFolder.empty()) {
        printNote(Text::tr("An earlier tuning was moved to %1.").arg(tuning->earlierRunFolder));
    }
    if (!tuning->check && !tuning->steps.empty()) {
        printNote(Text::tr("stopped after %1 of %2 {game|games}")
                      .arg(tuning->games())
                      .arg(tuning->plan.games));
        if (!tuning->plan.saveFolder.empty()) {
            printNote(Text::tr("--resume %1, with the same --cmd, goes on from here")
                          .arg(tuning->plan.saveFolder));
        }
    }
    if (tuning->problem && tuning->steps.empty()) {
        return fail(*tuning->problem);
    }
    if (options.json) {
        print(tuningJson(*tuning) + '\n');
    } else {
        printTable(valuesTable(*tuning));
        print("\n");
        printLine(describe(*tuning));
        if (const std::string command = confirmingCommand(*tuning); !command.empty()) {
            printLine(Text::tr("This command tests the gain in new games:"));
            print(command + '\n');
        }
    }
    return tuning->problem ? fail(*tuning->problem) : ExitStatus::Success;
}

} // namespace

Command tuneCommand(CLI::App& app)
{
    const auto options = std::make_shared<TuneOptions>();
    CLI::App* parser =
        app.add_subcommand("tune", Help::tr("Find better values for the parameters of a --cmd"));
    CLI::Option* parameters =
        parser
            ->add_option(
                "--param", options->parameters,
                Help::tr(
                    "A parameter, which the snake gets in place of {NAME} and in its environment"))
            ->type_name("NAME=START:LOW..HIGH")
            ->allow_extra_args(false);
    options->against = options->seats.addRivalsOption(*parser);
    parser->add_option("--games", options->games, Help::tr("The most games to play"))
        ->check(CLI::Range(leastTuningGames, maxArenaGames))
        ->default_str(std::to_string(usualTuningGames));
    addJobsOption(*parser, options->jobs);
    CLI::Option* save =
        parser->add_option("--save", options->folder, Help::tr("Keep the tuning in this folder"))
            ->type_name("DIR");
    CLI::Option* resume =
        parser
            ->add_option(
                "--resume", options->resumed,
                Help::tr("Go on with the run that is saved in this folder, or show its results"))
            ->type_name("DIR")
            ->excludes(parameters)
            ->excludes(save);
    options->seats.addOptions(*parser);
    addPlannedOptions(*parser, *resume, options->rules.addOptions(*parser), options->lastTurn);
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    return {parser, Needs::Core, [options] { return tune(*options); }};
}

} // namespace snakelab
