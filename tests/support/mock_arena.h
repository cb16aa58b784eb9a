#pragma once

#include "core/replay/replay.h"
#include "tests/support/mock_snake.h"

#include <map>

namespace snakelab::test {

/// The live arena's routes for a user, on loopback. The user's snake is "Mine", and is the second
/// in every game.
class MockArena {
public:
    struct Game {
        QString status = "finished";
        /// The name of the first snake, which is somebody else's.
        QString rival = "Rival";
        bool isArchived = false;
        /// The status of the replies to its first requests for details.
        std::vector<int> failures;
    };
    static constexpr auto token =
        "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";
    static constexpr auto secretUrl = "https://snake.invalid/s3cret";

    explicit MockArena(std::vector<Game> games);

    static QString idOf(std::size_t game);
    const MockSnake& server() const { return m_server; }

private:
    void answer(const MockSnake::Request& request);
    QJsonObject summaryOf(std::size_t game) const;

    std::vector<Game> m_games;
    Replay m_played;
    MockSnake m_server;
};

} // namespace snakelab::test
