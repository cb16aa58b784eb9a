#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/net/ask_reports.h"

namespace snakelab {

namespace {

struct AskOptions {
    std::vector<std::string> paths;

    std::string snake;
    std::optional<Turn> turn;
    bool json = false;
    TargetOptions server;
    Input input;
};

ExitStatus askAbout(const Replay& replay, const Origin& origin, const QueryTarget& snake,
                    const AskOptions& options)
{
    const auto you = replay.findSnake(options.snake);
    const auto turn = you ? chooseTurn(replay.line(), options.turn) : you.problem();
    const auto answers = turn
                             ? askAgain(snake, replay, *you, options.turn, ProgressBar().reporter())
                             : turn.problem();
    if (!answers) {
        return fail(origin.file, answers.problem());
    }
    for (const QueryResult& query :
         options.json || options.turn ? *answers : rankByCost(*answers)) {
        if (options.json) {
            print(queryResultJson(query, origin.file, origin.game) + '\n');
        } else {
            printLine(Text::tr("Turn %1: %2").arg(query.turn).arg(describe(query)));
        }
    }
    if (!options.json && !options.turn) {
        printLine(describe(*answers));
    }
    const auto isAnswered = [](const QueryResult& query) { return query.answer.move.has_value(); };
    const auto failed = std::ranges::find_if_not(*answers, isAnswered);
    if (failed == answers->end()) {
        return ExitStatus::Success;
    }
    printOutput(options.json ? "" : failed->answer.reply.output);
    return ExitStatus::CheckFailed;
}

} // namespace

Command askCommand(CLI::App& app)
{
    const auto options = std::make_shared<AskOptions>();
    CLI::App* parser = app.add_subcommand(
        "ask", Help::tr("Send recorded turns to a snake, and compare with the recorded moves"));
    parser->add_option("FILE", options->paths, Help::tr("Recordings, or folders of them"))
        ->required();

    parser->add_option("--snake", options->snake, Help::tr("The player that it stands in for"))
        ->required();
    parser->add_option("--turn", options->turn, Help::tr("One turn; by default all"));
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    options->server.addOptions(*parser);
    options->input.addOptions(*parser);
    return {parser, Needs::Core, [options] {
                const auto snake = options->server.target();
                if (!snake) {
                    return fail(snake.problem());
                }
                const Input& input = options->input;
                if (const std::string& file = options->paths.front(); isOneFile(options->paths)) {
                    return input.withGame(file, [&](const Replay& replay) {
                        return askAbout(replay, {file, input.game().value_or(1)}, *snake, *options);
                    });
                }
                return input.forEachGameIn(options->paths, options->snake,
                                           [&](const Replay& replay, const Origin& origin, bool) {
                                               print(options->json ? ""
                                                                   : labelOf(origin, true) + '\n');
                                               return askAbout(replay, origin, *snake, *options);
                                           });
            }};
}

} // namespace snakelab
