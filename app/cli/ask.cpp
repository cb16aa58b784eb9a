#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "core/net/ask_reports.h"

namespace snakelab {

namespace {

struct AskOptions {
    std::string file;
    std::string url;
    std::string snake;
    std::optional<Turn> turn;
    bool json = false;
    TimeoutOptions timeout;
    Input input;
};

ExitStatus askAbout(const Replay& replay, const Respondent& snake, const AskOptions& options)
{
    const auto you = replay.findSnake(options.snake);
    const auto turn = you ? chooseTurn(replay.line, options.turn) : you.problem();
    const auto opinions =
        turn ? askAgain(snake, replay, *you, options.turn, ProgressBar().reporter())
             : turn.problem();
    if (!opinions) {
        return fail(options.file, opinions.problem());
    }
    for (const SecondOpinion& opinion : *opinions) {
        if (options.json) {
            print(opinionJson(opinion) + '\n');
        } else if (options.turn || opinion.differs()) {
            printLine(Text::tr("Turn %1: %2").arg(opinion.turn).arg(describe(opinion)));
        }
    }
    if (!options.json && !options.turn) {
        printLine(describe(*opinions));
    }
    const auto isAnswered = [](const SecondOpinion& opinion) {
        return opinion.answer.move.has_value();
    };
    return std::ranges::all_of(*opinions, isAnswered) ? ExitStatus::Success
                                                      : ExitStatus::CheckFailed;
}

} // namespace

Command askCommand(CLI::App& app)
{
    const auto options = std::make_shared<AskOptions>();
    CLI::App* parser = app.add_subcommand(
        "ask", Help::tr("Send recorded turns to a snake, and compare with the recorded moves"));
    parser->add_option("FILE", options->file)->required();
    parser->add_option("-u,--url", options->url, Help::tr("The snake's address"))->required();
    parser->add_option("--snake", options->snake, Help::tr("The player that it stands in for"))
        ->required();
    parser->add_option("--turn", options->turn, Help::tr("One turn; by default all"));
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    options->timeout.addOptions(*parser);
    options->input.addOptions(*parser);
    return {parser, Needs::Core, [options] {
                const auto snake = options->timeout.respondentAt(options->url);
                if (!snake) {
                    return fail(snake.problem().cause);
                }
                return options->input.withGame(options->file, [&](const Replay& replay) {
                    return askAbout(replay, *snake, *options);
                });
            }};
}

} // namespace snakelab
