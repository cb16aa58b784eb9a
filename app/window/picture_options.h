#pragma once

#include "app/cli/input.h"
#include "core/review/review_work.h"
#include "ui/render/picture.h"

namespace snakelab {

/// The options that `gif` and `convert` share.
inline void addPictureOptions(CLI::App& parser, PictureOptions& options, bool& isReviewed)
{
    const std::string group = Help::tr("Picture");
    const auto takeCell = [&options](int pixels) {
        if (pixels < 1) {
            throw CLI::ValidationError("--cell", Help::tr("a cell is at least 1 pixel"));
        }
        options.cell = pixels;
    };
    parser.add_option_function<int>("--cell", takeCell, Help::tr("The side of a cell in pixels"))
        ->type_name("PX")
        ->group(group);
    addChoice(parser, "--theme", options.theme, themeNames, Help::tr("The look"))->group(group);
    parser.add_flag("--scoreboard", options.hasScoreboard, Help::tr("Add the scoreboard"))
        ->group(group);
    parser.add_flag("--charts", options.hasCharts, Help::tr("Add the charts of length and health"))
        ->group(group);
    parser
        .add_flag("--review", isReviewed,
                  Help::tr("Add the mistakes as arrows, and the chart of the chances"))
        ->group(group);
    parser
        .add_option("--layer", options.layers,
                    Help::tr("Draw this layer of the snakes’ replies; it may be repeated"))
        ->type_name("NAME")
        ->expected(1)
        ->allow_extra_args(false)
        ->take_all()
        ->group(group);
    parser
        .add_flag("--coordinates", options.hasCoordinates,
                  Help::tr("Number the columns and the rows"))
        ->group(group);
    parser
        .add_flag("--crisp", options.isCrisp,
                  Help::tr("Do not smooth edges, which makes the file smaller"))
        ->group(group);
}

/// Judges the game for `--review`.
inline std::shared_ptr<const Review> reviewForPicture(const Replay& replay, TurnRange shown)
{
    ReviewCache cache;
    return std::make_shared<const Review>(*reviewOf(replay, shown, cache));
}

} // namespace snakelab
