#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/battlesnake/step_requests.h"

#include <fstream>
#include <iostream>

namespace snakelab {

namespace {

/// Answers each request as soon as it is whole, so that a program can hold a dialogue through
/// pipes.
ExitStatus answerSteps(std::istream& in, const std::string& file, const ReadOptions& options)
{
    std::string pending;
    std::size_t linesAnswered = 0;
    std::size_t nextTry = 0;
    for (bool hasMore = true; hasMore;) {
        std::string line;
        hasMore = static_cast<bool>(std::getline(in, line));
        pending += line + (in.eof() ? "" : "\n");
        if (pending.size() > options.limits.bytes) {
            return fail(file, Problem::tooLarge(options.limits.bytes));
        }
        if (hasMore && pending.size() < nextTry) {
            continue;
        }
        if (hasMore && endsInsideJson(pending)) {
            // A huge request of many lines is looked at ever more rarely, or time would be
            // quadratic.
            nextTry = pending.size() > 1 << 16 ? pending.size() * 2 : 0;
            continue;
        }
        const auto answers = answerStepRequests(pending, options);
        if (!answers) {
            Problem problem = answers.problem();
            problem.line += linesAnswered;
            return fail(file, problem);
        }
        print(*answers);
        linesAnswered += static_cast<std::size_t>(std::ranges::count(pending, '\n'));
        pending.clear();
        nextTry = 0;
    }
    return ExitStatus::Success;
}

} // namespace

Command stepCommand(CLI::App& app)
{
    struct Options {
        std::string file = "-";
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser = app.add_subcommand(
        "step", Help::tr("Play one turn of each request that carries \"moves\""));
    parser->add_option("FILE", options->file,
                       Help::tr("Requests, one a line; by default standard input"));
    parser->add_flag("--json")->description(Help::tr("The answers are JSON with or without this"));
    options->input.addOptions(*parser);

    const auto run = [options] {
        if (options->file == "-") {
            std::ios::sync_with_stdio(false);
            return answerSteps(std::cin, options->file, options->input.options());
        }
        std::ifstream in(FilePath(options->file).native(), std::ios::binary);
        if (in.peek(); !in.good() && !in.eof()) {
            return fail(options->file, {Text::verbatim(std::strerror(errno))});
        }
        return answerSteps(in, options->file, options->input.options());
    };
    return {parser, Needs::Core, run};
}

} // namespace snakelab
