#include "ui/devices/sounds.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace snakelab {

namespace {

/// A plucked tone that slides from one pitch to another. Times are in seconds, and pitches in
/// semitones above the A of 440 Hz.
struct Note {
    double start;
    double length;
    double pitch;
    double slide = 0;
    /// The share of it that is noise.
    double noise = 0;
};

std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Eat: return {{0, 0.05, -2, 5, 0.15}, {0.04, 0.1, 7, 3}};
    case Sound::BonusAppears: return {{0, 0.07, 19}, {0.08, 0.07, 22}, {0.16, 0.1, 19}};
    case Sound::Bonus: return {{0, 0.1, 7}, {0.05, 0.1, 12}, {0.1, 0.1, 16}, {0.15, 0.22, 19}};
    case Sound::Crash: return {{0, 0.16, -14, -10, 0.7}, {0.02, 0.4, -17, -14, 0.1}};
    case Sound::Count: return {{0, 0.14, 0}};
    case Sound::Go: return {{0, 0.28, 12}};
    case Sound::Win: return {{0, 0.16, 3}, {0.12, 0.16, 7}, {0.24, 0.4, 10}};
    case Sound::Key: return {{0, 0.04, 24, 0, 0.4}, {0.06, 0.05, 17, 0, 0.3}, {0.11, 0.18, 29}};
    case Sound::Poison: return {{0, 0.14, 1, -4}, {0.12, 0.14, -3, 3}, {0.24, 0.26, -2, -9}};
    case Sound::Flutter:
        return {{0, 0.04, 5, 4, 0.5}, {0.04, 0.04, 8, 4, 0.5}, {0.08, 0.14, 12, 5}};
    case Sound::Swap: return {{0, 0.12, 10, -14}, {0.1, 0.14, -4, 14}};
    case Sound::Stone: return {{0, 0.08, 7, 3}, {0.05, 0.25, -19, -3, 0.45}};
    case Sound::Jump: return {{0, 0.22, -5, 26}, {0.18, 0.12, 19}};
    case Sound::Bump: return {{0, 0.07, -17, -4, 0.1}};
    case Sound::Record: break;
    }
    return {{0, 0.14, 3},    {0.11, 0.14, 7}, {0.22, 0.14, 10}, {0.33, 0.2, 15},
            {0.5, 0.12, 10}, {0.6, 0.6, 15},  {0.6, 0.6, 19}};
}

} // namespace

std::vector<std::int16_t> samplesOf(Sound sound, double loudness)
{
    std::vector<std::int16_t> samples;
    std::minstd_rand hiss;
    for (const Note& note : notesOf(sound)) {
        const auto first = static_cast<std::size_t>(note.start * samplesPerSecond);
        const auto count = static_cast<std::size_t>(note.length * samplesPerSecond);
        samples.resize(std::max(samples.size(), first + count));
        double phase = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const double done = static_cast<double>(index) / static_cast<double>(count);
            phase += 2 * std::numbers::pi * 440 * std::exp2((note.pitch + note.slide * done) / 12) /
                     samplesPerSecond;
            const double tone = 0.75 * std::sin(phase) + 0.25 * std::sin(3 * phase);
            const double noise = static_cast<double>(hiss() % 2001) / 1000 - 1;
            // It swells for a moment, because a sudden start would click. Three notes at once still
            // fit.
            const double envelope =
                std::min(1.0, static_cast<double>(index) / 150) * (1 - done) * (1 - done);
            samples[first + index] = static_cast<std::int16_t>(
                samples[first + index] +
                std::lround(10'000 * loudness * envelope * std::lerp(tone, noise, note.noise)));
        }
    }
    return samples;
}

} // namespace snakelab
