#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/puzzles.h"
#include "core/arena/arena.h"
#include "core/arena/arena_reports.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"

#include <QRegularExpression>

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

constexpr std::string_view puzzlesName = "puzzles";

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
    std::ranges::transform(allChallenges(), std::back_inserter(names), &Challenge::name);
    return names;
}

std::string pathOf(const ChallengeResult& result, const Loss& loss, const std::string& folder)
{
    return folder + '/' + result.challenge->name + '-' + std::to_string(loss.game) + ".snake";
}

ExitStatus saveFailures(const ChallengeResult& result, const std::string& folder)
{
    for (const Loss& loss : result.failures) {
        const std::string path = pathOf(result, loss, folder);
        const auto replay = replayerOf(result.arena, loss.game)({});
        if (const auto problem =
                replay ? saveGame(*replay, path, GameFormat::Snake) : replay.problem()) {
            return fail(path, *problem);
        }
    }
    return ExitStatus::Success;
}

/// Lists the failed games, each with its file if `folder` is not empty.
void listFailures(const ChallengeResult& result, const std::string& folder)
{
    for (const Loss& loss : result.failures) {
        const Text line = Text::tr("Game %1. %2").arg(loss.game).arg(describe(loss));
        print("      ");
        printLine(folder.empty() ? line
                                 : Text::tr("%1 (%2)").arg(line).arg(pathOf(result, loss, folder)));
    }
}

ExitStatus takeChallenges(const ChallengeOptions& options)
{
    const auto players = options.seats.players();
    if (!players || players->count() != 1) {
        return fail(players ? Problem{Text::tr("give one --url, --cmd or --bot")}
                            : players.problem());
    }
    if (options.name == puzzlesName) {
        if (!options.folder.empty()) {
            return fail(Text::tr(
                "--save does not apply to puzzles; snakelab puzzles --json gives them as tests for check"));
        }
        return takePuzzleChallenge({players->front().seat, options.seats.timeout(),
                                    options.seats.timeoutOverride(),
                                    options.seats.context().championLimits},
                                   options.json);
    }
    const auto claim =
        options.folder.empty() ? Result(std::unique_ptr<FileLock>()) : claimFolder(options.folder);
    if (!claim) {
        return fail(claim.problem());
    }
    if (!options.folder.empty()) {
        QStringList names;
        std::ranges::transform(options.name.empty() ? challengeNames() : std::vector{options.name},
                               std::back_inserter(names), toQString);
        const QRegularExpression own("^(" + names.join('|') + R"()-\d+\.snake(\.private)?$)");
        const auto earlierRun = setFilesAside(
            options.folder, [&own](const QString& name) { return own.match(name).hasMatch(); });
        if (!earlierRun) {
            return fail(earlierRun.problem());
        }
        noteEarlierRun(*earlierRun);
    }
    ArenaPlan plan = options.seats.planFor({.players = *players});
    plan.jobs = options.jobs;
    ExitStatus worst = ExitStatus::Success;
    for (const Challenge& challenge : options.name.empty() ? challenges() : allChallenges()) {
        if (!options.name.empty() && options.name != challenge.name) {
            continue;
        }
        const auto result = runChallenge(challenge, plan, ProgressBar().reporter());
        if (!result) {
            return fail(result.problem());
        }
        // The games are saved first, because printing into a closed pipe ends the program.
        const ExitStatus saving =
            options.folder.empty() ? ExitStatus::Success : saveFailures(*result, options.folder);
        if (options.json) {
            print(challengeJson(*result) + '\n');
        } else {
            printLine((result->isPassed() ? Text::tr("pass  %1: %2") : Text::tr("FAIL  %1: %2"))
                          .arg(Text::tr("%1 (%2)").arg(challenge.title).arg(challenge.name))
                          .arg(describe(*result)));
        }
        if (saving != ExitStatus::Success) {
            return saving;
        }
        if (!options.json && (!result->isPassed() || !options.folder.empty())) {
            listFailures(*result, options.folder);
        }
        worst = result->isPassed() ? worst : ExitStatus::CheckFailed;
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
    std::vector<std::string> names = challengeNames();
    names.emplace_back(puzzlesName);
    parser->add_option("NAME", options->name, Help::tr("One challenge; by default all"))
        ->check(CLI::IsMember(names));
    options->seats.addOptions(*parser);
    addJobsOption(*parser, options->jobs);
    parser
        ->add_option("--save", options->folder, Help::tr("Write each failed game into this folder"))
        ->type_name("DIR");
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    return {parser, Needs::Core, [options] { return takeChallenges(*options); }};
}

} // namespace snakelab
