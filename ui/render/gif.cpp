#include "ui/render/gif.h"

#include "core/platform/files.h"

#include <QIODevice>

#include <cgif.h>

#include <set>

namespace snakelab {

namespace {

/// A GIF being written to a device.
class GifEncoder {
public:
    GifEncoder(QIODevice& device, QSize size, const Palette& palette, bool loops)
    {
        for (const QRgb colour : palette.colours()) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
                m_table.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        CGIF_Config config{};
        config.pGlobalPalette = m_table.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.colours().size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED | (loops ? 0 : CGIF_ATTR_NO_LOOP);
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pContext = &device;
        config.pWriteFn = [](void* context, const std::uint8_t* data, std::size_t count) {
            return writeAll(*static_cast<QIODevice*>(context),
                            {reinterpret_cast<const char*>(data), count})
                       ? 0
                       : -1;
        };
        m_gif.reset(cgif_newgif(&config));
    }

    bool add(std::span<std::uint8_t> indices, GifPlan::Delay delay)
    {
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = static_cast<std::uint16_t>(delay.count());
        return m_gif && cgif_addframe(m_gif.get(), &frame) == CGIF_OK;
    }

    bool finish() { return cgif_close(m_gif.release()) == CGIF_OK; }

private:
    std::vector<std::uint8_t> m_table;
    std::unique_ptr<CGIF, decltype(&cgif_close)> m_gif{nullptr, cgif_close};
};

} // namespace

Palette paletteFor(const Replay& replay, const GifPlan& plan, Picture& picture)
{
    constexpr int samples = 8;
    std::set<Turn> turns;
    for (int i = 0; i <= samples; ++i) {
        turns.insert(plan.turnOf((plan.frameCount() - 1) * i / samples));
    }
    // A snake that goes out has colours that show on that turn only.
    for (const Event& elimination : replay.line.eliminations()) {
        if (plan.range().contains(elimination.turn)) {
            turns.insert(elimination.turn);
        }
    }
    std::unordered_set<QRgb> seen;
    for (const Turn turn : turns) {
        collectColours(picture.paint(replay.line.positionAt(turn)), seen);
    }
    return {picture.flatColours(), seen};
}

std::optional<Problem> saveGif(const Replay& replay, const GifOptions& options, const QString& path,
                               const Progress& progress)
{
    const auto plan = GifPlan::make(replay, options);
    if (!plan) {
        return plan.problem();
    }
    return saveFile(path, [&](QIODevice& device) -> std::optional<Problem> {
        Picture picture(replay, options.picture, plan->range());
        Palette palette = paletteFor(replay, *plan, picture);
        GifEncoder encoder(device, picture.size(), palette, options.loops);
        std::vector<std::uint8_t> indices(
            static_cast<std::size_t>(picture.size().width() * picture.size().height()));
        Position position = replay.line.first();
        const Problem failure{Text::tr("there is not enough memory to encode the GIF")};
        for (int frame = 0; frame < plan->frameCount(); ++frame) {
            if (!carryOn(progress, static_cast<double>(frame) / plan->frameCount())) {
                return Problem::cancelled();
            }
            replay.line.seek(position, plan->turnOf(frame));
            palette.map(picture.paint(position), indices);
            if (!encoder.add(indices, plan->delayOf(frame))) {
                return failure;
            }
        }
        return encoder.finish() ? std::nullopt : std::optional(failure);
    });
}

} // namespace snakelab
