#include "core/engine/network.h"

#include "core/base/inlining.h"

#include <algorithm>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace snakelab {
namespace {

template <int Count>
using Sums = std::array<std::int32_t, Count>;

struct PlainProducts {
    template <int Out>
    static void add(Sums<Out>& sums, const std::int16_t* weights, const std::int16_t* inputs,
                    int count)
    {
        for (int input = 0; input < count; input += 2, weights += 2 * Out) {
            for (int unit = 0; unit < Out; ++unit) {
                sums[unit] +=
                    weights[2 * unit] * inputs[input] + weights[2 * unit + 1] * inputs[input + 1];
            }
        }
    }
};

#ifdef __x86_64__
struct VectorProducts {
    template <int Out>
    SNAKELAB_VECTOR_PATH static void add(Sums<Out>& sums, const std::int16_t* weights,
                                         const std::int16_t* inputs, int count)
    {
        __m256i totals[Out / 8];
        std::memcpy(totals, sums.data(), sizeof totals);
        const auto* row = reinterpret_cast<const __m256i*>(weights);
        for (int input = 0; input < count; input += 2, row += Out / 8) {
            std::int32_t pair = 0;
            std::memcpy(&pair, inputs + input, sizeof pair);
#pragma GCC unroll 8
            for (int part = 0; part < Out / 8; ++part) {
                totals[part] = _mm256_add_epi32(
                    totals[part], _mm256_madd_epi16(row[part], _mm256_set1_epi32(pair)));
            }
        }
#pragma GCC unroll 8
        for (int part = 0; part < Out / 8; ++part) {
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(sums.data()) + part, totals[part]);
        }
    }
};
#else
using VectorProducts = PlainProducts;
#endif

template <typename Products, int In, int Out>
Sums<Out> sumsOf(const Network::Layer<In, Out>& layer,
                 const std::array<std::int16_t, std::size_t{In}>& inputs, int count = In)
{
    Sums<Out> sums{};
    Products::template add<Out>(sums, layer.weights.data(), inputs.data(), count);
    for (int unit = 0; unit < Out; ++unit) {
        sums[unit] += layer.biases[unit] * Network::inputUnit;
    }
    return sums;
}

template <std::size_t Count>
std::array<std::int16_t, Count> unitsFrom(const std::array<std::int32_t, Count>& sums)
{
    std::array<std::int16_t, Count> units;
    for (std::size_t unit = 0; unit < Count; ++unit) {
        const int positive = std::max(sums[unit] + Network::weightUnit / 2, 0);
        units[unit] = static_cast<std::int16_t>(
            std::min(positive / Network::weightUnit, int{Network::largestUnit}));
    }
    return units;
}

template <typename Products>
Estimate runNetwork(const Network& network, const Network::Inputs& inputs, int count)
{
    const auto first = unitsFrom(sumsOf<Products>(network.first, inputs, count));
    const auto second = unitsFrom(sumsOf<Products>(network.second, first));
    const Sums<2> last = sumsOf<PlainProducts>(network.last, second);
    const auto scoreFrom = [](std::int32_t sum) {
        return std::clamp(sum / (Network::inputUnit * Network::weightUnit / scoreUnit),
                          -maxEstimate, maxEstimate);
    };
    return {scoreFrom(last[0]), scoreFrom(last[1])};
}

SNAKELAB_VECTOR_PATH SNAKELAB_FLATTEN Estimate runOnVectors(const Network& network,
                                                            const Network::Inputs& inputs,
                                                            int count)
{
    return runNetwork<VectorProducts>(network, inputs, count);
}

} // namespace

Estimate Network::estimate(const Inputs& inputs, int count, CodePath path) const
{
    return path == CodePath::Vector ? runOnVectors(*this, inputs, count)
                                    : runNetwork<PlainProducts>(*this, inputs, count);
}

} // namespace snakelab
