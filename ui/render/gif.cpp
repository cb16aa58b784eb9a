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
    // A snake that goes out has colours that show only then, and so has a mistake.
    for (const Event& elimination : replay.line().eliminations()) {
        if (plan.range().contains(elimination.turn)) {
            turns.insert({elimination.turn, std::min(elimination.turn + 1, plan.range().last)});
        }
    }
    for (const Mistake& mistake : picture.mistakes()) {
        if (mistake.isDecisive && plan.range().contains(mistake.turn)) {
            turns.insert(mistake.turn);
        }
    }
    std::unordered_set<QRgb> seen;
    for (const Turn turn : turns) {
        collectColours(picture.paint(replay.line().positionAt(turn)), seen);
    }
    return {picture.flatColours(), seen};
}

std::optional<Problem> writeGif(const Replay& replay, const GifOptions& options, QIODevice& device,
                                const Progress& progress)
{
    const auto plan = GifPlan::make(replay, options);
    if (!plan) {
        return plan.problem();
    }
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
}

std::optional<Problem> saveGif(const Replay& replay, const GifOptions& options,
                               const FilePath& path, const Progress& progress)
{
    if (const auto plan = GifPlan::make(replay, options); !plan) {
        return plan.problem();
    }
    return saveFile(
        path, [&](QIODevice& device) { return writeGif(replay, options, device, progress); },
        progress);
}

} // namespace snakelab
