#pragma once

#include "tests/tuner/self_play.h"

#include <span>

namespace snakelab {

/// A `Network` in floating point, which learns from samples by gradient descent with Adam.
class Learner {
public:
    explicit Learner(Dice& dice);

    /// Learns from this many samples, drawn at random. Returns their mean squared error.
    double learn(std::span<const Sample> samples, int count, float rate, Dice& dice);
    Network rounded() const;

private:
    static constexpr int hiddenWeights = Network::hiddenCount * Network::inputCount;
    /// The weights of the hidden layer, and then those of the output.
    using Values = std::array<float, hiddenWeights + Network::hiddenCount>;

    /// Adds the sample's gradient, and returns its error.
    float addGradient(const Sample& sample, Values& gradient) const;

    Values m_weights{};
    Values m_meanGradient{};
    Values m_meanSquare{};
};

} // namespace snakelab
