#include "ui/render/gif.h"

#include "core/platform/save_file.h"
#include "ui/render/gif_encoder.h"

#include <QIODevice>

#include <set>

namespace snakelab {

Palette paletteFor(const Replay& replay, const GifPlan& plan, Picture& picture)
{
    std::set<Turn> turns;
    const auto spread = [&](std::int64_t samples) {
        for (int i = 0; i <= samples; ++i) {
            turns.insert(
                plan.turnOf(static_cast<int>((plan.frameCount() - 1) * std::int64_t{i} / samples)));
        }
    };
    // A layer may show on a few turns only.
    spread(picture.hasLayers() ? 64 : 8);
    // A snake that goes out has colours that show only then, and so has a mistake.
    for (const Event& elimination : replay.line().eliminations()) {
        if (plan.range().contains(elimination.turn)) {
            for (int later = 0; later <= BoardPainter::turnsAsGhost; later += 2) {
                turns.insert(std::min(elimination.turn + later, plan.range().last));
            }
        }
    }
    for (const Mistake& mistake : picture.mistakes()) {
        if (mistake.isDecisive && plan.range().contains(mistake.turn)) {
            turns.insert(mistake.turn);
        }
    }
    // In motion, a snake opens its mouth before a meal.
    const SharedList<Event>& meals = replay.line().meals();
    if (const int meal = meals.lowerBound(plan.range().first + 1, &Event::turn);
        plan.glides() && meal < meals.size()) {
        turns.insert(meals[meal].turn - 1);
    }
    std::unordered_set<QRgb> seen;
    const auto fit = [&] {
        for (const Turn turn : std::exchange(turns, {})) {
            const Position position = replay.line().positionAt(turn);
            collectColours(picture.paint(position), seen);
            if (plan.glides()) {
                collectColours(
                    picture.paintGliding(replay.line().positionAt(turn - 1), position, 0.5), seen);
            }
        }
        return Palette(picture.flatColours(), seen);
    };
    // A full palette leaves wide gaps, in which a colour that was missed would show.
    if (Palette palette = fit(); palette.colours().size() < Palette::maxColours) {
        return palette;
    }
    spread(64);
    return fit();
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
    Position before = position;
    for (int frame = 0; frame < plan->frameCount(); ++frame) {
        if (!reportProgress(progress, static_cast<double>(frame) / plan->frameCount())) {
            return Problem::cancelled();
        }
        if (plan->glides()) {
            before = position;
        }
        replay.line().seek(position, plan->turnOf(frame));
        const int pictures = plan->picturesOf(frame);

        for (int count = 1; count <= pictures; ++count) {
            const QImage& image =
                plan->glides()
                    ? picture.paintGliding(before, position, static_cast<double>(count) / pictures)
                    : picture.paint(position);
            if (!encoder.add(image, plan->delayOf(frame, count))) {
                return problemOf(device);
            }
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
