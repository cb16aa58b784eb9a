#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "core/net/bot_server.h"

namespace snakelab {

Command serveCommand(CLI::App& app)
{
    const auto bot = std::make_shared<BotKind>();
    const auto limits = std::make_shared<SearchLimits>();
    const auto where = std::make_shared<ListenOptions>(ListenOptions{.port = 8000});
    CLI::App* parser =
        app.add_subcommand("serve", Help::tr("Offer a built-in bot as a Battlesnake server"));
    addChoice(*parser, "--bot", *bot, botNames, Help::tr("The bot"))->required();
    addSearchOptions(*parser, *limits);
    where->addOptions(*parser);
    return {parser, Needs::Core, [bot, limits, where] {
                BotServer server(*bot, *limits);
                return where->serve(server.listen(where->address, where->port));
            }};
}

} // namespace snakelab
