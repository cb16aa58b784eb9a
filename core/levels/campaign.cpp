#include "core/levels/campaign.h"

#include "core/levels/daily.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/storage/game_files.h"
#include "core/storage/level_file.h"

#include <QDir>

namespace snakelab {

namespace {

std::vector<Setup> levelsMatching(const QString& pattern)
{
    std::vector<Setup> all;
    for (const QFileInfo& file :
         QDir(":/levels").entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        all.push_back(rematchOf(*readLevel(*readFile(file.filePath(), Limits().bytes)), {}));
        all.back().rules.level.name = file.baseName().section('-', 1).toStdString();
    }
    return all;
}

/// Returns null if no level of a campaign and no maze has this name.
const Setup* builtInLevel(std::string_view name)
{
    if (name.empty()) {
        return nullptr;
    }
    for (const std::vector<Setup>* levels : {&campaign(), &mazes()}) {
        for (const Setup& level : *levels) {
            if (isSameName(level.rules.level.name, name)) {
                return &level;
            }
        }
    }
    return nullptr;
}

Text wordsOf(const LevelInfo& level, std::string LevelInfo::* part)
{
    const Setup* builtIn = builtInLevel(level.name);
    // The build hands the words of these levels to the translators' tools: see
    // `Translations.cmake`.
    return builtIn != nullptr ? Text::tr((builtIn->rules.level.*part).c_str())
                              : Text::verbatim(printable(level.*part));
}

} // namespace

const std::vector<Setup>& campaign()
{
    static const std::vector<Setup> levels = levelsMatching("[0-9]*.level");
    return levels;
}

const std::vector<Setup>& mazes()
{
    static const std::vector<Setup> levels = levelsMatching("maze?-*.level");
    return levels;
}

std::optional<int> placeInCampaign(std::string_view name)
{
    for (int place = 0; !name.empty() && place < std::ssize(campaign()); ++place) {
        if (isSameName(campaign()[place].rules.level.name, name)) {
            return place;
        }
    }
    return std::nullopt;
}

Result<Setup> findLevel(const std::string& nameOrPath)
{
    if (const Setup* level = builtInLevel(nameOrPath)) {
        return *level;
    }
    auto bytes = readFile(nameOrPath, Limits().bytes);
    if (!bytes) {
        return Problem{
            Text::tr("it is not a level of the campaign (see snakelab levels), and as a file: %1")
                .arg(bytes.problem().cause)};
    }
    if (gameFormatOf(nameOrPath) == GameFormat::Snake) {
        const auto games = readGames(std::move(*bytes));
        return games
                   ? Result(rematchOf(levelOf(games->all.front(), 0), games->all.front().info.seed))
                   : games.problem();
    }
    const auto level = readLevel(std::move(*bytes));
    return level ? Result(rematchOf(*level, level->info.seed)) : level.problem();
}

Text titleOf(const LevelInfo& level)
{
    const QDate day = dayOf(level.name);
    return day.isValid() ? Text::tr("Daily board %1").arg(day.toString(Qt::ISODate).toStdString())
                         : wordsOf(level, &LevelInfo::title);
}

Text hintOf(const LevelInfo& level)
{
    return wordsOf(level, &LevelInfo::hint);
}

} // namespace snakelab
