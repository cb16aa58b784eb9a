#pragma once

#include "app/cli/command.h"
#include "core/arena/arena.h"
#include "core/maps/game_map.h"
#include "core/net/ask.h"
#include "core/storage/game_files.h"

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace snakelab {

/// `--timeout` and `--no-timeout`.
class TimeoutOptions {
public:
    void addOptions(CLI::App& parser);

    /// Returns the timeout that was given, if there was one.
    std::optional<std::chrono::milliseconds> timeout() const;
    TimeoutOverride timeoutOverride() const;
    Result<QueryTarget> targetAt(const std::string& typedUrl) const;

private:
    std::optional<int> m_milliseconds;
    bool m_isOff = false;
};

/// Adds `--nodes`, `--think` and `--threads`.
void addSearchOptions(CLI::App& parser, SearchLimits& limits);

/// The flags that say who plays.
class SeatOptions : public TimeoutOptions {
public:
    void addOptions(CLI::App& parser);

    bool asksInTurn() const { return m_asksInTurn; }
    const SearchLimits& championLimits() const { return m_championLimits; }
    /// In the order of `--url` and `--bot`. A snake at a URL is asked for its looks, and a note
    /// says if it does not answer. With `allowsRecorded`, `--bot recorded` is a seat too. With
    /// `mustAnswer`, a snake that is down is an error.
    Result<PerSnake<Player>> players(bool allowsRecorded = false, bool mustAnswer = false) const;
    const std::vector<std::string>& names() const { return m_names; }
    /// A plan that calls snakes as these flags say.
    ArenaPlan planFor(Setup setup) const;

private:
    struct Given {
        std::string text;
        bool isUrl;
    };

    static Result<SeatSpec> parse(const Given& given, bool allowsRecorded);

    std::vector<Given> m_seats;
    std::vector<std::string> m_names;
    bool m_asksInTurn = false;
    SearchLimits m_championLimits;
};

/// The flags that say what is played.
class RuleOptions {
public:
    /// Returns those that set a rule, which the seed does not.
    std::vector<CLI::Option*> addOptions(CLI::App& parser);

    Result<std::optional<Seed>> seed() const;
    /// With `isOfficial` it is the official program's game, which no snake may miss the start of.
    Result<Setup> setupFor(const SeatOptions& seats, bool isOfficial = false) const;
    /// The seats take the level's snakes in order, and its own bots keep the rest.
    Result<Setup> setupOn(Setup level, const SeatOptions& seats) const;

private:
    Mode m_mode = Mode::Standard;
    const GameMap* m_map = allMaps().front();
    std::optional<int> m_width;
    std::optional<int> m_height;
    std::optional<std::string> m_seed;
    std::optional<int> m_foodSpawnChance;
    std::optional<int> m_minimumFood;
    std::optional<int> m_hazardDamage;
    std::optional<int> m_shrinkEvery;
    Twists m_twists;
};

void addOutputOption(CLI::App& parser, std::string& path);
GameFormat formatOfPlayedGame(const std::string& path);
enum class Summary { None, Text, Json };
/// Writes a game to `path` unless that is empty, and prints its summary.
ExitStatus saveAndReport(const Replay& replay, const std::string& path, Summary summary);

void addJobsOption(CLI::App& parser, int& jobs);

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

} // namespace snakelab
