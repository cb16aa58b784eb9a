#include "ui/render/gif_plan.h"

namespace snakelab {

namespace {

constexpr GifPlan::Delay lastFrameHold{200};

} // namespace

Result<GifPlan> GifPlan::make(const Replay& replay, const GifOptions& options)
{
    const Line& line = replay.line();
    const TurnRange whole{line.firstTurn(), line.lastTurn()};
    const TurnRange range{options.first.value_or(whole.first), options.last.value_or(whole.last)};
    if (!whole.contains(range.first) || !whole.contains(range.last)) {
        return Problem{Text::tr("there is no turn %1: the game has turns %2 to %3")
                           .arg(whole.contains(range.first) ? range.last : range.first)
                           .arg(whole.first)
                           .arg(whole.last)};
    }
    if (range.first > range.last) {
        return Problem{
            Text::tr(
                "the first turn, %1, is after the last, %2: choose both from %3 to %4, in order")
                .arg(range.first)
                .arg(range.last)
                .arg(whole.first)
                .arg(whole.last)};
    }
    if (options.every < 1) {
        return Problem{Text::tr("the step between turns is 1 or more, not %1").arg(options.every)};
    }
    if (std::isnan(options.fps) || options.fps < minFps) {
        return Problem{Text::tr("the speed is 0.1 to 50 frames a second")};
    }
    if (auto problem = Picture::validate(replay, options.picture)) {
        return *problem;
    }
    GifPlan plan;
    plan.m_line = &line;
    plan.m_firstRow = line.rowOf(range.first) + (line.hasTurn(range.first) ? 0 : 1);
    plan.m_lastRow = line.rowOf(range.last);
    if (plan.m_firstRow > plan.m_lastRow) {
        return Problem{Text::tr("turns %1 to %2 are all missing from the recording")
                           .arg(range.first)
                           .arg(range.last)};
    }
    plan.m_every = std::min(options.every, maxTurn);
    plan.m_fps = std::min(options.fps, maxFps);
    if (options.fps > maxFps) {
        plan.m_note = Text::tr(
            "Browsers cannot play a GIF faster than 50 frames a second, so it gets 50. To go faster, show every second turn.");
    }
    return plan;
}

int GifPlan::timeLapseFor(int turns)
{
    constexpr double mostFrames = 1000;
    return roundStep(turns / mostFrames);
}

Turn GifPlan::turnOf(int frame) const
{
    return m_line->turnOf(std::min(m_firstRow + frame * m_every, m_lastRow));
}

GifPlan::Delay GifPlan::delayOf(int frame) const
{
    const auto startOf = [this](int index) { return std::llround(index * 100.0 / m_fps); };
    const Delay delay(static_cast<int>(startOf(frame + 1) - startOf(frame)));
    return frame + 1 == frameCount() ? std::max(delay, lastFrameHold) : delay;
}

std::chrono::duration<double> GifPlan::duration() const
{
    return std::chrono::duration<double>((frameCount() - 1) / m_fps) + delayOf(frameCount() - 1);
}

} // namespace snakelab
