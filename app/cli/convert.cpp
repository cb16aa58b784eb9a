#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/window_parts.h"
#include "core/review/extra_figures.h"
#include "core/storage/game_in_page.h"

namespace snakelab {

namespace {

struct ConvertOptions {
    std::string in;
    std::string out;
    Drawer draw;
    bool hasExtras = false;
    Input input;
};

ExitStatus convert(const ConvertOptions& options, const CLI::App& parser)
{
    const auto isGiven = [&parser](const char* flag) {
        const CLI::Option* option = parser.get_option_no_throw(flag);
        return option != nullptr && option->count() > 0;
    };
    const FilePath out = destinationFor(options.in, options.out);
    const auto format = out.isStandardStream() ? GameFormat::Snake : gameFormatOf(out);
    const bool isPage = isPageName(out);
    if (!format && !isPage && !out.text().endsWith(".png", Qt::CaseInsensitive)) {
        return fail(
            options.out,
            {Text::tr(
                "the name must end in .snake, .jsonl, .csv or .png, or in .html for a web page")});
    }
    if ((format || isPage) && isGiven("--turn")) {
        printNote(Text::tr("--turn applies to .png only, so the whole game is written."));
    }
    if (!isPage && (isGiven("--first") || isGiven("--last"))) {
        printNote(Text::tr("--first and --last apply to .html only."));
    }
    if (format != GameFormat::Csv && options.hasExtras) {
        printNote(Text::tr("--extras applies to .csv only."));
    }
    const auto write = [&](const Replay& replay) {
        if (!format) {
            return options.draw(replay, options.in, out);
        }
        if (isGiven("--layer")) {
            printNote(Text::tr("--layer applies to .png and .html only."));
        }
        const std::vector<Figures> extras = format == GameFormat::Csv && options.hasExtras
                                                ? *extraFiguresIn(replay.line())
                                                : std::vector<Figures>();
        return saveAndWarn(replay, out, *format, ProgressBar().reporter(), extras);
    };
    return options.input.withGame(options.in, write, {{options.out, format == GameFormat::Snake}});
}

} // namespace

Command convertCommand(CLI::App& app)
{
    const auto options = std::make_shared<ConvertOptions>();
    CLI::App* parser = app.add_subcommand(
        "convert",
        Help::tr(
            "Write a game as .snake, .jsonl, .csv or a web page in .html, or one turn as .png"));
    parser->add_option("IN", options->in, Help::tr("A recording; - is standard input"))->required();
    parser
        ->add_option(
            "OUT", options->out,
            Help::tr(
                "The file to write; its extension chooses the format, and - writes .snake to standard output"))
        ->required();

    parser->add_flag("--extras", options->hasExtras,
                     Help::tr("Add territory and the numbers in the snakes’ replies to .csv"));
    options->draw = addDrawingOptions(*parser);
    options->input.addOptions(*parser);
    return {parser, Needs::Fonts, [options, parser] { return convert(*options, *parser); }};
}

} // namespace snakelab
