#include "app/cli/console.h"
#include "core/json/json_writer.h"
#include "core/net/game_pull.h"
#include "core/platform/translation.h"

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

struct PullOptions {
    std::string folder;
    std::string snake;
    std::string server = liveArenaAddress;
    bool json = false;
};

ExitStatus pull(const PullOptions& options)
{
    const QString token = qEnvironmentVariable(tokenVariable).trimmed();
    if (token.isEmpty()) {
        return fail(
            Text::tr(
                "put your token for the live arena into the variable %1; the manual says how to get one")
                .arg(tokenVariable));
    }
    const auto pulled = pullGames(
        {options.folder, token.toStdString(), QUrl(toQString(options.server)), options.snake},
        ProgressBar().reporter());
    if (!pulled) {
        return fail(pulled.problem());
    }
    std::ranges::for_each(pulled->notes, printNote);
    if (options.json) {
        JsonWriter json;
        json.beginObject().field("fetched", pulled->fetched).field("known", pulled->known);
        print(json.field("unavailable", pulled->unavailable)
                  .field("failed", pulled->failed)
                  .endObject()
                  .endLine()
                  .take());
    } else {
        printLine(describe(*pulled));
    }
    if (pulled->problem) {
        return fail(*pulled->problem);
    }
    return pulled->failed > 0 ? ExitStatus::BadInput : ExitStatus::Success;
}

} // namespace

Command pullCommand(CLI::App& app)
{
    const auto options = std::make_shared<PullOptions>();
    CLI::App* parser = app.add_subcommand(
        "pull",
        Help::tr(
            "Fetch your latest games from the live arena, with the token in BATTLESNAKE_TOKEN"));
    parser->add_option("DIR", options->folder, Help::tr("The folder for the games"))->required();
    parser->add_option("--snake", options->snake, Help::tr("One of your snakes; by default all"))
        ->type_name("NAME");
    parser->add_option("--server", options->server, Help::tr("The arena's address"))
        ->type_name("URL")
        ->capture_default_str();
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    return {parser, Needs::Core, [options] { return pull(*options); }};
}

} // namespace snakelab
