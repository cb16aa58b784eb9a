#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "core/net/ask_reports.h"
#include "core/platform/translation.h"

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

struct CheckOptions {
    std::vector<std::string> paths;
    std::string url;
    bool json = false;
    TimeoutOptions timeout;
};

ExitStatus checkPositions(const CheckOptions& options)
{
    const std::vector<FilePath> paths(options.paths.begin(), options.paths.end());
    const auto snake = options.timeout.targetAt(options.url);
    const auto results =
        snake ? runPositionTests(*snake, paths, ProgressBar().reporter()) : snake.problem();
    if (!results) {
        return fail(results.problem().cause);
    }
    ExitStatus worst = ExitStatus::Success;
    for (const TestResult& result : *results) {
        if (result.problem) {
            worst = fail(result.path.toStdString(), *result.problem);
            continue;
        }
        worst = std::max(worst, result.passes() ? ExitStatus::Success : ExitStatus::CheckFailed);
        if (options.json) {
            print(testResultJson(result) + '\n');
        } else {
            printLine((result.passes() ? Text::tr("pass  %1: %2") : Text::tr("FAIL  %1: %2"))
                          .arg(result.label(result.path))
                          .arg(describe(result)));
        }
    }
    if (!options.json) {
        printLine(describe(*results));
    }
    return worst;
}

} // namespace

Command checkCommand(CLI::App& app)
{
    const auto options = std::make_shared<CheckOptions>();
    CLI::App* parser = app.add_subcommand("check", Help::tr("Run saved position tests"));
    parser->add_option("PATH", options->paths, Help::tr("Tests, or folders of them"))->required();
    parser->add_option("-u,--url", options->url, Help::tr("The snake's address"))->required();
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    options->timeout.addOptions(*parser);
    return {parser, Needs::Core, [options] { return checkPositions(*options); }};
}

} // namespace snakelab
