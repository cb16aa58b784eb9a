#include "core/arena/sprt.h"

#include <algorithm>
#include <cmath>

namespace snakelab {

namespace {

double shareOfPoints(std::size_t halfPoints)
{
    return static_cast<double>(halfPoints) / 4;
}

double eloOfScore(double score)
{
    const double held = std::clamp(score, 0.001, 0.999);
    return 400 * std::log10(held / (1 - held));
}

} // namespace

void SequentialTest::addPair(int halfPoints)
{
    ++m_pairs[static_cast<std::size_t>(halfPoints)];
    m_history.push_back(logLikelihood(m_hypotheses.elo1) - logLikelihood(m_hypotheses.elo0));
}

SequentialTest::Verdict SequentialTest::verdict() const
{
    return ratio() >= bound    ? Verdict::Better
           : ratio() <= -bound ? Verdict::NotBetter
                               : Verdict::Undecided;
}

// Among all distributions of the five outcomes whose mean is the score s, the likeliest gives the
// outcome x its observed share divided by 1 + λ(x − s). That λ minimises the convex function below,
// within the range where no divisor is negative. Its minimum is the log-likelihood, less a term
// that is the same for every s.
double SequentialTest::logLikelihood(double elo) const
{
    const double expected = 1 / (1 + std::pow(10, -elo / 400));
    const auto sumOf = [&](const auto& term) {
        double sum = 0;
        for (std::size_t outcome = 0; outcome < m_pairs.size(); ++outcome) {
            sum += m_pairs[outcome] > 0 ? m_pairs[outcome] * term(shareOfPoints(outcome) - expected)
                                        : 0;
        }
        return sum;
    };
    double low = -1 / (1 - expected);
    double high = 1 / expected;
    for (int halving = 0; halving < 32; ++halving) {
        const double middle = (low + high) / 2;
        (sumOf([middle](double excess) { return excess / (1 + middle * excess); }) > 0 ? low
                                                                                       : high) =
            middle;
    }
    return -sumOf(
        [lambda = (low + high) / 2](double excess) { return std::log(1 + lambda * excess); });
}

std::pair<double, double> SequentialTest::score() const
{
    // One won and one lost pair are added, so that a run of equal results claims no certainty.
    double count = 2;
    double sum = 1;
    double squares = 1;
    for (std::size_t outcome = 0; outcome < m_pairs.size(); ++outcome) {
        count += m_pairs[outcome];
        sum += m_pairs[outcome] * shareOfPoints(outcome);
        squares += m_pairs[outcome] * shareOfPoints(outcome) * shareOfPoints(outcome);
    }
    const double mean = sum / count;
    return {mean, std::sqrt((squares / count - mean * mean) / count)};
}

double SequentialTest::elo() const
{
    return eloOfScore(score().first);
}

Interval SequentialTest::eloInterval() const
{
    const auto [mean, error] = score();
    return {eloOfScore(mean - deviationsFor95 * error), eloOfScore(mean + deviationsFor95 * error)};
}

} // namespace snakelab
