#include "tests/tuner/learner.h"

namespace snakelab {

Learner::Learner(Dice& dice)
{
    for (float& weight : m_weights) {
        weight = static_cast<float>(dice.below(2001) - 1000) / 6000;
    }
}

float Learner::addGradient(const Sample& sample, Values& gradient) const
{
    // The weights are stored input by input, so that the inner loops can use vector instructions.
    constexpr int units = Network::hiddenCount;
    std::array<float, units> hidden{};
    for (int input = 0; input < Network::inputCount; ++input) {
        const float value = static_cast<float>(sample.inputs[input]) / Network::inputUnit;
        for (int unit = 0; unit < units; ++unit) {
            hidden[unit] += m_weights[input * units + unit] * value;
        }
    }
    float logOdds = 0;
    for (int unit = 0; unit < units; ++unit) {
        logOdds += std::max(hidden[unit], 0.0F) * m_weights[hiddenWeights + unit];
    }
    const auto error =
        static_cast<float>(chanceOf(static_cast<Score>(logOdds * scoreUnit))) - sample.chance;
    std::array<float, units> blame{};
    for (int unit = 0; unit < units; ++unit) {
        gradient[hiddenWeights + unit] += error * std::max(hidden[unit], 0.0F);
        blame[unit] = hidden[unit] > 0 ? error * m_weights[hiddenWeights + unit] : 0;
    }
    for (int input = 0; input < Network::inputCount; ++input) {
        const float value = static_cast<float>(sample.inputs[input]) / Network::inputUnit;
        for (int unit = 0; unit < units; ++unit) {
            gradient[input * units + unit] += blame[unit] * value;
        }
    }
    return error;
}

double Learner::learn(std::span<const Sample> samples, int count, float rate, Dice& dice)
{
    constexpr int batchSize = 256;
    double squares = 0;
    for (int batch = 0; batch < count / batchSize && !samples.empty(); ++batch) {
        Values gradient{};
        for (int drawn = 0; drawn < batchSize; ++drawn) {
            const float error =
                addGradient(samples[dice.below(static_cast<int>(samples.size()))], gradient);
            squares += error * error;
        }
        // The rate falls to nothing, so that the weights settle.
        const float step =
            rate * (1 - static_cast<float>(batch * batchSize) / static_cast<float>(count));
        for (std::size_t index = 0; index < m_weights.size(); ++index) {
            // The tiny terms keep the means of an input that is never set from becoming denormal,
            // which is slow.
            m_meanGradient[index] += (gradient[index] + 1e-12F - m_meanGradient[index]) / 10;
            m_meanSquare[index] +=
                (gradient[index] * gradient[index] + 1e-8F - m_meanSquare[index]) / 200;
            m_weights[index] -= step * (m_meanGradient[index] / std::sqrt(m_meanSquare[index]) +
                                        m_weights[index] / 200);
        }
    }
    return squares / count;
}

Network Learner::rounded() const
{
    const auto whole = [this](int index) {
        return static_cast<std::int16_t>(
            std::lround(std::clamp(m_weights[index], -60.0F, 60.0F) * Network::weightUnit));
    };
    Network network;
    for (int unit = 0; unit < Network::hiddenCount; ++unit) {
        for (int input = 0; input < Network::inputCount; ++input) {
            network.hidden[unit][input] = whole(input * Network::hiddenCount + unit);
        }
        network.output[unit] = whole(hiddenWeights + unit);
    }
    return network;
}

} // namespace snakelab
