#pragma once

#include "core/engine/score.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace snakelab {

/// A small neural network with one hidden layer, in whole numbers. It turns the features of a
/// position into a score.
struct Network {
    static constexpr int inputCount = 56;
    static constexpr int hiddenCount = 32;
    /// The whole numbers that stand for 1 in an input and in a weight.
    static constexpr int inputUnit = 64;
    static constexpr int weightUnit = 512;

    using Inputs = std::array<std::int16_t, inputCount>;

    /// There are no biases, since one of the inputs is always 1.
    alignas(16) std::array<Inputs, hiddenCount> hidden{};
    std::array<std::int16_t, hiddenCount> output{};

    Score score(const Inputs& inputs) const
    {
        std::int64_t total = 0;
        for (int unit = 0; unit < hiddenCount; ++unit) {
            std::int32_t sum = 0;
            for (int input = 0; input < inputCount; ++input) {
                sum += hidden[unit][input] * inputs[input];
            }
            total += std::int64_t{std::max(sum, 0)} * output[unit];
        }
        constexpr std::int64_t divisor =
            std::int64_t{inputUnit} * weightUnit * weightUnit / scoreUnit;
        return static_cast<Score>(
            std::clamp<std::int64_t>(total / divisor, -maxEstimate, maxEstimate));
    }
};

struct Weights {
    /// For two snakes.
    Network duel;
    /// For three or more.
    Network crowd;
    /// What a meal is worth on top. The network rates food within reach about as highly as food
    /// that is eaten, so a snake would put off eating for ever unless a rival presses it. That is
    /// so among three or more, and in a duel on a board that wraps or is larger than 11×11.
    Score crowdMealValue = 100;
    Score roomyMealValue = 32;
};

} // namespace snakelab
