#pragma once

#include "core/arena/arena.h"
#include "core/base/packed_text.h"
#include "core/platform/file_path.h"

namespace snakelab {

/// The recordings in a folder, counted as an arena counts its games. Snakes are told by their
/// names.
class GameFolder {
public:
    struct Entrant {
        std::string name;
        Standing standing;
        /// The games that say that this snake is the user's.
        int ownGames = 0;
    };

    /// It passes over the files that cannot be read, and fails if that leaves none.
    static Result<GameFolder> read(const FilePath& folder, const Progress& progress = {});

    /// The user's own snake comes first, and then those with the most games.
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    /// The headings, and a row for each entrant.
    std::vector<std::vector<Text>> table() const;
    /// Says how many games there are, and what could not be read.
    Text summary() const;

    const std::string& titleOf(int game) const { return m_games[game].title; }
    SnakeId snakeOf(std::size_t entrant, int game) const;
    Replayer replayerOf(int game) const;

private:
    struct Game {
        std::string title;
        PerSnake<std::string> names;
        /// The games are kept packed, since a folder may hold thousands.
        PackedText snakeFile;
        PackedText privateFile;
    };

    void add(const Replay& replay, std::string title, std::map<std::string, Entrant>& entrants);

    std::vector<Game> m_games;
    std::vector<Entrant> m_entrants;
    int m_unreadFiles = 0;
    Text m_firstProblem;
};

} // namespace snakelab
