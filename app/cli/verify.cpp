#include "core/replay/verify.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

std::string violationsText(const Replay& replay, const std::string& label,
                           std::span<const Violation> violations)
{
    if (violations.empty()) {
        return label + ": ok, all " +
               std::to_string(checksFor(replay.line().first(), replay.rules()).size()) +
               " checks pass on turns " + std::to_string(replay.line().firstTurn()) + " to " +
               std::to_string(replay.line().lastTurn()) + '\n';
    }
    std::string text;
    for (const Violation& violation : violations) {
        text += label + ": turn " + std::to_string(violation.turn) + ": " +
                std::string(checkNames(violation.check)) + ": " +
                describe(replay, violation).english() + '\n';
    }
    return text;
}

} // namespace

Command verifyCommand(CLI::App& app)
{
    struct Options {
        std::vector<std::string> files;
        bool json = false;
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser =
        app.add_subcommand("verify", Help::tr("Run every integrity check on every turn"));
    parser->add_option("FILE", options->files, Help::tr("Recordings; - is standard input"))
        ->required();
    parser->add_flag("--json", options->json, Help::tr("Print one JSON object for each game"));
    options->input.addOptions(*parser);

    const auto check = [options](const Replay& replay, const Origin& origin, bool isOneOfSeveral) {
        const auto violations = verify(replay.line(), ProgressBar().reporter());
        if (!violations) {
            return fail(origin.file, violations.problem());
        }
        if (violations->size() >= maxViolations) {
            printNote(Text::tr("There are so many violations that checking stopped at turn %1.")
                          .arg(violations->back().turn));
        }
        print(options->json ? violationsJson(replay, origin, *violations) + '\n'
                            : violationsText(replay, labelOf(origin, isOneOfSeveral), *violations));
        return violations->empty() ? ExitStatus::Success : ExitStatus::CheckFailed;
    };
    return {parser, Needs::Core,
            [options, check] { return options->input.forEachGame(options->files, check); }};
}

} // namespace snakelab
