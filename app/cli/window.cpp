#include "app/cli/input.h"
namespace snakelab {
Command windowCommand(CLI::App& app)
{
    return {&app, Needs::Display, [] { return ExitStatus::BadInput; }};
}
} // namespace snakelab
