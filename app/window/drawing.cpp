#include "app/cli/console.h"
#include "app/cli/window_parts.h"
#include "app/window/picture_options.h"
#include "ui/render/web_page.h"

namespace snakelab {

namespace {

struct DrawingOptions {
    std::string in;
    std::optional<Turn> turn;
    /// The turns of a page, and the look of a page or a picture.
    GifOptions shown;
    bool isReviewed = false;
};

ExitStatus writePage(const Replay& replay, DrawingOptions options, const FilePath& out)
{
    const auto turns = pageTurnsOf(replay, options.shown);
    if (!turns) {
        return fail(options.in, turns.problem());
    }
    if (options.isReviewed) {
        options.shown.picture.review = reviewForPicture(replay, *turns);
    }
    const auto problem = savePage(replay, options.shown, out, ProgressBar().reporter());
    return problem ? fail(out.native().string(), *problem) : ExitStatus::Success;
}

ExitStatus writePicture(const Replay& replay, const DrawingOptions& options, const FilePath& out)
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
    return problem ? fail(out.native().string(), *problem) : ExitStatus::Success;
}

} // namespace

Drawer addDrawingOptions(CLI::App& parser)
{
    const auto options = std::make_shared<DrawingOptions>();
    parser.add_option("--turn", options->turn, Help::tr("The turn for .png; by default the last"));
    parser.add_option("--first", options->shown.first, Help::tr("The first turn that .html shows"));
    parser.add_option("--last", options->shown.last, Help::tr("The last turn that .html shows"));
    addPictureOptions(parser, options->shown.picture, options->isReviewed);
    return [options](const Replay& replay, const std::string& in, const FilePath& out) {
        options->in = in;
        if (const auto problem = validateLayerNames(replay.line(), options->shown.picture.layers)) {
            return fail(in, *problem);
        }
        return isPageName(out) ? writePage(replay, *options, out)
                               : writePicture(replay, *options, out);
    };
}

} // namespace snakelab
