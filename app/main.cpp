#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "core/base/tasks.h"
#include "core/platform/languages.h"
#include "core/platform/system.h"
#include "core/platform/translation.h"

#include <QApplication>

#include <CLI/CLI.hpp>

#include <filesystem>

namespace {

using namespace snakelab;

/// Qt is given the program's name only, so that it takes none of our options for its own.
template <typename Application>
ExitStatus withApplication(char* programName, const std::function<ExitStatus()>& work)
{
    int count = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const Application application(count, arguments.data());
    QCoreApplication::setApplicationName("snakelab");
    QCoreApplication::setApplicationVersion(SNAKELAB_VERSION);
    const Languages languages;
    const ExitStatus status = work();
    detachedTasks().finish();
    return status;
}

/// Qt aborts when it cannot reach the display or load a plugin for it. This says so in a sentence.
ExitStatus withWindow(char* programName, const QString& failure,
                      const std::function<ExitStatus()>& work)
{
    static QString sentence;
    static QString firstWarning;
    sentence = failure;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        firstWarning =
            firstWarning.isEmpty() ? message.section('\n', 0, 0).trimmed() : firstWarning;
        if (type == QtFatalMsg) {
            std::_Exit(
                static_cast<int>(fail(Text::verbatim(sentence.arg(firstWarning).toStdString()))));
        }
    });
    return withApplication<QApplication>(programName, [&work] {
        qInstallMessageHandler(nullptr);
        return work();
    });
}

/// Leaves `chosen` empty where the arguments are wrong or ask for help.
ExitStatus parse(CLI::App& app, int argc, char** argv, std::optional<Command>& chosen,
                 bool& isOfficial)
{
    app.name("snakelab");
    app.description(Help::tr(
        "Play, review, debug and export Snake games. Without a command it opens the window."));
    app.set_version_flag("--version", "snakelab " SNAKELAB_VERSION);
    app.require_subcommand(0, 1);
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
            argv[1][0] != '-' && !std::filesystem::exists(argv[1], ignored)) {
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
    switch (command->wantsDisplay && command->wantsDisplay() ? Needs::Display : command->needs) {
    case Needs::Core: return withApplication<QCoreApplication>(argv[0], command->run);
    case Needs::Fonts:
        // Drawing text needs a QGuiApplication, and this one needs no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "");
        qputenv("QT_LOGGING_RULES", "default.warning=false");
        return withApplication<QGuiApplication>(argv[0], command->run);
    case Needs::Display: break;
    }

    return withWindow(argv[0], windowFailure, command->run);
}

} // namespace

int main(int argc, char** argv)
{
    surviveFileSizeLimit();
    bool isOfficial = false;
    ExitStatus status = run(argc, argv, isOfficial);
    if (std::ferror(stdout) != 0) {
        status = fail(Text::tr("the results could not be written to standard output"));
    }
    // The official program has one status for every failure.
    return isOfficial && status != ExitStatus::Success ? 1 : static_cast<int>(status);
}
