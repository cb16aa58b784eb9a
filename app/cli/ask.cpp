#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/net/ask_reports.h"

namespace snakelab {

namespace {

struct AskOptions {
    std::string file;

    std::string snake;
    std::optional<Turn> turn;
    bool json = false;
    TargetOptions server;
    Input input;
};

ExitStatus askAbout(const Replay& replay, const QueryTarget& snake, const AskOptions& options)
{
    const auto you = replay.findSnake(options.snake);
    const auto turn = you ? chooseTurn(replay.line(), options.turn) : you.problem();
    const auto answers = turn
                             ? askAgain(snake, replay, *you, options.turn, ProgressBar().reporter())
                             : turn.problem();
    if (!answers) {
        return fail(options.file, answers.problem());
    }
    for (const QueryResult& query :
         options.json || options.turn ? *answers : rankByCost(*answers)) {
        if (options.json) {
            print(queryResultJson(query) + '\n');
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
    parser->add_option("FILE", options->file)->required();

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
                return options->input.withGame(options->file, [&](const Replay& replay) {
                    return askAbout(replay, *snake, *options);
                });
            }};
}

} // namespace snakelab
