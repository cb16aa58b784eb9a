#include "core/storage/game_files.h"

#include "core/platform/save_file.h"
#include "core/storage/csv.h"
#include "core/storage/snake_writer.h"

#include <QFileInfo>

namespace snakelab {

Result<Games> loadGames(const FilePath& path, const ReadOptions& options, const Progress& progress)
{
    auto bytes = readFile(path, options.limits.bytes);
    return bytes ? readGames(std::move(*bytes), options, progress) : bytes.problem();
}

std::optional<GameFormat> gameFormatOf(const FilePath& path)
{
    return gameFormatNames.find(QFileInfo(path.text()).suffix().toStdString());
}

std::optional<Problem> saveGame(const Replay& replay, const FilePath& path, GameFormat format,
                                const Progress& progress, std::span<const Figures> extras)
{
    if (format == GameFormat::Snake) {
        return saveFile(path, snakeFileOf(replay), progress);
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
