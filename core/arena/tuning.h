#pragma once

#include "core/arena/arena.h"
#include "core/arena/parameters.h"

namespace snakelab {

inline constexpr int usualTuningGames = 1000;
inline constexpr int leastTuningGames = 4;

/// A search for better values of a snake's parameters, by simultaneous perturbation (SPSA). Each
/// step plays a few games between two versions that differ in all values at once, and moves the
/// values towards the version that did better. The last fifth of the games checks the result.
struct Tuning {
    struct Step {
        int games = 0;
        /// How far the better version's score lay above an even one.
        double lead = 0;
        /// One for each parameter, after the step.
        std::vector<double> values;
    };
    /// How the tuned values did against the first ones, in games that the search has not seen.
    struct Check {
        int games = 0;
        SequentialTest::Verdict verdict = SequentialTest::Verdict::Undecided;
        double elo = 0;
        Interval interval;
    };

    /// Its first seat has the command that takes the values, and any further seats are rivals. Its
    /// folder gets the tuning, and not the games.
    ArenaPlan plan;
    std::vector<Parameter> parameters;
    std::vector<Step> steps;
    /// It is set once the tuning is finished.
    std::optional<Check> check;
    /// The answers that the tuned snake has failed at since the tuning was begun or opened.
    std::int64_t failedAnswers = 0;
    /// Why the tuning has stopped early, unless it was cancelled.
    std::optional<Problem> problem;
    /// Where an earlier tuning in the folder was moved to, if there was one.
    std::string earlierRunFolder;

    int games() const;
    /// Returns the games that are planned for the search itself, in whole pairs.
    int searchGames() const;
    /// Raises the number of games, if it is lower. The search then goes on, and is checked anew.
    void extendTo(int games);
    /// Changes the command of the tuned snake, which keeps its folder.
    void setCommand(std::string command);
    std::vector<double> firstValues() const;
    /// Returns the mean over the later half of the steps, which evens out their luck.
    std::vector<double> bestValues() const;
    /// Returns the plan that compares two sets of values.
    ArenaPlan comparisonOf(std::span<const double> newValues,
                           std::span<const double> oldValues) const;
};

std::optional<Problem> validateTuning(const Tuning& tuning);

/// Plays the games that a tuning still lacks. A cancel is no failure: it gives the steps so far.
/// `newSeats` is called for each step, so that the snakes of one step end with it. `observer` is
/// shown each step.
Result<Tuning> runTuning(Tuning tuning, const std::function<ServerSeats()>& newSeats,
                         const Progress& progress = {},
                         const std::function<void(const Tuning&)>& observer = {});

} // namespace snakelab
