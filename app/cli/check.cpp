#include "app/cli/console.h"
#include "core/net/ask_reports.h"
#include "core/net/test_history.h"
#include "core/platform/files.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

struct CheckOptions {
    std::vector<std::string> paths;
    std::string since;
    std::string junit;
    bool failsOnlyRegressions = false;
    bool json = false;
    TargetOptions server;
};

Result<TestHistory> historyIn(const std::string& file)
{
    if (file.empty()) {
        return TestHistory();
    }
    auto bytes = readFile(file, Limits().bytes);
    return bytes ? readTestHistory(std::move(*bytes)) : bytes.problem();
}

void printTestResult(const TestResult& result)
{
    const Text line = (result.passes() ? Text::tr("pass  %1: %2") : Text::tr("FAIL  %1: %2"))
                          .arg(result.label(result.path))
                          .arg(describe(result));
    printLine(result.hasChanged ? Text::tr("%1 (%2)").arg(line).arg(describeOutcome(result))
                                : line);
}

ExitStatus checkPositions(const CheckOptions& options)
{
    const std::vector<FilePath> paths(options.paths.begin(), options.paths.end());
    const auto history = historyIn(options.since);
    if (!history) {
        return fail(options.since, history.problem());
    }
    const auto isReport = [&](const FilePath& input) { return isSameFile(input, options.junit); };
    if (!options.junit.empty() && (std::ranges::any_of(filesIn(paths, {".json"}), isReport) ||
                                   (!options.since.empty() && isReport(options.since)))) {
        return fail(
            options.junit,
            {Text::tr(
                "it is the file being read, and part of it would be lost; choose another name")});
    }
    const auto snake = options.server.target();
    auto results =
        snake ? runPositionTests(*snake, paths, ProgressBar().reporter()) : snake.problem();
    if (!results) {
        return fail(results.problem());
    }
    if (!markChanges(*results, *history) && options.failsOnlyRegressions) {
        return fail(
            options.since,
            {Text::tr(
                "it has none of these tests, so no regression could show; a test is known by its path")});
    }
    ExitStatus worst = ExitStatus::Success;
    if (!options.junit.empty()) {
        makeRoomForOutput(options.junit);
        if (const auto problem = saveFile(options.junit, junitXml(*results))) {
            worst = fail(options.junit, *problem);
        }
    }
    for (const TestResult& result : *results) {
        if (result.problem) {
            worst = fail(result.path.toStdString(), *result.problem);
            continue;
        }
        if (!result.passes() && (result.hasChanged || !options.failsOnlyRegressions)) {
            worst = std::max(worst, ExitStatus::CheckFailed);
        }
        if (options.json) {
            print(testResultJson(result) + '\n');
        } else {
            printTestResult(result);
        }
    }
    if (!options.json) {
        printLine(describe(*results));
        // One traceback is enough to go on.
        const auto failed = std::ranges::find_if(*results, [](const TestResult& result) {
            return !result.answer.move && !result.answer.reply.output.empty();
        });
        printOutput(failed != results->end() ? failed->answer.reply.output : "");
    }
    return worst;
}

} // namespace

Command checkCommand(CLI::App& app)
{
    const auto options = std::make_shared<CheckOptions>();
    CLI::App* parser = app.add_subcommand("check", Help::tr("Run saved position tests"));
    parser->add_option("PATH", options->paths, Help::tr("Tests, or folders of them"))->required();
    parser
        ->add_option("--since", options->since,
                     Help::tr("Say which tests have changed since this output of check --json"))
        ->type_name("FILE");
    parser
        ->add_flag("--regressions", options->failsOnlyRegressions,
                   Help::tr("Fail only for a test that passed in the output given with --since"))
        ->needs("--since");
    parser->add_option("--junit", options->junit, Help::tr("Write the results as JUnit XML"))
        ->type_name("FILE");
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    options->server.addOptions(*parser);
    options->server.addBotOptions(*parser);
    return {parser, Needs::Core, [options] { return checkPositions(*options); }};
}

} // namespace snakelab
