#pragma once

#include "app/cli/seat_options.h"
#include "core/arena/arena.h"
#include "core/maps/game_map.h"
#include "core/storage/game_files.h"

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace snakelab {

/// The flags that say what is played.
class RuleOptions {
public:
    /// Returns those that set a rule, which the seed does not.
    std::vector<CLI::Option*> addOptions(CLI::App& parser);

    Result<std::optional<Seed>> seed() const;
    /// With `mustAnswer`, a snake that is down is an error. With `isOfficial` it is the official
    /// program's game.
    Result<Setup> setupFor(const SeatOptions& seats, bool mustAnswer = false,
                           bool isOfficial = false) const;
    /// Returns a plan of games with these rules and seats, and with all the modes that were listed.
    Result<ArenaPlan> planFor(const SeatOptions& seats, bool mustAnswer = true) const;
    bool isLadder() const { return m_isLadder; }
    /// The seats take the level's snakes in order, and its own bots keep the rest.
    Result<Setup> setupOn(Setup level, const SeatOptions& seats) const;

private:
    Result<Rules> rulesIn(Mode mode, bool isOfficial) const;

    std::vector<Mode> m_modes{Mode::Standard};
    bool m_isLadder = false;
    const GameMap* m_map = allMaps().front();
    std::optional<int> m_width;
    std::optional<int> m_height;
    std::optional<std::string> m_seed;
    std::optional<int> m_foodSpawnChance;
    std::optional<int> m_minimumFood;
    std::optional<int> m_hazardDamage;
    std::optional<int> m_shrinkEvery;
    std::optional<int> m_goal;
    std::vector<std::string> m_twists;
    bool m_hasBonus = false;
    bool m_buildsWalls = false;
};

void addOutputOption(CLI::App& parser, std::string& path);
GameFormat formatOfPlayedGame(const std::string& path);
enum class Summary { None, Text, Json };
/// Writes a game to `destination` unless that is empty, and prints its summary.
ExitStatus saveAndReport(const Replay& replay, const FilePath& destination, Summary summary);

void addJobsOption(CLI::App& parser, int& jobs);
/// Adds `--max-turns`. A saved run has settled that, the seed, the seats' flags and `planned`, so
/// none of them goes with `resume`.
void addPlannedOptions(CLI::App& parser, CLI::Option& resume, std::vector<CLI::Option*> planned,
                       std::optional<Turn>& lastTurn);

/// `--port` and `--listen`.
struct ListenOptions {
    std::string address = "127.0.0.1";
    int port = 0;

    void addOptions(CLI::App& parser);
    /// Says where the server listens and handles events until Ctrl+C, or says why it does not.
    ExitStatus serve(const Result<int>& boundPort) const;
};

/// Says where `--save` has moved the games of an earlier run, unless `folder` is empty.
void noteEarlierRun(const std::string& folder);

/// Shows what each snake that we started printed at its first failed answer.
void noteCrashes(const Replay& replay);

} // namespace snakelab
