#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/battlesnake/export.h"
#include "core/replay/text_board.h"

namespace snakelab {

Command showCommand(CLI::App& app)
{
    struct Options {
        std::string file;
        std::optional<Turn> turn;
        std::optional<std::string> snake;
        bool json = false;
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser = app.add_subcommand(
        "show", Help::tr("Print one turn as a text board or as a /move request"));
    parser->add_option("FILE", options->file, Help::tr("A recording; - is standard input"))
        ->required();
    parser->add_option("--turn", options->turn, Help::tr("The turn; by default the last"));
    parser->add_option("--snake", options->snake,
                       Help::tr("The id or name of the snake that is asked; by default the first"));
    parser->add_flag("--json", options->json, Help::tr("Print the /move request"));
    options->input.addOptions(*parser);

    const auto show = [options](const Replay& replay) {
        const auto turn = chooseTurn(replay.line(), options->turn);
        const auto snake = options->snake ? replay.findSnake(*options->snake) : SnakeId();
        if (!turn || !snake) {
            return fail(options->file, turn ? snake.problem() : turn.problem());
        }
        const Position position = replay.line().positionAt(*turn);
        print(options->json ? requestFor(replay, position, *snake) + '\n'
                            : textBoardOf(replay, position));
        return ExitStatus::Success;
    };
    return {parser, Needs::Core,
            [options, show] { return options->input.withGame(options->file, show); }};
}

} // namespace snakelab
