#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/maps/game_map.h"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace snakelab {

namespace {

struct MapOptions {
    std::vector<std::string> names;
    bool showsAll = false;
};

std::vector<std::string> sortedMapNames()
{
    std::vector<std::string> names;
    for (const GameMap* map : allMaps()) {
        names.emplace_back(map->name());
    }
    std::ranges::sort(names);
    return names;
}

/// Scripts read these lines, so they are the official program's and stay in English.
std::string factsOf(const MapInfo& map)
{
    return "Name: " + map.title.english() +
           "\nAuthor: Battlesnake\nDescription: " + map.description.english() +
           "\nVersion: " + (map.name == "standard" ? '2' : '1') +
           "\nMin Players: 1\nMax Players: " + std::to_string(map.limits.advertisedSnakes) +
           "\nBoard Sizes (WxH): " + map.limits.listOfSizes("x") + '\n';
}

ExitStatus describeMaps(const MapOptions& options)
{
    std::string facts;
    for (const std::string& name : options.showsAll ? sortedMapNames() : options.names) {
        const GameMap* map = findMap(name);
        if (map == nullptr) {
            return fail(Text::tr("“%1” is not one of %2").arg(name).arg(listOfMaps()));
        }
        facts += (facts.empty() ? "" : "\n") + factsOf(map->info());
    }
    print(facts);
    return ExitStatus::Success;
}

} // namespace

Command mapCommand(CLI::App& app)
{
    const auto options = std::make_shared<MapOptions>();
    CLI::App* parser = app.add_subcommand("map", Help::tr("List and describe the maps"));
    CLI::App* list = parser->add_subcommand("list", Help::tr("List the names of the maps"));
    CLI::App* info = parser->add_subcommand("info", Help::tr("Describe maps"));
    info->add_option("NAME", options->names, Help::tr("The maps"));
    info->add_flag("-a,--all", options->showsAll, Help::tr("Describe every map"));
    return {parser, Needs::Core, [=] {
                if (list->parsed()) {
                    std::ranges::for_each(sortedMapNames(),
                                          [](const std::string& name) { print(name + '\n'); });
                } else if (options->showsAll || !options->names.empty()) {
                    return describeMaps(*options);
                } else {
                    print(parser->help());
                }
                return ExitStatus::Success;
            }};
}

} // namespace snakelab
