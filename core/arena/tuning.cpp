#include "core/arena/tuning.h"

#include "core/arena/saved_tuning.h"
#include "core/platform/translation.h"

#include <cmath>
#include <numeric>

namespace snakelab {

namespace {

/// The next step's two versions, which lie on opposite sides of the present values.
class Probe {
public:
    explicit Probe(const Tuning& tuning)
        : m_tuning(tuning),
          m_centre(tuning.steps.empty() ? tuning.firstValues() : tuning.steps.back().values),
          m_share(std::max(0.02, static_cast<double>(tuning.games()) / tuning.searchGames()))
    {
        Dice dice(*tuning.plan.setup.seed, static_cast<int>(tuning.steps.size()),
                  Dice::Purpose::Bot);
        for (std::size_t index = 0; index < m_centre.size(); ++index) {
            const Parameter& parameter = tuning.parameters[index];
            m_sides.push_back(dice.below(2) == 0 ? 1 : -1);
            // The distance shrinks with the exponent that Spall recommends.
            const double distance =
                std::max(0.12 * std::pow(m_share, -0.101) * (parameter.high - parameter.low),
                         parameter.isWhole ? 0.5 : 0.0);
            // A whole number is rounded up as often as its fraction says.
            const double dither = (dice.below(1000) + 0.5) / 1000;
            const auto valueAt = [&](double offset) {
                const double value = m_centre[index] + offset;
                return std::clamp(parameter.isWhole ? std::floor(value + dither) : value,
                                  parameter.low, parameter.high);
            };
            ahead.push_back(valueAt(m_sides.back() * distance));
            behind.push_back(valueAt(-m_sides.back() * distance));
        }
    }

    /// The lead is measured against the usual one so far, so that the steps are as long in duels as
    /// among rivals, where the scores vary less.
    Tuning::Step stepAfter(const ArenaResult& played) const
    {
        const double lead = played.test.score().first - 0.5;
        double squares = lead * lead;
        for (const Tuning::Step& step : m_tuning.steps) {
            squares += step.lead * step.lead;
        }
        const double usualLead =
            std::sqrt(squares / static_cast<double>(m_tuning.steps.size() + 1));
        const double length = 0.03 * std::pow(1.1 / (0.1 + m_share), 0.602) *
                              std::clamp(lead / (usualLead + 1e-9), -2.0, 2.0);
        Tuning::Step step{played.games, std::abs(lead), m_centre};
        for (std::size_t index = 0; index < m_centre.size(); ++index) {
            const Parameter& parameter = m_tuning.parameters[index];
            step.values[index] = std::clamp(m_centre[index] + m_sides[index] * length *
                                                                  (parameter.high - parameter.low),
                                            parameter.low, parameter.high);
        }
        return step;
    }

    std::vector<double> ahead;
    std::vector<double> behind;

private:
    const Tuning& m_tuning;
    std::vector<double> m_centre;
    /// The share of the search that is done.
    double m_share;
    std::vector<int> m_sides;
};

} // namespace

int Tuning::games() const
{
    return std::transform_reduce(steps.begin(), steps.end(), check ? check->games : 0, std::plus(),
                                 std::mem_fn(&Step::games));
}

int Tuning::searchGames() const
{
    return std::max(2, (plan.games - std::max(2, plan.games / 5)) / 2 * 2);
}

void Tuning::extendTo(int games)
{
    if (games > plan.games) {
        plan.games = games;
        check.reset();
    }
}

void Tuning::setCommand(std::string command)
{
    SeatSpec& seat = plan.setup.players.front().seat;
    SeatSpec::Process process = seat.process() != nullptr ? *seat.process() : SeatSpec::Process();
    process.command = std::move(command);
    seat = process;
}

std::vector<double> Tuning::firstValues() const
{
    std::vector<double> values;
    std::ranges::transform(parameters, std::back_inserter(values), &Parameter::start);
    return values;
}

std::vector<double> Tuning::bestValues() const
{
    std::vector<double> values = firstValues();
    for (double count = 1; const Step& step : std::span(steps).subspan(steps.size() / 2)) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] += (step.values[index] - values[index]) / count;
        }
        ++count;
    }
    return values;
}

