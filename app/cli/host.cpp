#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "core/platform/system.h"
#include "core/rooms/invitation.h"
#include "core/rooms/room_server.h"

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

/// Most systems start a program with 1,024 files, and each connection is one.
RoomLimits limitsOfThisMachine()
{
    RoomLimits limits;
    limits.connections = std::clamp(raiseOpenFileLimit(4096) - 64, 8, limits.connections);
    return limits;
}

} // namespace

Command hostCommand(CLI::App& app)
{
    const auto where = std::make_shared<ListenOptions>(ListenOptions{.port = defaultRoomPort});
    CLI::App* parser = app.add_subcommand("host", Help::tr("Run a server for rooms"));
    where->addOptions(*parser);
    return {parser, Needs::Core, [where] {
                RoomServer server(limitsOfThisMachine());
                return where->serve(server.listen(where->address, where->port));
            }};
}

} // namespace snakelab
