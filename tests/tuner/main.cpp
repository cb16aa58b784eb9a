#include "core/base/tasks.h"
#include "tests/tuner/learner.h"

#include <iostream>
#include <string>

// Fits the engine's weights from nothing but a seed, by self-play, and prints them as the source of
// core/engine/weights.cpp. Usage: tuner [SEED [ROUNDS [GAMES]]]

using namespace snakelab;

namespace {

void print(const auto& numbers)
{
    int count = 0;
    std::cout << '{';
    for (const int number : numbers) {
        std::cout << number << (++count % 32 == 0 ? ",\n" : ",");
    }
    std::cout << "},";
}

void print(const Network& network)
{
    const auto printLayer = [](const auto& layer) {
        std::cout << '{';
        print(layer.weights);
        print(layer.biases);
        std::cout << "},\n";
    };
    std::cout << '{';
    printLayer(network.first);
    printLayer(network.second);
    printLayer(network.last);
    std::cout << "},\n";
}

/// Adds new samples, and forgets those that weaker weights played long ago.
void remember(std::vector<Sample>& memory, const std::vector<Samples>& games,
              std::vector<Sample> Samples::* kind)
{
    memory.erase(memory.begin(), memory.begin() + std::ssize(memory) / 8);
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
    const int rounds = argument(2, 28);
    const int gamesPerRound = argument(3, 600);

    const auto duel =
        std::make_unique<Learner>(Dice(static_cast<Seed>(seed), 0, Dice::Purpose::Start));
    const auto crowd =
        std::make_unique<Learner>(Dice(static_cast<Seed>(seed), 1, Dice::Purpose::Start));
    Weights weights{duel->rounded(), crowd->rounded()};
    Samples memory;
    for (int round = 0; round < rounds; ++round) {
        // Early rounds learn the plain things, for which a shallow search is enough.
        const int nodes = 40 + 200 * round / rounds;
        std::vector<Samples> games(gamesPerRound);
        forEachInParallel(gamesPerRound, [&](int game) {
            games[game] =
                playAgainstItself(weights, static_cast<Seed>(mix(mix(seed, round), game)), nodes);
        });
        remember(memory.duel, games, &Samples::duel);
        remember(memory.crowd, games, &Samples::crowd);
        const int lessons = gamesPerRound * (round == rounds - 1 ? 20'000 : 3000);
        double duelError = 0;
        TaskGroup beside;
        beside.start([&] { duelError = duel->learn(memory.duel, lessons, 0.002F); });
        const double crowdError = crowd->learn(memory.crowd, lessons, 0.002F);
        beside.wait();
        weights = {duel->rounded(), crowd->rounded()};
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
