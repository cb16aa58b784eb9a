// Makes the shipped puzzles from games of our own bots: puzzle_maker FILE [SEED [GAMES [PUZZLES]]]

#include "core/base/tasks.h"
#include "core/json/json_writer.h"
#include "core/levels/campaign.h"
#include "core/match/match.h"
#include "core/platform/save_file.h"
#include "core/puzzles/move_proofs.h"
#include "core/puzzles/puzzle_finder.h"
#include "core/storage/snake_writer.h"

#include <deque>
#include <iostream>

using namespace snakelab;

namespace {

/// Returns a level without its goal, so that it is played until a snake is trapped.
Setup endlessLevel(Dice& dice)
{
    for (;;) {
        Setup level = campaign()[dice.below(int(campaign().size()))];
        // Portals are rare, so a level without any is taken less often.
        const bool isWanted =
            !level.start->items.of(ItemKind::Portal).empty() || dice.below(3) == 0;
        if (level.players.count() <= 2 && !level.start->items.isEmpty() && isWanted) {
            level.rules.goal = 0;
            level.rules.level = {};
            level.rules.twists = {};
            level.rules.lastSnakeWins = true;
            return level;
        }
    }
}

Setup setupOf(Seed seed)
{
    Dice dice(seed, 0, Dice::Purpose::Start);
    using enum Mode;
    constexpr std::array modes{
        Standard,           Standard,    Standard,    Standard, Royale,  Royale,
        Constrictor,        Constrictor, Constrictor, Wrapped,  Wrapped, WrappedConstrictor,
        WrappedConstrictor, Classic,     Solo,        Duel};
    const Mode mode = modes[dice.below(int(modes.size()))];
    const int side = dice.below(2) == 0 ? 7 : 11;
    Setup setup = mode == Duel ? endlessLevel(dice)
                               : Setup{rulesFor(mode, side, side),
                                       {},
                                       PerSnake<Player>(mode == Classic || mode == Solo ? 1 : 2)};
    setup.seed = seed;
    // Snakes starve only where food is scarce.
    if (setup.rules.feeding == Feeding::Battlesnake && setup.players.count() == 2 &&
        dice.below(4) == 0) {
        setup.rules.foodSpawnChance = 2;
        setup.rules.minimumFood = dice.below(2);
    }
    constexpr std::array bots{BotKind::Hungry, BotKind::Hunter, BotKind::Champion};
    for (const SnakeId id : setup.players.ids()) {
        setup.players[id] = defaultPlayer(
            id, setup.players.count() == 1 ? BotKind::Hungry : bots[dice.below(int(bots.size()))]);
    }
    return setup;
}

/// Bots seldom blunder where it counts. This lets the snake of an escape go wrong after all, and
/// returns the rival's win from there, if that makes a puzzle.
std::optional<FoundPuzzle> punishmentOf(const Puzzle& escape)
{
    const Replay game = *escape.game();
    const Position& position = game.line().last();
    if (escape.task != Puzzle::Task::Escape || position.living().size() < 2) {
        return std::nullopt;
    }
    const MoveProofs proofs(position, game.rules(), *game.info.you, escape.depth);
    Replay wrong(game.info, Line(game.rules(), position));
    wrong.line().append({proofs.of(*proofs.slowestLoss())->line.front()});
    const std::vector<FoundPuzzle> found = *puzzlesIn(wrong);
    const auto win = std::ranges::find_if(
        found, [](const FoundPuzzle& each) { return each.puzzle.task == Puzzle::Task::Win; });
    return win == found.end() ? std::nullopt : std::optional(*win);
}

std::vector<FoundPuzzle> puzzlesOfGame(Seed seed)
{
    constexpr std::size_t mostOfOneGame = 4;
    const Setup setup = setupOf(seed);
    Replay game = *beginGame(setup);
    Match(game, std::move(*makeSeats(seatsOf(setup.players),
                                     {.championLimits = {.nodes = 300, .variety = seed}})))
        .playOut(game, {setup.start ? 900 : 400});
    std::vector<FoundPuzzle> found = *puzzlesIn(game);
    for (FoundPuzzle& each : found) {
        each = punishmentOf(each.puzzle).value_or(each);
    }
    Dice(seed, 1, Dice::Purpose::Start).shuffle(found);
    std::ranges::stable_partition(
        found, [](const FoundPuzzle& each) { return each.puzzle.task == Puzzle::Task::Win; });
    found.resize(std::min(found.size(), mostOfOneGame));
    // The solver's snake has the same looks in every puzzle.
    for (FoundPuzzle& each : found) {
        Replay shown = *each.puzzle.game();
        for (const SnakeId id : shown.info.players.ids()) {
            const std::string name = shown.info.players[id].id;
            shown.info.players[id] = defaultPlayer(snakeId(id == shown.info.you ? 0 : 1), {});
            shown.info.players[id].id = name;
        }
        each.puzzle.snakeFile = snakeFileOf(shown);
    }
    return found;
}

/// Takes puzzles in turn from each task, mode, theme and band of ratings, so that the rare ones get
/// in.
std::vector<Puzzle> selectionOf(const std::vector<Puzzle>& all, std::size_t count)
{
    std::map<std::tuple<Puzzle::Task, std::string, PuzzleTheme, int>, std::deque<const Puzzle*>>
        heaps;
    for (const Puzzle& puzzle : all) {
        const std::string mode = puzzle.game()->rules().mode;
        for (const PuzzleTheme theme : puzzle.themes) {
            heaps[{puzzle.task, mode, theme, puzzle.rating / 300}].push_back(&puzzle);
        }
    }
    std::set<std::string> taken;
    std::vector<Puzzle> chosen;
    while (!heaps.empty()) {
        for (auto& [kind, heap] : heaps) {
            if (chosen.size() < count && taken.insert(heap.front()->id).second) {
                chosen.push_back(*heap.front());
            }
            heap.pop_front();
        }
        std::erase_if(heaps, [](const auto& entry) { return entry.second.empty(); });
    }
    std::ranges::stable_sort(chosen, {}, &Puzzle::rating);
    return chosen;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2) {
        std::cerr << "usage: puzzle_maker FILE [SEED [GAMES [PUZZLES]]]\n";
        return 2;
    }
    const auto number = [&](int index, std::uint64_t usual) {
        return argc > index ? std::strtoull(argv[index], nullptr, 10) : usual;
    };
    std::vector<std::vector<FoundPuzzle>> byGame(number(3, 2000));
    forEachInParallel(int(byGame.size()), [&](int game) {
        byGame[game] = puzzlesOfGame(Seed{mix(number(2, 1), game)});
    });
    std::set<std::uint64_t> likenesses;
    std::vector<Puzzle> all;
    for (const std::vector<FoundPuzzle>& found : byGame) {
        for (const auto& [puzzle, likeness] : found) {
            if (likenesses.insert(likeness).second) {
                all.push_back(puzzle);
            }
        }
    }
    JsonWriter json;
    const std::vector<Puzzle> chosen = selectionOf(all, number(4, 1200));
    for (const Puzzle& puzzle : chosen) {
        writePuzzle(json, puzzle);
        json.endLine();
    }
    if (const auto problem = saveFile(std::string(argv[1]), json.take())) {
        std::cerr << argv[1] << ": " << problem->cause.english() << '\n';
        return 2;
    }
    std::cout << chosen.size() << " of " << all.size() << " puzzles\n";
}
