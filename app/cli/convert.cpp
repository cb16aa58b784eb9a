#include "app/cli/console.h"
#include "app/cli/picture_options.h"
#include "core/review/extra_figures.h"
#include "ui/render/web_page.h"

namespace snakelab {

namespace {

struct ConvertOptions {
    std::string in;
    std::string out;
    std::optional<Turn> turn;
    /// The turns of a page, and the look of a page or a picture.
    GifOptions shown;
    bool isReviewed = false;
    bool hasExtras = false;
    Input input;
};

ExitStatus writePage(const Replay& replay, ConvertOptions options, const FilePath& out)
{
    const auto turns = pageTurnsOf(replay, options.shown);
    if (!turns) {
        return fail(options.in, turns.problem());
    }
    if (options.isReviewed) {
        options.shown.picture.review = reviewForPicture(replay, *turns);
    }
    const auto problem = savePage(replay, options.shown, out, ProgressBar().reporter());
    return problem ? fail(options.out, *problem) : ExitStatus::Success;
}

ExitStatus writePicture(const Replay& replay, const ConvertOptions& options, const FilePath& out)
{
    const auto turn = chooseTurn(replay.line(), options.turn);
    if (!turn) {
        return fail(options.in, turn.problem());
    }
    PictureOptions picture = options.shown.picture;
    if (!picture.layers.empty() && *turn == replay.line().lastTurn()) {
        printNote(Text::tr(
            "No snake has answered the last turn, so it has no layers. --turn picks another."));
    }
    if (options.isReviewed) {
        picture.review = reviewForPicture(replay, {*turn, *turn});
    }
    const auto problem = savePng(replay, *turn, picture, out, ProgressBar().reporter());
    return problem ? fail(options.out, *problem) : ExitStatus::Success;
}

ExitStatus convert(const ConvertOptions& options)
{
    const FilePath out = destinationFor(options.in, options.out);
    const auto format = out.isStandardStream() ? GameFormat::Snake : gameFormatOf(out);
    const bool isPage = isPageName(out);
    if (!format && !isPage && !out.text().endsWith(".png", Qt::CaseInsensitive)) {
        return fail(
            options.out,
            {Text::tr(
                "the name must end in .snake, .jsonl, .csv or .png, or in .html for a web page")});
    }
    if ((format || isPage) && options.turn) {
        printNote(Text::tr("--turn applies to .png only, so the whole game is written."));
    }
    if (!isPage && (options.shown.first || options.shown.last)) {
        printNote(Text::tr("--first and --last apply to .html only."));
    }
    if (format != GameFormat::Csv && options.hasExtras) {
        printNote(Text::tr("--extras applies to .csv only."));
    }
    const auto write = [&](const Replay& replay) {
        const std::vector<std::string>& layers = options.shown.picture.layers;
        if (const auto problem = validateLayerNames(replay.line(), layers)) {
            return fail(options.in, *problem);
        }
        if (!format) {
            return isPage ? writePage(replay, options, out) : writePicture(replay, options, out);
        }
        if (!layers.empty()) {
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
    parser->add_option("--turn", options->turn, Help::tr("The turn for .png; by default the last"));
    parser->add_option("--first", options->shown.first,
                       Help::tr("The first turn that .html shows"));
    parser->add_option("--last", options->shown.last, Help::tr("The last turn that .html shows"));
    parser->add_flag("--extras", options->hasExtras,
                     Help::tr("Add territory and the numbers in the snakes’ replies to .csv"));
    addPictureOptions(*parser, options->shown.picture, options->isReviewed);
    options->input.addOptions(*parser);
    return {parser, Needs::Fonts, [options] { return convert(*options); }};
}

} // namespace snakelab
