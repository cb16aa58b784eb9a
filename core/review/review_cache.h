#pragma once

#include "core/replay/replay.h"

#include <QString>

#include <mutex>
#include <unordered_map>

namespace snakelab {

/// Keeps what the engine has found out about one game in a file, so that the game is not judged
/// again when it is reopened. A finding is a list of numbers under a hash of what was asked.
/// Damaged findings are dropped, and if the file cannot be written they last only as long as this
/// object. Any thread may use it.
class ReviewCache {
public:
    using Numbers = std::vector<int>;

    /// This cache has no file.
    ReviewCache() = default;
    /// This one has a file in the user's cache folder, which keeps the 200 latest games.
    explicit ReviewCache(const Replay& replay);

    std::optional<Numbers> find(std::uint64_t key);
    void add(std::uint64_t key, const Numbers& numbers);

private:
    void load();

    QString m_path;
    std::mutex m_mutex;
    bool m_isLoaded = false;
    std::unordered_map<std::uint64_t, Numbers> m_findings;
};

} // namespace snakelab