ArenaPlan Tuning::comparisonOf(std::span<const double> newValues,
                               std::span<const double> oldValues) const
{
    ArenaPlan comparison = plan;
    comparison.format = ArenaFormat::Comparison;
    comparison.judgesMoves = false;
    comparison.saveFolder.clear();
    comparison.setup.seed = Seed{static_cast<std::uint64_t>(plan.setup.seed.value_or(Seed())) +
                                 static_cast<std::uint64_t>(games() / 2)};
    PerSnake<Player>& players = comparison.setup.players;
    players.insert(players.begin(), Player(players.front()));
    for (const auto& [seat, values] : {std::pair(0, newValues), {1, oldValues}}) {
        Player& player = players[snakeId(seat)];
        QStringList words;
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            words << toQString(parameters[index].name + '=' +
                               parameters[index].textOf(values[index]));
        }
        player.name = words.join(' ').left(200).toStdString();
        // A tuning that is only shown has no command.
        if (const SeatSpec::Process* given = player.seat.process()) {
            SeatSpec::Process process = *given;
            process.command = commandWith(process.command, parameters, values);
            player.seat = process;
        }
    }
    return comparison;
}

std::optional<Problem> validateTuning(const Tuning& tuning)
{
    const PerSnake<Player>& players = tuning.plan.setup.players;
    if (players.empty() || !players.front().seat.is<SeatSpec::Process>()) {
        return Problem{
            Text::tr("The first seat must be a snake that Snakelab starts with a command.")};
    }
    if (auto problem =
            validateNamesIn(players.front().seat.process()->command, tuning.parameters)) {
        return problem;
    }
    if (players.count() == maxSnakes) {
        return Problem{Text::tr("A tuning takes at most %1 rivals.").arg(maxSnakes - 2)};
    }
    return validatePlan(tuning.comparisonOf(tuning.firstValues(), tuning.firstValues()));
}

Result<Tuning> runTuning(Tuning tuning, const std::function<ServerSeats()>& newSeats,
                         const Progress& progress,
                         const std::function<void(const Tuning&)>& observer)
{
    ArenaPlan& plan = tuning.plan;
    plan.setup.seed = plan.setup.seed ? *plan.setup.seed : freshSeed();
    tuning.problem.reset();
    if (auto problem = validateTuning(tuning)) {
        return std::move(*problem);
    }
    const auto claim =
        plan.saveFolder.empty() ? Result(RunFolder()) : claimTuningFolder(plan.saveFolder, tuning);
    if (!claim) {
        return claim.problem();
    }
    tuning.earlierRunFolder = claim->earlierRun;

    // It returns nothing if the games were not all played.
    const auto compare = [&](std::span<const double> newValues, std::span<const double> oldValues,
                             int games) {
        ArenaPlan comparison = tuning.comparisonOf(newValues, oldValues);
        comparison.games = games;
        comparison.serverSeats = newSeats();
        auto played = runArena(std::move(comparison), [&, before = tuning.games()](double share) {
            return reportProgress(progress, (before + share * games) / plan.games);
        });
        tuning.problem = played ? played->breakdown : played.problem();
        tuning.failedAnswers +=
            played ? played->standings[0].failedAnswers + played->standings[1].failedAnswers : 0;
        return !tuning.problem && played->isFinished() ? std::optional(std::move(*played))
                                                       : std::nullopt;
    };
    while (!tuning.check && !tuning.problem &&
           reportProgress(progress, static_cast<double>(tuning.games()) / plan.games)) {
        if (const int left = tuning.searchGames() - tuning.games(); left > 0) {
            // Starting two snakes takes time, so a long search plays more games in each step.
            const int games =
                std::min(left, 2 * std::max(std::clamp(plan.games / 150, 1, 4), plan.games / 2000));
            const Probe probe(tuning);
            const auto played = compare(probe.ahead, probe.behind, games);
            if (!played) {
                break;
            }
            tuning.steps.push_back(probe.stepAfter(*played));
        } else if (const auto played = compare(tuning.bestValues(), tuning.firstValues(),
                                               plan.games - tuning.games())) {
            // Among rivals, the sequential test takes long even over a clear gain.
            const SequentialTest& test = played->test;
            const auto [score, error] = test.score();
            tuning.check = {played->games,
                            score - 3 * error > 0.5 ? SequentialTest::Verdict::Better
                                                    : test.verdict(),
                            test.elo(), test.eloInterval()};
        } else {
            break;
        }
        tuning.problem = plan.saveFolder.empty() ? std::nullopt : saveTuning(tuning);
        if (observer) {
            observer(tuning);
        }
    }
    return tuning;
}

} // namespace snakelab
