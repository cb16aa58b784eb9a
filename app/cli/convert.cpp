#include "app/cli/console.h"
#include "app/cli/picture_options.h"
#include "core/review/extra_figures.h"

namespace snakelab {

Command convertCommand(CLI::App& app)
{
    struct Options {
        std::string in;
        std::string out;
        std::optional<Turn> turn;
        PictureOptions picture;
        bool isReviewed = false;
        bool hasExtras = false;
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser = app.add_subcommand(
        "convert", Help::tr("Write a game as .snake, .jsonl or .csv, or one turn as .png"));
    parser->add_option("IN", options->in, Help::tr("A recording; - is standard input"))->required();
    parser
        ->add_option(
            "OUT", options->out,
            Help::tr(
                "The file to write; its extension chooses the format, and - writes .snake to standard output"))
        ->required();
    parser->add_option("--turn", options->turn, Help::tr("The turn for .png; by default the last"));
    parser->add_flag("--extras", options->hasExtras,
                     Help::tr("Add territory and the numbers in the snakes’ replies to .csv"));
    addPictureOptions(*parser, options->picture, options->isReviewed);
    options->input.addOptions(*parser);

    const auto run = [options] {
        const FilePath out = destinationFor(options->in, options->out);
        const auto format = out.isStandardStream() ? GameFormat::Snake : gameFormatOf(out);
        if (!format && !out.text().endsWith(".png", Qt::CaseInsensitive)) {
            return fail(options->out,
                        {Text::tr("the name must end in .snake, .jsonl, .csv or .png")});
        }
        if (format && options->turn) {
            printNote(Text::tr("--turn applies to .png only, so the whole game is written."));
        }
        if (format != GameFormat::Csv && options->hasExtras) {
            printNote(Text::tr("--extras applies to .csv only."));
        }
        return options->input.withGame(
            options->in,
            [&](const Replay& replay) {
                const auto turn = chooseTurn(replay.line(), format ? std::nullopt : options->turn);
                if (!turn) {
                    return fail(options->in, turn.problem());
                }
                if (const auto problem =
                        validateLayerNames(replay.line(), options->picture.layers)) {
                    return fail(options->in, *problem);
                }
                if (!options->picture.layers.empty() &&
                    (format || *turn == replay.line().lastTurn())) {
                    printNote(
                        format
                            ? Text::tr("--layer applies to .png only.")
                            : Text::tr(
                                  "No snake has answered the last turn, so it has no layers. --turn picks another."));
                }
                if (!format && options->isReviewed) {
                    options->picture.review = reviewForPicture(replay, {*turn, *turn});
                }
                const std::vector<Figures> extras = format == GameFormat::Csv && options->hasExtras
                                                        ? *extraFiguresIn(replay.line())
                                                        : std::vector<Figures>();
                if (format) {
                    return saveAndWarn(replay, out, *format, ProgressBar().reporter(), extras);
                }
                const auto problem =
                    savePng(replay, *turn, options->picture, out, ProgressBar().reporter());
                return problem ? fail(options->out, *problem) : ExitStatus::Success;
            },
            {{options->out, format == GameFormat::Snake}});
    };
    return {parser, Needs::Fonts, run};
}

} // namespace snakelab
