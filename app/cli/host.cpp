#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "core/rooms/invitation.h"
#include "core/rooms/room_server.h"

#include <CLI/CLI.hpp>
#include <sys/resource.h>

namespace snakelab {

namespace {

/// Most systems start a program with 1,024 files, and each connection is one.
RoomLimits limitsOfThisMachine()
{
    RoomLimits limits;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 4096));
        setrlimit(RLIMIT_NOFILE, &files);
        limits.connections = std::clamp(
            static_cast<int>(std::min<rlim_t>(files.rlim_cur, 4096)) - 64, 8, limits.connections);
    }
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
