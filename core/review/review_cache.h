#pragma once

#include "core/engine/verdict.h"
#include "core/replay/replay.h"

#include <QString>

#include <mutex>
#include <unordered_map>

namespace snakelab {

/// A game is judged quickly first, so that its whole curve is there soon. Only the deep look, which
/// is the engine's usual one, names mistakes.
enum class Depth { Quick, Deep };

/// Asks the engine about the positions of one game, and keeps its verdicts in a file, so that the
/// game is not judged again when it is reopened. Damaged lines of the file are passed over, and if
/// it cannot be written the verdicts last only as long as this object. Any thread may use it.
class ReviewCache {
public:
    /// This cache has no file.
    ReviewCache() = default;
    /// This one has a file in the user's cache folder, which keeps the 200 latest games.
    explicit ReviewCache(const Replay& replay);

    /// The proofs have no lines. It fails only when it is cancelled.
    Result<Verdicts> verdictsOn(const Position& position, const Rules& rules, Depth depth,
                                const Progress& progress = {});
    std::optional<Verdicts> find(const Position& position, Depth depth);

private:
    void load();

    QString m_path;
    std::mutex m_mutex;
    bool m_isLoaded = false;
    std::unordered_map<std::string, Verdicts> m_verdicts;
};

} // namespace snakelab
