#include "ui/render/gif.h"

#include "core/platform/save_file.h"
#include "ui/render/gif_encoder.h"

#include <QIODevice>

#include <set>

namespace snakelab {

Palette paletteFor(const Replay& replay, const GifPlan& plan, Picture& picture)
{
    constexpr int samples = 8;
    std::set<Turn> turns;
    for (int i = 0; i <= samples; ++i) {
        turns.insert(plan.turnOf((plan.frameCount() - 1) * i / samples));
    }
    // A snake that goes out has colours that show on that turn only.
    for (const Event& elimination : replay.line().eliminations()) {
        if (plan.range().contains(elimination.turn)) {
            turns.insert(elimination.turn);
        }
    }
    std::unordered_set<QRgb> seen;
    for (const Turn turn : turns) {
        collectColours(picture.paint(replay.line().positionAt(turn)), seen);
    }
    return {picture.flatColours(), seen};
}

std::optional<Problem> saveGif(const Replay& replay, const GifOptions& options,
                               const FilePath& path, const Progress& progress)
{
    const auto plan = GifPlan::make(replay, options);
    if (!plan) {
        return plan.problem();
    }
    return saveFile(
        path,
        [&](QIODevice& device) -> std::optional<Problem> {
            Picture picture(replay, options.picture, plan->range());
            Palette palette = paletteFor(replay, *plan, picture);
            GifEncoder encoder(device, picture.size(), palette, options.loops);

            Position position = replay.line().first();

            for (int frame = 0; frame < plan->frameCount(); ++frame) {
                if (!reportProgress(progress, static_cast<double>(frame) / plan->frameCount())) {
                    return Problem::cancelled();
                }
                replay.line().seek(position, plan->turnOf(frame));
                if (!encoder.add(picture.paint(position), plan->delayOf(frame))) {
                    return problemOf(device);
                }
            }
            return encoder.finish() ? std::nullopt : std::optional(problemOf(device));
        },
        progress);
}

} // namespace snakelab
