#include "core/storage/game_files.h"

#include "core/platform/compression.h"
#include "core/platform/save_file.h"
#include "core/replay/edits.h"
#include "core/storage/csv.h"
#include "core/storage/level_file.h"
#include "core/storage/private_file.h"
#include "core/storage/snake_writer.h"

#include <QFileInfo>

namespace snakelab {

namespace {

bool showsSameBoard(const Position& a, const Position& b)
{
    const auto contentOf = [](const Position& position) {
        std::vector<std::vector<Cell>> lists{position.food.cells(), position.hazards.cells()};
        std::ranges::for_each(lists, std::ranges::sort);
        for (const SnakeId id : position.living()) {
            lists.push_back(position.snakes[id].body.cells());
        }
        return std::pair(lists, position.terrain.builtCells());
    };
    return contentOf(a) == contentOf(b);
}

} // namespace

Result<Games> loadGames(const FilePath& path, const ReadOptions& options, const Progress& progress)
{
    auto bytes = readFile(path, options.limits.bytes);
    return bytes ? readGamesOf(path, std::move(*bytes), options, progress) : bytes.problem();
}

Result<Games> readGamesOf(const FilePath& path, std::string bytes, const ReadOptions& options,
                          const Progress& progress)
{
    auto games = readGames(std::move(bytes), options, progress);
    const FilePath beside = privatePathOf(path);
    if (std::error_code ignored;
        games && games->isOneSnakeGame() && is_regular_file(beside.native(), ignored)) {
        Replay& replay = games->all.front();
        auto parts = readFile(beside, options.limits.bytes);
        if (const auto problem =
                parts ? addPrivateParts(replay, std::move(*parts)) : parts.problem()) {
            replay.info.notes.push_back(
                Text::tr(
                    "Some of what the snakes printed is missing, because the game’s private file could not be read: %1.")
                    .arg(problem->cause));
        }
    }
    return games;
}

StoredGame storedFormOf(const Replay& replay)
{
    return {snakeFileOf(replay), privateFileOf(replay)};
}

std::optional<Problem> saveGame(const StoredGame& game, const FilePath& path,
                                const Progress& progress)
{
    return saveFile(path, writerOf(game.snakeFile), progress,
                    [&] { return savePrivateFile(path, game.privateFile); });
}

Result<Replay> replayOf(StoredGame game, const Progress& progress)
{
    auto read = readGames(std::move(game.snakeFile), {}, progress);
    const auto problem =
        read ? addPrivateParts(read->all.front(), std::move(game.privateFile)) : read.problem();
    return problem ? *problem : Result<Replay>(std::move(read->all.front()));
}

std::vector<FilePath> recordingsIn(std::span<const FilePath> paths)
{
    return filesIn(paths, {".snake", ".json", ".jsonl", ".log", ".gz", ".zst"});
}

void removeGame(const QString& path)
{
    QFile::remove(path);
    QFile::remove(privatePathOf(path).text());
}

std::optional<GameFormat> gameFormatOf(const FilePath& path)
{
    return gameFormatNames.find(
        QFileInfo(FilePath(withoutCompressionSuffix(path.native()).string()).text())
            .suffix()
            .toStdString());
}

std::optional<Problem> saveGame(const Replay& replay, const FilePath& path, GameFormat format,
                                const Progress& progress, std::span<const Figures> extras)
{
    if (format == GameFormat::Level) {
        return saveLevel(replay, replay.line().firstTurn(), path, progress);
    }
    if (format == GameFormat::Snake) {
        return saveGame(storedFormOf(replay), path, progress);
    }
    return saveFile(
        path,
        [&](QIODevice& device) {
            std::optional<Problem> problem;
            double rows = 0;
            const Sink sink = [&](std::string_view piece) {
                if (!writeAll(device, piece)) {
                    problem = problemOf(device);
                } else if (!reportProgress(progress,
                                           std::min(1.0, rows++ / replay.line().rowCount()))) {
                    problem = Problem::cancelled();
                }
                return !problem;
            };
            format == GameFormat::Csv ? writeCsv(replay, sink, extras)
                                      : writeOutputFile(replay, sink);
            return problem;
        },
        progress);
}

std::optional<Problem> saveLevel(const Replay& replay, Turn turn, const FilePath& path,
                                 const Progress& progress)
{
    const Replay level = levelOf(replay, turn);
    if (gameFormatOf(path) == GameFormat::Snake) {
        return saveGame(storedFormOf(level), path, progress);
    }
    // A drawing cannot show everything that the editor can make, such as food under a snake.
    const std::string text =
        levelFileOf(level, QFileInfo(path.text()).completeBaseName().toStdString());
    const auto read = readLevel(text);
    if (!read) {
        return Problem{read.problem().cause};
    }
    if (!showsSameBoard(read->line().first(), level.line().first())) {
        return Problem{Text::tr(
            "a level file cannot show this position, because things lie on one another; a .snake file can")};
    }
    return saveFile(path, text, progress);
}

Text warningAboutSaved(const FilePath& path, const Limits& limits)
{
    std::error_code error;
    const auto size = std::filesystem::file_size(path.native(), error);
    if (error || size <= limits.bytes || gameFormatOf(path) == GameFormat::Csv) {
        return {};
    }
    return Text::
        tr("%1 was written, but Snakelab cannot open it again: %2. A .snake file is far smaller.")
            .arg(path.native().string())
            .arg(Problem::tooLarge(limits.bytes).cause);
}

} // namespace snakelab
