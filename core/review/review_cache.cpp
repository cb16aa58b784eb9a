#include "core/review/review_cache.h"

#include "core/json/rules_json.h"
#include "core/rules/dice.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QStandardPaths>

#include <sstream>

namespace snakelab {

namespace {

/// Raise it when the engine's findings or their encoding change.
constexpr int cacheVersion = 3;
constexpr int gamesKept = 200;

std::uint64_t checksumOf(std::uint64_t key, const ReviewCache::Numbers& numbers)
{
    for (const int number : numbers) {
        key = mix(key, static_cast<std::uint64_t>(number));
    }
    return key;
}

} // namespace

ReviewCache::ReviewCache(const Replay& replay)
{
    JsonWriter game;
    writeRules(game, replay.rules());
    game.value(cacheVersion).value(replay.info.id).value(hashOf(replay.line().first()));
    m_path =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
        "/snakelab/reviews/" +
        QCryptographicHash::hash(QByteArray::fromStdString(game.take()), QCryptographicHash::Sha1)
            .toHex();
}

std::optional<ReviewCache::Numbers> ReviewCache::find(std::uint64_t key)
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_isLoaded, true) && !m_path.isEmpty()) {
        load();
    }
    const auto found = m_findings.find(key);
    return found == m_findings.end() ? std::nullopt : std::optional(found->second);
}

void ReviewCache::add(std::uint64_t key, const Numbers& numbers)
{
    // The line break comes first, so that a line that was cut off does not spoil the next.
    std::string line = '\n' + std::to_string(key) + ' ' + std::to_string(checksumOf(key, numbers));
    for (const int number : numbers) {
        line += ' ' + std::to_string(number);
    }
    const std::scoped_lock lock(m_mutex);
    m_findings[key] = numbers;
    if (QFile file(m_path); !m_path.isEmpty() && file.open(QIODevice::Append)) {
        file.write(line.c_str());
    }
}

void ReviewCache::load()
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        QDir folder = QFileInfo(m_path).dir();
        folder.mkpath(".");
        for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(gamesKept - 1)) {
            folder.remove(old);
        }
        return;
    }
    for (const QByteArray& text : file.readAll().split('\n')) {
        std::istringstream line(text.toStdString());
        std::uint64_t key = 0;
        std::uint64_t checksum = 0;
        line >> key >> checksum;
        Numbers numbers(std::istream_iterator<int>(line), {});
        if (!numbers.empty() && checksum == checksumOf(key, numbers)) {
            m_findings[key] = std::move(numbers);
        }
    }
}

} // namespace snakelab
