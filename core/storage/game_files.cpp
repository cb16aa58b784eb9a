#include "core/storage/game_files.h"

#include "core/platform/files.h"
#include "core/storage/csv.h"
#include "core/storage/snake_writer.h"

#include <QFileInfo>

namespace snakelab {

Result<Games> loadGames(const QString& path, const ReadOptions& options, const Progress& progress)
{
    auto bytes = readFile(path, options.limits.bytes);
    return bytes ? readGames(std::move(*bytes), options, progress) : bytes.problem();
}

std::optional<GameFormat> gameFormatOf(const QString& path)
{
    return gameFormatNames.find(QFileInfo(path).suffix().toStdString());
}

std::optional<Problem> saveGame(const Replay& replay, const QString& path, GameFormat format,
                                const Progress& progress)
{
    if (format == GameFormat::Snake) {
        return saveFile(path, snakeFileOf(replay));
    }
    return saveFile(path, [&](QIODevice& device) {
        std::optional<Problem> problem;
        double rows = 0;
        const auto write = format == GameFormat::Csv ? writeCsv : writeOutputFile;
        write(replay, [&](std::string_view piece) {
            if (!writeAll(device, piece)) {
                problem = problemOf(device);
            } else if (!reportProgress(progress,
                                       std::min(1.0, rows++ / replay.line().rowCount()))) {
                problem = Problem::cancelled();
            }
            return !problem;
        });
        return problem;
    });
}

} // namespace snakelab
