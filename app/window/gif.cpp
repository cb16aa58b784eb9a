#include "ui/render/gif.h"

#include "app/cli/console.h"
#include "app/window/picture_options.h"
#include "core/platform/translation.h"
#include "ui/render/gif_fitting.h"
#include "ui/render/video.h"

namespace snakelab {

Command gifCommand(CLI::App& app)
{
    struct Options {
        std::string file;
        std::string out;
        GifOptions gif;
        bool isReviewed = false;
        std::optional<double> maxBytes;
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser =
        app.add_subcommand("gif", Help::tr("Export a game as an animated GIF or a video"));
    parser->add_option("FILE", options->file, Help::tr("A recording; - is standard input"))
        ->required();
    parser
        ->add_option(
            "-o,--output", options->out,
            Help::tr(
                "The GIF to write, or a video if the name ends in .mp4 or .webm; - is standard output"))
        ->required();
    parser->add_option("--first", options->gif.first, Help::tr("The first turn"));
    parser->add_option("--last", options->gif.last, Help::tr("The last turn"));
    parser->add_option("--every", options->gif.every,
                       Help::tr("Show every n-th turn, and the last"));
    parser->add_option("--fps", options->gif.fps,
                       Help::tr("Frames a second, 0.1 to 50; by default 10"));
    parser->add_flag_callback(
        "--no-loop", [gif = &options->gif] { gif->loops = false; }, Help::tr("Play once"));
    parser->add_flag("--glide", options->gif.glides,
                     Help::tr("Draw frames between the turns, in which the snakes glide"));
    const std::map<std::string, double> units{{"b", 1},         {"k", 1e3}, {"kb", 1e3},
                                              {"kib", 1 << 10}, {"m", 1e6}, {"mb", 1e6},
                                              {"mib", 1 << 20}, {"gb", 1e9}};
    parser
        ->add_option(
            "--max-size", options->maxBytes,
            Help::tr("Pick settings with which the file is no larger than this, such as 2MB"))
        ->transform(CLI::AsNumberWithUnit(units).description(""))
        ->check(CLI::Range(1.0, 1e12).description(""))
        ->type_name("SIZE");
    addPictureOptions(*parser, options->gif.picture, options->isReviewed);
    options->input.addOptions(*parser);

    const auto write = [options](const Replay& replay) {
        const auto plan = GifPlan::make(replay, options->gif);
        if (!plan) {
            return fail(options->file, plan.problem());
        }
        if (const auto problem = validateLayerNames(replay.line(), options->gif.picture.layers)) {
            return fail(options->file, *problem);
        }
        const auto video = videoFormatOf(options->out);
        if (const auto problem = video ? validateVideoEncoder() : std::nullopt) {
            return fail(options->out, *problem);
        }
        if (!plan->note().isEmpty()) {
            printNote(plan->note());
        }
        if (options->isReviewed) {
            options->gif.picture.review = reviewForPicture(replay, plan->range());
        }
        if (video) {
            const auto maxBytes =
                options->maxBytes ? std::optional<std::int64_t>(std::llround(*options->maxBytes))
                                  : std::nullopt;
            const auto problem = saveVideo(replay, options->gif, *video, maxBytes, options->out,
                                           ProgressBar().reporter());
            return problem ? fail(options->out, *problem) : ExitStatus::Success;
        }
        if (options->maxBytes) {
            const auto fitted = fitGif(replay, options->gif, std::llround(*options->maxBytes),
                                       ProgressBar().reporter());
            if (!fitted) {
                return fail(options->out, fitted.problem());
            }
            printNote(describe(*fitted));
            options->gif = fitted->options;
        } else if (const int step = GifPlan::timeLapseFor(plan->frameCount());
                   step > 5 && options->gif.every == 1) {
            printNote(Text::tr("This makes %1 frames. --every %2 would make a time-lapse.")
                          .arg(plan->frameCount())
                          .arg(step));
        }
        const auto problem = saveGif(replay, options->gif, options->out, ProgressBar().reporter());
        return problem ? fail(options->out, *problem) : ExitStatus::Success;
    };
    return {parser, Needs::Fonts, [options, write] {
                return options->input.withGame(options->file, write, {{options->out}});
            }};
}

} // namespace snakelab
