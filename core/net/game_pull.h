#pragma once

#include "core/base/result.h"
#include "core/battlesnake/live_arena.h"
#include "core/platform/file_path.h"

#include <QUrl>

#include <chrono>

namespace snakelab {

/// Asks for a user's latest games from the live arena.
struct PullRequest {
    FilePath folder;
    /// It goes to the server and nowhere else, and no message holds it.
    std::string token;
    QUrl server;
    /// The name or id of one of the user's snakes. If it is empty, all of them are meant.
    std::string snake;
    /// The time that each request may take.
    std::chrono::milliseconds timeout{30'000};
    /// The wait before a request that the server failed at is repeated. It doubles each time.
    std::chrono::milliseconds retryDelay{250};
};

struct PulledGames {
    int fetched = 0;
    /// The games that the folder had already.
    int known = 0;
    /// The games that have nothing to fetch, being failed, archived or not over.
    int unavailable = 0;
    /// The games that could not be fetched this time.
    int failed = 0;
    /// Says what was wrong with each of those games.
    std::vector<Text> notes;
    /// Why the rest was not tried. What has been fetched is kept.
    std::optional<Problem> problem;
};

/// Saves each finished game that the folder lacks, with the user's snake marked as `you`. It waits
/// for the server, so the window calls it from a job. It fails if the games cannot even be listed.
Result<PulledGames> pullGames(const PullRequest& request, const Progress& progress = {});

/// "New games: 12. Already there: 88."
Text describe(const PulledGames& pulled);

} // namespace snakelab
