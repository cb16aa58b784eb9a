#pragma once

#include "core/rules/dice.h"
#include "tests/tuner/self_play.h"

#include <span>

namespace snakelab {

/// A `Network` in floating point, which learns from samples by gradient descent with Adam.
class Learner {
public:
    explicit Learner(Dice dice);

    /// Learns from this many samples, drawn at random. Returns the mean squared error of its
    /// chances of winning.
    double learn(std::span<const Sample> samples, int count, float rate);
    Network rounded() const;

private:
    static constexpr int batchSize = 128;

    /// Works on a batch of samples at once. Each matrix has a row for each sample.
    template <int In, int Out>
    struct Layer {
        /// The weights input by input, and then the biases, as those of an input that is always 1.
        using Values = std::array<float, (In + 1) * Out>;

        explicit Layer(Dice& dice);
        void forward(const float* inputs);
        /// Turns negative outputs into 0.
        void rectify();
        /// Works out the errors of the layer before, whose outputs are `inputs`.
        void blame(const float* inputs, float* inputErrors) const;
        void improve(const float* inputs, float step);
        Network::Layer<In, Out> rounded() const;

        Values weights{};
        Values meanGradient{};
        Values meanSquare{};
        std::array<float, batchSize * Out> outputs{};
        std::array<float, batchSize * Out> errors{};
    };

    Dice m_dice;
    Layer<Network::inputCount, Network::firstCount> m_first;
    Layer<Network::firstCount, Network::secondCount> m_second;
    Layer<Network::secondCount, 2> m_last;
};

} // namespace snakelab
