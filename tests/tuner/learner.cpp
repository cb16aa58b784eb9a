#include "tests/tuner/learner.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace snakelab {
namespace {

/// Sets `out` to a weighted sum of rows. The loops are in the order that suits vector instructions,
/// and the order of the additions is fixed, so every processor gets the same result.
template <int Width>
[[gnu::noinline]] void sumRows(float* out, const float* rows, int count, const float* factors,
                               int stride)
{
    constexpr int lanes = std::min(Width, 8);
    using Part [[gnu::vector_size(lanes * sizeof(float))]] = float;
    Part sums[Width / lanes]{};
    for (int row = 0; row < count; ++row) {
        const float factor = factors[row * stride];
#pragma GCC unroll 8
        for (int part = 0; part < Width / lanes; ++part) {
            Part values;
            std::memcpy(&values, rows + row * Width + part * lanes, sizeof values);
            sums[part] += factor * values;
        }
    }
    std::memcpy(out, sums, sizeof sums);
}

} // namespace

template <int In, int Out>
Learner::Layer<In, Out>::Layer(Dice& dice)
{
    for (float& weight : std::span(weights).first(In * Out)) {
        weight = static_cast<float>(dice.below(2001) - 1000) / (500 * std::sqrt(float{In}));
    }
}

template <int In, int Out>
void Learner::Layer<In, Out>::forward(const float* inputs)
{
    for (int sample = 0; sample < batchSize; ++sample) {
        sumRows<Out>(&outputs[sample * Out], weights.data(), In, inputs + sample * In, 1);
        for (int unit = 0; unit < Out; ++unit) {
            outputs[sample * Out + unit] += weights[In * Out + unit];
        }
    }
}

template <int In, int Out>
void Learner::Layer<In, Out>::rectify()
{
    for (float& output : outputs) {
        output = output > 0 ? output : 0;
    }
}

template <int In, int Out>
void Learner::Layer<In, Out>::blame(const float* inputs, float* inputErrors) const
{
    std::array<float, In * Out> byUnit{};
    for (int index = 0; index < In * Out; ++index) {
        byUnit[index % Out * In + index / Out] = weights[index];
    }
    for (int sample = 0; sample < batchSize; ++sample) {
        sumRows<In>(inputErrors + sample * In, byUnit.data(), Out, &errors[sample * Out], 1);
    }

    for (int index = 0; index < batchSize * In; ++index) {
        inputErrors[index] *= inputs[index] > 0 ? 1 : 0.0F;
    }
}

template <int In, int Out>
void Learner::Layer<In, Out>::improve(const float* inputs, float step)
{
    constexpr float one = 1;
    constexpr float limit = float{Network::largestWeight} / Network::weightUnit;
    Values gradient;
    for (int input = 0; input < In; ++input) {
        sumRows<Out>(&gradient[input * Out], errors.data(), batchSize, inputs + input, In);
    }
    sumRows<Out>(&gradient[In * Out], errors.data(), batchSize, &one, 0);
    for (std::size_t index = 0; index < weights.size(); ++index) {
        // The tiny terms keep the means of an input that is never set from becoming denormal,
        // which is slow.
        meanGradient[index] += (gradient[index] + 1e-12F - meanGradient[index]) / 10;
        meanSquare[index] += (gradient[index] * gradient[index] + 1e-8F - meanSquare[index]) / 200;
        const float weight =
            weights[index] -
            step * (meanGradient[index] / std::sqrt(meanSquare[index]) + weights[index] / 50);
        weights[index] = std::min(std::max(weight, -limit), limit);
    }
}

template <int In, int Out>
Network::Layer<In, Out> Learner::Layer<In, Out>::rounded() const
{
    const auto whole = [this](int input, int unit) {
        return static_cast<std::int16_t>(
            std::lround(weights[input * Out + unit] * Network::weightUnit));
    };
    Network::Layer<In, Out> layer;
    for (int unit = 0; unit < Out; ++unit) {
        for (int input = 0; input < In; ++input) {
            layer.weights[layer.indexOf(input, unit)] = whole(input, unit);
        }
        layer.biases[unit] = whole(In, unit);
    }
    return layer;
}

Learner::Learner(Dice dice) : m_dice(dice), m_first(m_dice), m_second(m_dice), m_last(m_dice) {}

double Learner::learn(std::span<const Sample> samples, int count, float rate)
{
    double squares = 0;
    std::vector<float> inputs(batchSize * Network::inputCount);
    for (int done = 0; done < count && !samples.empty(); done += batchSize) {
        std::array<const Sample*, batchSize> batch{};
        for (const Sample*& sample : batch) {
            sample = &samples[m_dice.below(static_cast<int>(samples.size()))];
        }
        for (int row = 0; row < batchSize; ++row) {
            std::ranges::transform(
                batch[row]->inputs, &inputs[row * Network::inputCount],
                [](int input) { return static_cast<float>(input) / Network::inputUnit; });
        }
        m_first.forward(inputs.data());
        m_first.rectify();
        m_second.forward(m_first.outputs.data());
        m_second.rectify();
        m_last.forward(m_second.outputs.data());
        for (int row = 0; row < batchSize; ++row) {
            const auto predicted = [&](int unit) {
                return static_cast<float>(
                    chanceOf(static_cast<Score>(m_last.outputs[2 * row + unit] * scoreUnit)));
            };
            const float error = predicted(0) - batch[row]->target.chance;
            m_last.errors[2 * row] = error;
            // Survival is the noisier of the two, and should not drown out the other.
            m_last.errors[2 * row + 1] = (predicted(1) - batch[row]->target.survival) / 2;
            squares += error * error;
        }
        m_last.blame(m_second.outputs.data(), m_second.errors.data());
        m_second.blame(m_first.outputs.data(), m_first.errors.data());

        // The rate falls to nothing, so that the weights settle.
        const float step = rate * (1 - static_cast<float>(done) / static_cast<float>(count));
        m_first.improve(inputs.data(), step);
        m_second.improve(m_first.outputs.data(), step);
        m_last.improve(m_second.outputs.data(), step);
    }
    return squares / count;
}

Network Learner::rounded() const
{
    return {m_first.rounded(), m_second.rounded(), m_last.rounded()};
}

} // namespace snakelab
