#pragma once

#include "core/engine/network.h"
#include "core/engine/prospect.h"
#include "core/rules/dice.h"

#include <vector>

namespace snakelab {

/// A position as one snake saw it, and what the network should expect of it.
struct Sample {
    Network::Inputs inputs;
    Prospect target;
};

struct Samples {
    std::vector<Sample> duel;
    std::vector<Sample> crowd;
};

/// Plays one game of the engine against itself. The seed also chooses the mode, the board and the
/// number of snakes.
Samples playAgainstItself(const Weights& weights, Seed seed, int nodes);

} // namespace snakelab
