#include "core/base/tasks.h"
#include "tests/tuner/learner.h"

#include <iostream>
#include <string>

// Fits the engine's weights from nothing but a seed, by self-play, and prints them as the source of
// core/engine/weights.cpp. Usage: tuner [SEED [ROUNDS [GAMES]]]

using namespace snakelab;

namespace {

void print(const auto& numbers, int perLine)
{
    int count = 0;
    for (const int number : numbers) {
        std::cout << number << (++count % perLine == 0 ? ",\n" : ",");
    }
}

void print(const Network& network)
{
    std::cout << "{{{\n";
    for (const Network::Inputs& unit : network.hidden) {
        print(unit, 14);
    }
    std::cout << "}}, {\n";
    print(network.output, 16);
    std::cout << "}},\n";
}

/// Adds new samples, and forgets those that weaker weights played long ago.
void remember(std::vector<Sample>& memory, const std::vector<Samples>& games,
              std::vector<Sample> Samples::* kind)
{
    memory.erase(memory.begin(), memory.begin() + std::ssize(memory) / 5);
    for (const Samples& game : games) {
        memory.insert(memory.end(), (game.*kind).begin(), (game.*kind).end());
    }
}

} // namespace

int main(int argc, char** argv)
{
    const auto argument = [&](int index, int usual) {
        return index < argc ? std::stoi(argv[index]) : usual;
    };
    const int seed = argument(1, 1);
    const int rounds = argument(2, 24);
    const int gamesPerRound = argument(3, 300);

    Dice dice(static_cast<Seed>(seed), 0, Dice::Purpose::Start);
    Learner duel(dice);
    Learner crowd(dice);
    Weights weights{duel.rounded(), crowd.rounded()};
    Samples memory;
    for (int round = 0; round < rounds; ++round) {
        // Early rounds learn the plain things, for which a shallow search is enough.
        const int nodes = 30 + 600 * round * round / (rounds * rounds);
        std::vector<Samples> games(gamesPerRound);
        forEachInParallel(gamesPerRound, [&](int game) {
            games[game] =
                playAgainstItself(weights, static_cast<Seed>(mix(mix(seed, round), game)), nodes);
        });
        remember(memory.duel, games, &Samples::duel);
        remember(memory.crowd, games, &Samples::crowd);
        const int lessons = gamesPerRound * (round == rounds - 1 ? 20'000 : 3000);
        const double duelError = duel.learn(memory.duel, lessons, 0.004F, dice);
        const double crowdError = crowd.learn(memory.crowd, lessons / 2, 0.004F, dice);
        weights = {duel.rounded(), crowd.rounded()};
        std::cerr << "Round " << round + 1 << ": " << memory.duel.size() << " and "
                  << memory.crowd.size() << " samples, with errors of " << duelError << " and "
                  << crowdError << '\n';
    }

    std::cout
        << "// This file is the output of `tests/run tune " << seed << ' ' << rounds << ' '
        << gamesPerRound << "`. Do not edit it.\n\n"
        << "#include \"core/engine/engine.h\"\n#include \"core/engine/network.h\"\n\n// clang-format off\nconst snakelab::Weights snakelab::tunedWeights{\n";
    print(weights.duel);
    print(weights.crowd);
    std::cout << "};\n";
}
