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

Text wordsOf(const LevelInfo& level, std::string LevelInfo::* part)
{
    const auto place = placeInCampaign(level.name);
    // The build hands the words of the campaign to the translators' tools: see
    // `Translations.cmake`.
    return place ? Text::tr((campaign()[*place].rules.level.*part).c_str())
                 : Text::verbatim(printable(level.*part));
}

} // namespace

const std::vector<Setup>& campaign()
{
    static const std::vector<Setup> levels = [] {
        std::vector<Setup> all;
        for (const QFileInfo& file :
             QDir(":/levels").entryInfoList({"*.level"}, QDir::Files, QDir::Name)) {
            all.push_back(rematchOf(*readLevel(*readFile(file.filePath(), Limits().bytes)), {}));
            all.back().rules.level.name = file.baseName().section('-', 1).toStdString();
        }
        return all;
    }();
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
    if (const auto place = placeInCampaign(nameOrPath)) {
        return campaign()[*place];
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

Text twistTitle(std::string_view name)
{
    if (name == "bonus") {
        return Text::tr("Bonus");
    }
    return name == "walls" ? Text::tr("New walls") : Text::tr("Speeding up");
}

} // namespace snakelab
