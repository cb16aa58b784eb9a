#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/json/json_writer.h"
#include "core/levels/campaign.h"

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

ExitStatus listLevels(bool asJson)
{
    JsonWriter json;
    std::vector<std::vector<Text>> rows{{Text::tr("Name"), Text::tr("Title"), Text::tr("Walls"),
                                         Text::tr("Portals"), Text::tr("Goal"), Text::tr("Par"),
                                         Text::tr("Twists")}};
    for (const Setup& setup : campaign()) {
        const LevelInfo& level = setup.rules.level;
        const std::size_t walls = setup.start->items.of(ItemKind::Wall).size();
        const std::size_t portals = setup.start->items.of(ItemKind::Portal).size() / 2;
        json.beginObject()
            .field("name", level.name)
            .field("title", level.title)
            .field("walls", walls)
            .field("portals", portals);
        json.field("goal", setup.rules.goal).field("par", level.par).key("twists").beginArray();
        std::vector<Text> twists;
        for (const Twist twist : setup.rules.twists.list()) {
            json.value(twistNames(twist));
            twists.push_back(Text::verbatim(std::string(twistNames(twist))));
        }
        json.endArray().endObject().endLine();
        const auto number = [](auto value) { return Text::verbatim(std::to_string(value)); };
        rows.push_back({Text::verbatim(level.name), titleOf(level), number(walls), number(portals),
                        number(setup.rules.goal), number(level.par),
                        Text::joined(std::move(twists), ",")});
    }
    asJson ? print(json.take()) : printTable(rows);
    return ExitStatus::Success;
}

} // namespace

Command levelsCommand(CLI::App& app)
{
    const auto asJson = std::make_shared<bool>();
    CLI::App* parser = app.add_subcommand("levels", Help::tr("List the levels of the campaign"));
    parser->add_flag("--json", *asJson, Help::tr("Print JSON"));
    return {parser, Needs::Core, [asJson] { return listLevels(*asJson); }};
}

} // namespace snakelab
