#include "core/storage/curl_command.h"

#include "core/battlesnake/export.h"
#include "core/platform/shell.h"

namespace snakelab {

std::string curlCommandFor(const Replay& replay, const Position& position, SnakeId you)
{
    return "curl -H " + quotedForShell("Content-Type: application/json") + " --data-binary " +
           quotedForShell(requestFor(replay, position, you)) + " http://localhost:8000/move";
}

} // namespace snakelab
