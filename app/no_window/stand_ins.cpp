#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/window_parts.h"

#include <CLI/CLI.hpp>

namespace snakelab {

namespace {

ExitStatus refuse()
{
    return fail(Text::tr(
        "this build has no window and draws no pictures; snakelab --help lists its commands"));
}

} // namespace

bool isBuiltWithWindow()
{
    return false;
}

ExitStatus runWithGui(char* programName, Needs /*needs*/, const QString& /*failure*/,
                      const std::function<ExitStatus()>& work)
{
    return withApplication<QCoreApplication>(programName, work);
}

Drawer addDrawingOptions(CLI::App& /*parser*/)
{
    return [](const Replay&, const std::string&, const FilePath&) { return refuse(); };
}

void watchInWindow(const Replay& /*replay*/, const std::function<void(const Audience&)>& /*play*/)
{
    refuse();
}

Command windowCommand(CLI::App& app)
{
    return {&app, Needs::Core, refuse};
}

Command gifCommand(CLI::App& app)
{
    return {app.add_subcommand("gif")->group("")->allow_extras(), Needs::Core, refuse};
}

} // namespace snakelab
