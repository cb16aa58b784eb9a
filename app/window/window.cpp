#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/window_parts.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/platform/translation.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>

namespace snakelab {

namespace {

struct WindowOptions {
    std::string file;
    std::optional<Turn> turn;
    bool debug = false;
    Input input;
};

/// What is quick to read is tried before the window opens, so that a bad file ends the program with
/// a message and a status. A large one loads in the window, with progress, and so does any where
/// nobody would see the message.
Result<Source> sourceOf(const WindowOptions& options)
{
    constexpr qint64 quickBytes = 8 << 20;
    // Qt would take a name that starts with a colon for one of its resources.
    const QString path =
        options.file.starts_with(':') ? "./" + toQString(options.file) : toQString(options.file);
    const ReadOptions& reading = options.input.options();
    Source source = Source::ofFile(path);
    if (QFileInfo(path).isDir()) {
        return source;
    }
    if (hasErrorStream() && (!QFileInfo(path).isFile() || QFileInfo(path).size() < quickBytes)) {
        const auto bytes = readFile(options.file, reading.limits.bytes);
        if (!bytes) {
            return bytes.problem();
        }
        const auto games = readGames(*bytes, reading);
        const auto problem = games ? options.input.validateGameNumber(*games) : games.problem();
        if (problem && problem->kind != Problem::Kind::NeedsBoardSize) {
            return *problem;
        }
        if (!QFileInfo(path).isFile()) {
            source = Source::ofBytes(options.file == "-" ? translated(Text::tr("standard input"))
                                                         : source.title,
                                     *bytes);
        }
    }
    source.options = reading;
    source.options.isAsDrawn = true;
    source.turn = options.turn;
    source.game =
        options.input.game() ? std::optional(std::max(*options.input.game(), 1) - 1) : std::nullopt;
    return source;
}

} // namespace

Command windowCommand(CLI::App& app)
{
    const auto options = std::make_shared<WindowOptions>();
    const auto source = std::make_shared<std::optional<Source>>();
    app.add_option(
        "FILE", options->file,
        Help::tr("A recording or a folder of them to open in the window; - is standard input"));
    app.add_option("--turn", options->turn, Help::tr("The turn to open it on"));
    app.add_flag("--debug", options->debug, Help::tr("Start with the integrity-check view on"));
    options->input.addOptions(app);

    const auto prepare = [options, source] {
        if (!options->file.empty()) {
            const auto found = sourceOf(*options);
            if (!found) {
                return fail(options->file, found.problem());
            }
            *source = *found;
        }
        return hasDisplay()
                   ? ExitStatus::Success
                   : fail(Text::tr(
                         "there is no display for the window; snakelab --help lists the commands that need none"));
    };
    const auto run = [options, source] {
        QGuiApplication::setDesktopFileName("org.snakelab.Snakelab");
        runWindow([&](WindowState& state, MainWindow& window) {
            state.workspaces.setDebugging(options->debug);
            window.show();
            window.keptTabs().restore([&] {
                if (*source) {
                    QFileInfo((*source)->path).isDir() ? window.opener().openFile((*source)->path)
                                                       : window.opener().open(**source);
                }
            });
            QApplication::exec();
        });
        return ExitStatus::Success;
    };
    return {&app, Needs::Display, run, prepare};
}

} // namespace snakelab
