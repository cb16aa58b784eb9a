#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "core/arena/arena_reports.h"
#include "core/platform/translation.h"

#include <QDir>

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

struct ChallengeOptions {
    std::string name;
    SeatOptions seats;
    int jobs = 0;
    std::string folder;
    bool json = false;
};

std::vector<std::string> challengeNames()
{
    std::vector<std::string> names;
    std::ranges::transform(challenges(), std::back_inserter(names), &Challenge::name);
    return names;
}

/// Lists the failed games, and writes them where that was asked for.
ExitStatus reportFailures(const ChallengeResult& result, const ChallengeOptions& options)
{
    for (const Loss& loss : result.failures) {
        Text line = Text::tr("Game %1. %2").arg(loss.game).arg(describe(loss));
        if (!options.folder.empty()) {
            const std::string path = options.folder + '/' + result.challenge->name + '-' +
                                     std::to_string(loss.game) + ".snake";
            QDir().mkpath(toQString(options.folder));
            const auto replay = result.arena.replayer(loss.game)({});
            if (const auto problem = replay ? saveGame(*replay, toQString(path), GameFormat::Snake)
                                            : replay.problem()) {
                return fail(path, *problem);
            }
            line = Text::tr("%1 (%2)").arg(line).arg(path);
        }
        if (!options.json && (!result.isPassed() || !options.folder.empty())) {
            print("      ");
            printLine(line);
        }
    }
    return result.isPassed() ? ExitStatus::Success : ExitStatus::CheckFailed;
}

ExitStatus takeChallenges(const ChallengeOptions& options)
{
    const auto players = options.seats.players();
    if (!players || players->count() != 1) {
        return fail(players ? Text::tr("give one --url or one --bot") : players.problem().cause);
    }
    ArenaPlan plan = options.seats.planFor({.players = *players});
    plan.jobs = options.jobs;
    ExitStatus worst = ExitStatus::Success;
    for (const Challenge& challenge : challenges()) {
        if (!options.name.empty() && options.name != challenge.name) {
            continue;
        }
        const auto result = runChallenge(challenge, plan, ProgressBar().reporter());
        if (!result) {
            return fail(result.problem().cause);
        }
        if (options.json) {
            print(challengeJson(*result) + '\n');
        } else {
            printLine((result->isPassed() ? Text::tr("pass  %1: %2") : Text::tr("FAIL  %1: %2"))
                          .arg(Text::tr("%1 (%2)").arg(challenge.title).arg(challenge.name))
                          .arg(describe(*result)));
        }
        worst = std::max(worst, reportFailures(*result, options));
    }
    if (worst == ExitStatus::CheckFailed && options.folder.empty() && !options.json) {
        printNote(Text::tr("--save DIR keeps the replay of each failed game"));
    }
    return worst;
}

} // namespace

Command challengeCommand(CLI::App& app)
{
    const auto options = std::make_shared<ChallengeOptions>();
    CLI::App* parser = app.add_subcommand("challenge", Help::tr("Run the graded challenges"));
    parser->add_option("NAME", options->name, Help::tr("One challenge; by default all"))
        ->check(CLI::IsMember(challengeNames()));
    options->seats.addOptions(*parser);
    addJobsOption(*parser, options->jobs);
    parser
        ->add_option("--save", options->folder, Help::tr("Write each failed game into this folder"))
        ->type_name("DIR");
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    return {parser, Needs::Core, [options] { return takeChallenges(*options); }};
}

} // namespace snakelab
