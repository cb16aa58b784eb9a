#include "ui/render/gif_fitting.h"

#include "ui/render/gif.h"

#include <QIODevice>

namespace snakelab {

namespace {

/// Counts what is written to it, and fails once that is too much.
class ByteCounter final : public QIODevice {
public:
    explicit ByteCounter(qint64 limit) : m_limit(limit) { QIODevice::open(WriteOnly | Unbuffered); }
    qint64 count() const { return m_count; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* /*data*/, qint64 size) override
    {
        m_count += size;
        return m_count > m_limit ? -1 : size;
    }

private:
    qint64 m_limit;
    qint64 m_count = 0;
};

/// Returns the options to try, the best looking first.
std::vector<GifOptions> everSmaller(GifOptions options, int frames)
{
    std::vector<GifOptions> trials{options};
    if (std::exchange(options.glides, false)) {
        trials.push_back(options);
    }
    if (!options.picture.isCrisp && !themeOf(options.picture.theme).isCrisp) {
        options.picture.isCrisp = true;
        trials.push_back(options);
    }
    const auto shrinkCellsTo = [&](int least) {
        while (options.picture.cell > least) {
            options.picture.cell = std::max(least, options.picture.cell * 4 / 5);
            trials.push_back(options);
        }
    };
    const int cell = options.picture.cell;
    shrinkCellsTo(std::max(2, cell * 2 / 5));
    // With fewer frames than this, it would no longer show a game.
    constexpr int fewestFrames = 20;
    const int every = options.every;
    for (int step = 2; frames / step >= fewestFrames; step = step * 3 / 2) {
        options.every = every * step;
        trials.push_back(options);
    }
    shrinkCellsTo(std::max(1, cell / 5));
    return trials;
}

} // namespace

Result<FittedGif> fitGif(const Replay& replay, const GifOptions& options, std::int64_t maxBytes,
                         const Progress& progress)
{
    const auto plan = GifPlan::make(replay, options);
    if (!plan) {
        return plan.problem();
    }
    GifOptions asked = options;
    asked.picture.cell = Picture(replay, options.picture, {}).layout().cell;
    const std::vector<GifOptions> trials = everSmaller(asked, plan->frameCount());
    for (const GifOptions& trial : trials) {
        ByteCounter counter(maxBytes);
        const auto problem = writeGif(replay, trial, counter, progress);
        if (!problem) {
            return FittedGif{trial, counter.count()};
        }
        if (counter.count() <= maxBytes) {
            return *problem;
        }
    }
    return Problem{
        Text::tr(
            "no settings fit into %1 bytes, not even cells of %2 pixels with one turn in %3; allow more, or export fewer turns")
            .arg(maxBytes)
            .arg(trials.back().picture.cell)
            .arg(trials.back().every)};
}

Text describe(const FittedGif& fitted)
{
    const GifOptions& options = fitted.options;
    const Text everyTurn = options.glides ? Text::tr("gliding snakes") : Text::tr("every turn");
    return Text::tr("It fits into %1 bytes with cells of %2 pixels, %3 and %4.")
        .arg(fitted.bytes)
        .arg(options.picture.cell)
        .arg(options.picture.isCrisp || themeOf(options.picture.theme).isCrisp
                 ? Text::tr("crisp edges")
                 : Text::tr("smooth edges"))
        .arg(options.every == 1 ? everyTurn : Text::tr("one turn in %1").arg(options.every));
}

} // namespace snakelab
