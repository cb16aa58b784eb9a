#pragma once

#include "core/battlesnake/game_facts.h"
#include "core/battlesnake/parsed_frame.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace snakelab {

/// All that a Battlesnake file shows of one game.
struct Recording {
    /// The last line of a `battlesnake play --output` file.
    struct Result {
        std::string winnerId;
        bool isDraw = false;
    };

    GameFacts facts;
    PerSnake<Player> players;
    std::map<Turn, Frame> frames;
    std::map<std::string, std::vector<Cell>> finalBodies;
    std::optional<Result> result;

    int doubledTurns = 0;
    bool wasOutOfOrder = false;
    bool lacksTurns = false;
    bool lacksHealth = false;
    bool lacksIds = false;
    /// It has the id or the snakes of an earlier game, but boards that do not fit that game.
    bool isSplitOff = false;
    bool isFrom2018 = false;
    bool mayBeFrom2019 = false;
    /// The ids of the snakes that its requests were sent to.
    std::set<std::string> youIds;
    /// The id of a living snake that is in no board's list, but only in `you`.
    std::optional<std::string> unlistedYou;

    std::optional<SnakeId> find(std::string_view playerId) const;
};

/// Sorts what a file shows into games: by game id, or else by the ids of the snakes.
class Recordings {
public:
    explicit Recordings(const Limits& limits) : m_limits(limits) {}

    void add(ParsedFrame parsed);
    /// Facts that stand apart from the frames, before or after them.
    void describe(const GameFacts& facts);
    /// The frames that are added between these two calls are of a game with these facts.
    void beginExport(const GameFacts& facts)
    {
        m_exportFacts = facts;
        m_hasExportBegun = false;
    }
    void endExport() { m_exportFacts.reset(); }
    void finish(Recording::Result result);

    std::deque<Recording>& all() { return m_all; }

private:
    Recording* findGame(const ParsedFrame& parsed, const std::string& gameId);
    Recording& beginGame(const ParsedFrame& parsed, const std::string& gameId);
    SnakeId admit(Recording& game, const ParsedSnake& snake);

    Limits m_limits;
    std::deque<Recording> m_all;
    std::unordered_map<std::string, Recording*> m_byGameId;
    std::unordered_map<std::string, Recording*> m_bySnakeId;
    Recording* m_latest = nullptr;
    std::optional<GameFacts> m_pendingFacts;
    std::optional<GameFacts> m_exportFacts;
    bool m_hasExportBegun = false;
};

} // namespace snakelab
