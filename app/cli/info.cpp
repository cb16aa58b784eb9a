#include "app/cli/console.h"
#include "app/cli/input.h"

namespace snakelab {

Command infoCommand(CLI::App& app)
{
    struct Options {
        std::vector<std::string> files;
        bool json = false;
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser = app.add_subcommand("info", Help::tr("Summarise each game"));
    parser->add_option("FILE", options->files, Help::tr("Recordings; - is standard input"))
        ->required();
    parser->add_flag("--json", options->json, Help::tr("Print one JSON object for each game"));
    options->input.addOptions(*parser);

    const auto run = [options] {
        return options->input.forEachGame(
            options->files, [&](const Replay& replay, const Origin& origin, bool isOneOfSeveral) {
                print(options->json ? summaryJson(replay, origin) + '\n'
                                    : labelOf(origin, isOneOfSeveral) + ": " + summaryText(replay));
                return ExitStatus::Success;
            });
    };
    return {parser, Needs::Core, run};
}

} // namespace snakelab
