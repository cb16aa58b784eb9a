#include "ui/render/gif_plan.h"

namespace snakelab {

namespace {

constexpr GifPlan::Delay lastFrameHold{200};
constexpr GifPlan::Delay deathHold{100};
/// A mistake has a caption to be read.
constexpr GifPlan::Delay mistakeHold{300};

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
    plan.m_glides = options.glides && !themeOf(options.picture.theme).hasPixels;
    if (options.fps > maxFps) {
        plan.m_note = Text::tr(
            "Browsers cannot play a GIF faster than 50 frames a second, so it gets 50. To go faster, show every second turn.");
    }
    plan.hold(line.turnOf(plan.m_lastRow), lastFrameHold);
    for (const Event& death : line.eliminations()) {
        plan.hold(death.turn, deathHold);
    }
    for (const Mistake& mistake :
         options.picture.review ? options.picture.review->mistakes() : std::vector<Mistake>()) {
        plan.hold(mistake.turn, mistake.isDecisive ? mistakeHold : deathHold);
    }
    return plan;
}

void GifPlan::hold(Turn turn, Delay delay)
{
    if (const int row = m_line->rowOf(turn); row >= m_firstRow && row <= m_lastRow) {
        Delay& held = m_holds[m_line->turnOf(row)];
        held = std::max(held, delay);
        if ((row - m_firstRow) % m_every != 0 && row != m_lastRow) {
            m_extraRows.insert(row);
        }
    }
}

int GifPlan::timeLapseFor(int turns)
{
    constexpr double mostFrames = 1000;
    return roundStep(turns / mostFrames);
}

Turn GifPlan::turnOf(int frame) const
{
    for (const int row : m_extraRows) {
        const int place = (row - m_firstRow) / m_every + 1;
        if (frame == place) {
            return m_line->turnOf(row);
        }
        if (frame < place) {
            break;
        }
        --frame;
    }
    return m_line->turnOf(std::min(m_firstRow + frame * m_every, m_lastRow));
}

GifPlan::Delay GifPlan::periodOf(int frame) const
{
    const auto startOf = [this](int index) { return std::llround(index * 100.0 / m_fps); };
    return Delay(static_cast<int>(startOf(frame + 1) - startOf(frame)));
}

GifPlan::Delay GifPlan::glideOf(int frame) const
{
    // At a slow speed, the snakes rest on each turn.
    constexpr Delay longest{50};
    return m_glides && frame > 0 && turnOf(frame - 1) + 1 == turnOf(frame)
               ? std::min(periodOf(frame), longest)
               : Delay();
}

int GifPlan::picturesOf(int frame) const
{
    // That makes about 30 a second, and none so short that a browser would slow it down.
    const int hundredths = glideOf(frame).count();
    return std::max(hundredths / 3, hundredths >= 4 ? 2 : 1);
}

GifPlan::Delay GifPlan::delayOf(int frame) const
{
    const Delay delay = periodOf(frame);
    const auto held = m_holds.find(turnOf(frame));
    return held == m_holds.end() ? delay : std::max(delay, held->second);
}

GifPlan::Delay GifPlan::delayOf(int frame, int picture) const
{
    const int pictures = picturesOf(frame);
    const auto endOf = [&](int count) { return glideOf(frame) * count / pictures; };
    return (picture < pictures ? endOf(picture) : delayOf(frame)) - endOf(picture - 1);
}

std::chrono::duration<double> GifPlan::duration() const
{
    const std::chrono::duration<double> usual(1 / m_fps);
    std::chrono::duration<double> total = frameCount() * usual;
    for (const auto& [turn, delay] : m_holds) {
        total += std::max(usual, std::chrono::duration<double>(delay)) - usual;
    }
    return total;
}

} // namespace snakelab
