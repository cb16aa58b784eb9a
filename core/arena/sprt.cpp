#include "core/arena/sprt.h"

#include <algorithm>
#include <cmath>

namespace snakelab {

namespace {

/// Returns the point between `low` and `high` up to which `isBelow` holds.
double boundaryOf(double low, double high, const auto& isBelow)
{
    for (int halving = 0; halving < 32; ++halving) {
        const double middle = (low + high) / 2;
        (isBelow(middle) ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace

SequentialTest::SequentialTest(const Hypotheses& hypotheses, int rivals)
    : m_hypotheses(hypotheses), m_pairs(4 * std::max(rivals, 1) + 1)
{
}

void SequentialTest::addPair(const Takings& ofNew, const Takings& ofOld)
{
    int outcome = 0;
    for (const auto& [rival, halfPoints] : ofNew) {
        ++m_rivals[rival].pairs;
        m_rivals[rival].halfPoints += halfPoints + ofOld.at(rival);
        outcome += 2 + halfPoints - ofOld.at(rival);
    }
    addPair(outcome);
}

void SequentialTest::addPair(int halfPoints)
{
    ++m_pairs[static_cast<std::size_t>(halfPoints)];
    m_history.push_back(logLikelihood(m_hypotheses.elo1) - logLikelihood(m_hypotheses.elo0));
}

SequentialTest::Verdict SequentialTest::verdict() const
{
    if (ratio() >= bound) {
        return Verdict::Better;
    }
    return ratio() <= -bound ? Verdict::NotBetter : Verdict::Undecided;
}

double SequentialTest::scoreOf(std::size_t outcome) const
{
    return static_cast<double>(outcome) / static_cast<double>(m_pairs.size() - 1);
}

// Among rivals, the points that a gain in Elo brings depend on how strong each rival is: against a
// much weaker one it brings few. If the two versions have the odds u·c and u/c against a rival,
// where c² is the odds of the gain, then u follows from the share of points t that they take
// together: (2 − t)u² + (c + 1/c)(1 − t)u − t = 0.
double SequentialTest::expectedScore(double elo) const
{
    if (m_rivals.empty()) {
        return 1 / (1 + std::pow(10, -elo / 400));
    }
    const double c = std::pow(10, elo / 800);
    double meetings = 0;
    double lead = 0;
    for (const auto& [seat, rival] : m_rivals) {
        // One drawn pair is added, so that a rival who never wins has a finite strength.
        const double t = static_cast<double>(rival.halfPoints + 2) / (2 * (rival.pairs + 1));
        const double middle = (c + 1 / c) * (1 - t);
        const double u = (std::sqrt(middle * middle + 4 * t * (2 - t)) - middle) / (2 * (2 - t));
        lead += rival.pairs * (u * c / (1 + u * c) - u / (c + u));
        meetings += rival.pairs;
    }
    return 0.5 + lead / (2 * meetings);
}

double SequentialTest::eloOfScore(double score) const
{
    return boundaryOf(-1200, 1200, [&](double elo) { return expectedScore(elo) < score; });
}

// Among all distributions of the outcomes whose mean is the score s, the likeliest gives the
// outcome x its observed share divided by 1 + λ(x − s). That λ minimises the convex function below,
// within the range where no divisor is negative. Its minimum is the log-likelihood, less a term
// that is the same for every s.
double SequentialTest::logLikelihood(double elo) const
{
    const double expected = expectedScore(elo);
    const auto sumOf = [&](const auto& term) {
        double sum = 0;
        for (std::size_t outcome = 0; outcome < m_pairs.size(); ++outcome) {
            sum += m_pairs[outcome] > 0 ? m_pairs[outcome] * term(scoreOf(outcome) - expected) : 0;
        }
        return sum;
    };
    const double lambda = boundaryOf(-1 / (1 - expected), 1 / expected, [&](double tried) {
        return sumOf([tried](double excess) { return excess / (1 + tried * excess); }) > 0;
    });
    return -sumOf([lambda](double excess) { return std::log(1 + lambda * excess); });
}

std::pair<double, double> SequentialTest::score() const
{
    // One won and one lost pair are added, so that a run of equal results claims no certainty.
    double count = 2;
    double sum = 1;
    double squares = 1;
    for (std::size_t outcome = 0; outcome < m_pairs.size(); ++outcome) {
        count += m_pairs[outcome];
        sum += m_pairs[outcome] * scoreOf(outcome);
        squares += m_pairs[outcome] * scoreOf(outcome) * scoreOf(outcome);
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
