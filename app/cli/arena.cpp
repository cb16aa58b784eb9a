#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "core/arena/arena_reports.h"
#include "core/platform/translation.h"

namespace snakelab {

namespace {

struct ArenaOptions {
    SeatOptions seats;
    RuleOptions rules;
    int games = 0;
    int jobs = 0;
    Turn lastTurn = ArenaPlan().lastTurn;
    std::string folder;
    bool json = false;
};

void printStandings(const ArenaResult& result)
{
    printLine(describe(result));
    printTable(standingsTable(result));
    for (std::size_t seat = 0; seat < result.standings.size() && result.games > 0; ++seat) {
        printLine(Text::tr("%1: %2")
                      .arg(result.nameOf(seat))
                      .arg(describeDeaths(result.standings[seat])));
    }
}

ExitStatus holdArena(const ArenaOptions& options)
{
    const auto setup = options.rules.setupFor(options.seats);
    if (!setup) {
        return fail(setup.problem().cause);
    }
    ArenaPlan plan = options.seats.planFor(*setup);
    plan.games = options.games;
    plan.jobs = options.jobs;
    plan.lastTurn = options.lastTurn;
    plan.saveFolder = options.folder;
    const auto result = runArena(plan, ProgressBar().reporter());
    if (!result) {
        return fail(result.problem().cause);
    }
    noteEarlierRun(result->earlierRunFolder);
    if (result->games < plan.games) {
        printNote(Text::tr("stopped after %1 of %2 games").arg(result->games).arg(plan.games));
    }
    options.json ? print(arenaJson(*result) + '\n') : printStandings(*result);
    return result->saveProblem ? fail(result->saveProblem->cause) : ExitStatus::Success;
}

} // namespace

Command arenaCommand(CLI::App& app)
{
    const auto options = std::make_shared<ArenaOptions>();
    CLI::App* parser = app.add_subcommand("arena", Help::tr("Run many games and rate the snakes"));
    parser->add_option("--games", options->games, Help::tr("How many games"))
        ->required()
        ->check(CLI::Range(1, maxArenaGames));
    addJobsOption(*parser, options->jobs);
    parser->add_option("--save", options->folder, Help::tr("Write every game into this folder"))
        ->type_name("DIR");
    options->seats.addOptions(*parser);
    options->rules.addOptions(*parser);
    parser->add_option("--max-turns", options->lastTurn, Help::tr("Stop after this turn"))
        ->check(countRange())
        ->capture_default_str();
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    return {parser, Needs::Core, [options] { return holdArena(*options); }};
}

} // namespace snakelab
