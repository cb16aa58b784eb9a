#include "core/storage/library.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/platform/user_folders.h"
#include "core/storage/game_files.h"
#include "core/storage/private_file.h"

#include <QDir>
#include <QRandomGenerator>

namespace snakelab {

namespace {

/// A file that is missing or damaged is passed over.
void readObject(const QString& path, const std::function<void(const Json&)>& visit)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        std::ignore = catchReadErrors([&] {
            readMessage(decodeText(file.readAll().toStdString()), visit);
            return true;
        });
    }
}

void makeFolderFor(const QString& path)
{
    QFileInfo(path).dir().mkpath(QStringLiteral("."));
}

/// Changes whenever the file does. The first number goes up when summaries are worked out
/// differently.
QString stampOf(const QFileInfo& file)
{
    return QStringLiteral("3 %1 %2")
        .arg(file.size())
        .arg(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch());
}

} // namespace

Library::Library() : Library(pathOf(UserFolder::Data), pathOf(UserFolder::Cache)) {}

Library::Library(QString dataFolder, QString cacheFolder)
    : m_dataFolder(std::move(dataFolder)), m_cacheFolder(std::move(cacheFolder))
{
}

QString Library::replayFolder() const
{
    return m_dataFolder + "/replays";
}

QString Library::labelPath(const QString& replayPath) const
{
    return m_dataFolder + "/labels/" + QFileInfo(replayPath).fileName() + ".json";
}

QString Library::summaryPath(const QString& replayPath) const
{
    return m_cacheFolder + "/summaries/" + QFileInfo(replayPath).fileName() + ".json";
}

QString Library::newReplayPath(const Replay& replay) const
{
    // A rematch of a stranger's file carries that file's name for the mode.
    const auto mode = modeNames.find(replay.rules().mode);
    return QStringLiteral("%1/%2-%3-%4.snake")
        .arg(replayFolder(), QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss"),
             toQString(mode ? modeNames(*mode) : "game"),
             QString::number(QRandomGenerator::system()->generate(), 16));
}

Result<std::vector<LibraryEntry>> Library::list(const Progress& progress) const
{
    const QDir folder(replayFolder());
    const QStringList names =
        folder.entryList({QStringLiteral("*.snake")}, QDir::Files, QDir::NoSort);
    std::vector<LibraryEntry> entries;
    for (const QString& name : names) {
        if (!reportProgress(progress, static_cast<double>(entries.size()) /
                                          static_cast<double>(names.size()))) {
            return Problem::cancelled();
        }
        entries.push_back(entryFor(folder.filePath(name)));
    }
    std::ranges::sort(entries, [](const LibraryEntry& a, const LibraryEntry& b) {
        return std::tie(a.summary.date, a.modified, a.path) >
               std::tie(b.summary.date, b.modified, b.path);
    });
    return entries;
}

LibraryEntry Library::entryFor(const QString& path) const
{
    const QFileInfo file(path);
    const QString stamp = stampOf(file);
    LibraryEntry entry{.path = path, .label = readLabel(path), .modified = file.lastModified()};
    std::optional<GameSummary> cached;
    readObject(summaryPath(path), [&](const Json& json) {
        if (toQString(json["stamp"].view()) == stamp) {
            cached = summaryFromJson(json);
        }
    });
    if (cached) {
        entry.summary = std::move(*cached);
        return entry;
    }
    const auto games = loadGames(path);
    if (games) {
        entry.summary = summarise(games->all.front());
    } else {
        entry.problem = describe(file.fileName(), games.problem());
    }
    if (!entry.summary.date.isValid()) {
        entry.summary.date = file.lastModified().toUTC();
    }
    if (games) {
        JsonWriter json;
        writeSummary(json.beginObject().field("stamp", stamp.toStdString()), entry.summary);
        // A cache needs no care: what is missing or torn is made again.
        makeFolderFor(summaryPath(path));
        if (QFile cache(summaryPath(path)); cache.open(QIODevice::WriteOnly)) {
            writeAll(cache, json.endObject().take());
        }
    }
    return entry;
}

Label Library::readLabel(const QString& replayPath) const
{
    Label label;
    readObject(labelPath(replayPath), [&label](const Json& json) {
        label = {toQString(json["title"].view()), json["favourite"].isTrue()};
    });
    return label;
}

Result<Label> Library::relabel(const QString& path, const std::function<void(Label&)>& change) const
{
    Label label = readLabel(path);
    change(label);
    makeFolderFor(labelPath(path));
    JsonWriter json;
    json.beginObject()
        .field("favourite", label.isFavourite)
        .field("title", label.title.toStdString());
    if (auto problem = saveFile(labelPath(path), json.endObject().take())) {
        return *problem;
    }
    return label;
}

std::optional<Problem> Library::moveToTrash(const QString& path) const
{
    // The label stays, for the day when the game is taken out of the trash again.
    for (const QString& name : {path, privatePathOf(path).text()}) {
        if (QFile file(name); file.exists() && !file.moveToTrash()) {
            return problemOf(file);
        }
    }
    QFile::remove(summaryPath(path));
    return std::nullopt;
}

std::vector<LibraryEntry> highScores(std::span<const LibraryEntry> entries, const ScoreTable& table)
{
    std::vector<LibraryEntry> best;
    std::ranges::copy_if(entries, std::back_inserter(best), [&](const LibraryEntry& entry) {
        return !entry.isSample && entry.summary.countsForHighScore() &&
               entry.summary.table == table;
    });
    std::ranges::stable_sort(best, {}, [](const LibraryEntry& entry) {
        return std::pair(entry.summary.rank(), entry.summary.date);
    });
    return best;
}

} // namespace snakelab
