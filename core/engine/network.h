#pragma once

#include "core/engine/code_path.h"
#include "core/engine/score.h"

#include <array>
#include <cstdint>

namespace snakelab {

/// A small neural network with two hidden layers, in whole numbers. It turns the features of a
/// position into an estimate for one snake.
struct Network {
    static constexpr int inputCount = 112;
    /// In a duel, the inputs from this one on are 0.
    static constexpr int duelInputCount = 76;
    static constexpr int firstCount = 64;
    static constexpr int secondCount = 32;
    /// The whole numbers that stand for 1 in an input or a unit, and in a weight or a bias.
    static constexpr int inputUnit = 128;
    static constexpr int weightUnit = 1024;
    /// With units and weights no larger than these, no sum can overflow.
    static constexpr int largestUnit = 16 * inputUnit - 1;
    static constexpr int largestWeight = 8 * weightUnit;

    using Inputs = std::array<std::int16_t, inputCount>;

    template <int In, int Out>
    struct Layer {
        /// The weights of two inputs lie side by side, as the vector instructions want them.
        static constexpr int indexOf(int input, int unit)
        {
            return input / 2 * 2 * Out + 2 * unit + input % 2;
        }

        alignas(32) std::array<std::int16_t, In * Out> weights{};
        std::array<std::int16_t, Out> biases{};
    };

    Layer<inputCount, firstCount> first;
    Layer<firstCount, secondCount> second;
    /// Its two units are the two scores of an estimate.
    Layer<secondCount, 2> last;

    /// It reads only the first `count` inputs, which must be an even number.
    Estimate estimate(const Inputs& inputs, int count, CodePath path) const;
};

struct Weights {
    /// For two snakes.
    Network duel;
    /// For three or more.
    Network crowd;
};

} // namespace snakelab
