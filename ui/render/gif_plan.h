#pragma once

#include "ui/render/picture.h"

#include <map>
#include <set>

namespace snakelab {

struct GifOptions {
    /// If these are not set, the replay's own first and last turn are used.
    std::optional<Turn> first;
    std::optional<Turn> last;
    int every = 1;
    double fps = 10;
    bool loops = true;
    PictureOptions picture;
    /// Whether there are frames between the turns, in which the snakes glide.
    bool glides = false;
};

/// Which turns a GIF shows, and for how long.
class GifPlan {
public:
    using Delay = std::chrono::duration<int, std::centi>;

    static constexpr double minFps = 0.1;
    /// Browsers play a delay under 20 ms as 100 ms.
    static constexpr double maxFps = 50;

    /// Refuses options that cannot work, and gives the valid values. The replay must outlive the
    /// plan.
    static Result<GifPlan> make(const Replay& replay, const GifOptions& options);

    /// The step that keeps a GIF of so many turns to a length that people watch.
    static int timeLapseFor(int turns);

    TurnRange range() const { return {turnOf(0), turnOf(frameCount() - 1)}; }
    /// The last turn of the range is always shown, and so is each turn that is held.
    int frameCount() const
    {
        return (m_lastRow - m_firstRow + m_every - 1) / m_every + 1 +
               static_cast<int>(m_extraRows.size());
    }
    Turn turnOf(int frame) const;
    /// Rounding does not add up. Deaths, mistakes and the last frame are held.
    Delay delayOf(int frame) const;
    /// Returns the first part of that delay, in which the snakes glide in from the frame before. It
    /// is 0 where they jump.
    Delay glideOf(int frame) const;
    /// Returns the pictures that a GIF has for a frame: the last shows its turn, and the others the
    /// way there.
    int picturesOf(int frame) const;
    /// Returns the delay of one of those, which count from 1.
    Delay delayOf(int frame, int picture) const;
    std::chrono::duration<double> duration() const;
    bool glides() const { return m_glides; }
    /// A note for the user, or an empty text.
    const Text& note() const { return m_note; }

private:
    Delay periodOf(int frame) const;
    void hold(Turn turn, Delay delay);

    const Line* m_line = nullptr;
    int m_firstRow = 0;
    int m_lastRow = 0;
    int m_every = 1;
    double m_fps = 10;
    bool m_glides = false;
    Text m_note;
    std::map<Turn, Delay> m_holds;
    /// The rows that get a frame only because they are held.
    std::set<int> m_extraRows;
};

} // namespace snakelab
