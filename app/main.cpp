#include "app/cli/application.h"
#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/window_parts.h"
#include "core/platform/system.h"
#include "core/platform/translation.h"

#include <CLI/CLI.hpp>

#include <filesystem>

namespace {

using namespace snakelab;

/// Leaves `chosen` empty where the arguments are wrong or ask for help.
ExitStatus parse(CLI::App& app, int argc, char** argv, std::optional<Command>& chosen,
                 bool& isOfficial)
{
    app.name("snakelab");
    app.description(Help::tr(
        "Play, review, debug and export Snake games. Without a command it opens the window."));
    app.set_version_flag("--version", "snakelab " SNAKELAB_VERSION);
    app.require_subcommand(0, 1);
    // On Windows, CLI11 would take a path that begins with a slash for a flag.
    app.allow_windows_style_options(false);
    app.option_defaults()->take_last();
    const std::array commands{infoCommand(app),
                              verifyCommand(app),
                              showCommand(app),
                              convertCommand(app),
                              gifCommand(app),
                              stepCommand(app),
                              playCommand(app, isOfficial),
                              mapCommand(app),
                              levelsCommand(app),
                              puzzlesCommand(app),
                              analyseCommand(app),
                              judgeCommand(app),
                              askCommand(app),
                              checkCommand(app),
                              arenaCommand(app),
                              compareCommand(app),
                              tuneCommand(app),
                              pullCommand(app),
                              datasetCommand(app),
                              challengeCommand(app),
                              serveCommand(app),
                              hostCommand(app),
                              joinCommand(app),
                              windowCommand(app)};
    const auto isNamed = [&](const Command& command) {
        return command.parser == &app || command.parser->parsed();
    };
    Arguments arguments = readArguments(app, argc, argv);
    isOfficial = arguments.isOfficial;
    if (isOfficial && argc == 1) {
        arguments.reversed = {"--help"};
    }
    try {
        app.parse(arguments.reversed);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        std::error_code ignored;
        const CLI::App* parser = std::ranges::find_if(commands, isNamed)->parser;
        if (parser == &app && dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr &&
            argv[1][0] != '-' &&
            !std::filesystem::exists(FilePath(std::string(argv[1])).native(), ignored)) {
            return fail(
                Text::tr("“%1” is no command and no file (see snakelab --help)").arg(argv[1]));
        }
        return fail(Text::tr("%1 (see snakelab %2--help)")
                        .arg(error.what())
                        .arg(parser == &app ? "" : parser->get_name() + ' '));
    }
    chosen = *std::ranges::find_if(commands, isNamed);
    return chosen->prepare ? chosen->prepare() : ExitStatus::Success;
}

ExitStatus run(int argc, char** argv, bool& isOfficial)
{
    CLI::App app;
    std::optional<Command> command;
    QString windowFailure;
    const ExitStatus parsed = withApplication<QCoreApplication>(argv[0], [&] {
        windowFailure = translated(
            Text::tr(
                "the window cannot be opened, because the display does not answer or Qt has no plugin for it (for Wayland, that is the package qt6-wayland): %1")
                .arg("%1"));
        return parse(app, argc, argv, command, isOfficial);
    });
    if (!command || parsed != ExitStatus::Success) {
        return parsed;
    }
    const Needs needs =
        command->wantsDisplay && command->wantsDisplay() ? Needs::Display : command->needs;
    return needs == Needs::Core ? withApplication<QCoreApplication>(argv[0], command->run)
                                : runWithGui(argv[0], needs, windowFailure, command->run);
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    bool isOfficial = false;
    ExitStatus status = run(argc, argv, isOfficial);
    if (std::ferror(stdout) != 0) {
        status = fail(Text::tr("the results could not be written to standard output"));
    }
    // The official program has one status for every failure.
    return isOfficial && status != ExitStatus::Success ? 1 : static_cast<int>(status);
}
