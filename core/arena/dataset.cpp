#include "core/arena/dataset.h"

#include "core/base/tasks.h"
#include "core/battlesnake/export.h"
#include "core/engine/engine.h"
#include "core/json/decompress.h"
#include "core/json/read_error.h"
#include "core/platform/save_file.h"
#include "core/review/classifier.h"
#include "core/review/verdict_json.h"

#include <QFile>

#include <cmath>
#include <set>

namespace snakelab {

namespace {

/// Returns 1 for the winner, and otherwise one more than the snakes that did better. A snake that
/// is still in an unfinished game has no place.
std::optional<int> placeOf(const Replay& replay, SnakeId you)
{
    const Position& last = replay.line().last();
    const std::optional<Outcome> outcome = replay.outcome();
    if (!outcome && last.snakes[you].isAlive()) {
        return std::nullopt;
    }
    const auto rank = [&](SnakeId id) { return rankOf(id, last.snakes[id].elimination, outcome); };
    int place = 1;
    for (const SnakeId id : last.snakes.ids()) {
        place += rank(id) > rank(you) ? 1 : 0;
    }
    return place;
}

/// Training data holds requests, so it would be read as the same games a second time.
bool isTrainingData(const FilePath& path)
{
    std::error_code ignored;
    QFile file(path.text());
    if (!std::filesystem::is_regular_file(path.native(), ignored) ||
        gameFormatOf(path) == GameFormat::Snake || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    bool isCutOff = false;
    const auto start =
        catchReadErrors([&] { return decompress(file.read(1 << 17).toStdString(), {}, isCutOff); });
    return start && start->starts_with(R"({"state":{"game":)") &&
           start->find(R"(,"turnsLeft":)") != std::string::npos;
}

std::vector<FilePath> gamesIn(std::span<const FilePath> paths)
{
    std::vector<FilePath> files = recordingsIn(paths);
    std::set<std::filesystem::path> seen;
    std::erase_if(files, [&seen](const FilePath& file) {
        std::error_code ignored;
        return !seen.insert(std::filesystem::absolute(file.native(), ignored).lexically_normal())
                    .second ||
               isTrainingData(file);
    });
    return files;
}

/// Some rows of a game's line, which one thread turns into text.
struct Piece {
    const Replay* replay;
    int firstRow;
    int endRow;
    std::string text;
    int decisions = 0;

    void write(const std::optional<SearchLimits>& judging, const Progress& mayGoOn);
};

void Piece::write(const std::optional<SearchLimits>& judging, const Progress& mayGoOn)
{
    const Line& line = replay->line();
    PerSnake<std::optional<int>> places;
    for (const SnakeId id : replay->info.players.ids()) {
        places.push_back(placeOf(*replay, id));
    }
    JsonWriter json;
    Position position = line.positionAt(line.turnOf(firstRow));
    for (int row = firstRow; row < endRow; ++row) {
        line.seek(position, line.turnOf(row));
        const PerSnake<std::string> requests = sentRequestsFor(*replay, position);
        const auto verdicts = judging && !validateForEngine(*replay, position)
                                  ? Engine(*judging).judge(position, line.rules(), mayGoOn)
                                  : Problem();
        for (const SnakeId id : position.living()) {
            const Move move = choiceIn(line, position, id);
            // After a failed answer, the move was made for the snake.
            if (!move || line.reply(position.turn + 1, id).status != ReplyStatus::Answered) {
                continue;
            }
            const auto& fate = line.last().snakes[id].elimination;
            json.beginObject().key("state").raw(requests[id]).field("move", directionNames(*move));
            json.field("place", places[id])
                .field("turnsLeft", (fate ? fate->turn : line.lastTurn()) - position.turn);
            if (verdicts) {
                writeVerdict(json.key("verdict").beginObject(), *replay, position,
                             *(*verdicts)[id]);
                json.endObject();
            } else if (judging) {
                json.field("verdict", std::nullopt);
            }
            json.endObject().endLine();
            ++decisions;
        }
    }
    text = json.take();
}

class DatasetWriter {
public:
    DatasetWriter(std::span<const FilePath> files, const DatasetOptions& options,
                  const Progress& progress, QIODevice& device)
        : m_files(files), m_options(options), m_progress(progress), m_device(device)
    {
    }

    std::optional<Problem> run(DatasetSummary& summary)
    {
        std::optional<Problem> problem;
        for (std::size_t first = 0; first < m_files.size() && !problem;) {
            const std::size_t end = endOfBatch(first);
            const auto shareAt = [this](std::size_t file) {
                return static_cast<double>(file) / static_cast<double>(m_files.size());
            };
            const Progress inBatch = [&](double share) {
                return reportProgress(m_progress, std::lerp(shareAt(first), shareAt(end), share));
            };
            const auto games = read(m_files.subspan(first, end - first), summary, inBatch);
            problem = games ? write(*games, summary, inBatch) : games.problem();
            first = end;
        }
        const std::optional<Problem> ofLast = awaitWriting();
        return problem ? problem : ofLast;
    }

private:
    /// Small files are read many at a time, and a large one alone.
    std::size_t endOfBatch(std::size_t first) const
    {
        constexpr std::uintmax_t batchBytes = 1 << 20;
        std::size_t end = first;
        for (std::uintmax_t bytes = 0; end < m_files.size() && bytes < batchBytes; ++end) {
            std::error_code error;
            const std::uintmax_t size = std::filesystem::file_size(m_files[end].native(), error);
            bytes += error ? batchBytes : std::max(size, batchBytes / 64);
        }
        return end;
    }

    Result<std::vector<Replay>> read(std::span<const FilePath> files, DatasetSummary& summary,
                                     const Progress& progress) const
    {
        std::vector<Result<Games>> loaded(files.size(), Problem());
        if (!forEachInParallel(
                static_cast<int>(files.size()), [&](double) { return progress(0); },
                [&](int index, const Progress& mayGoOn) {
                    loaded[index] = loadGames(files[index], m_options.reading, mayGoOn);
                })) {
            return Problem::cancelled();
        }
        std::vector<Replay> games;
        for (std::size_t index = 0; index < files.size(); ++index) {
            if (!loaded[index]) {
                summary.unreadFiles.emplace_back(files[index], loaded[index].problem());
                continue;
            }
            for (int number = 1; Replay & replay : loaded[index]->all) {
                if (m_options.game.value_or(number) == number) {
                    constexpr std::size_t mostNotes = 20;
                    for (const Text& note : summary.notes.size() < mostNotes
                                                ? replay.info.notes
                                                : std::vector<Text>()) {
                        summary.notes.push_back(
                            Text::tr("%1: %2").arg(files[index].native().string()).arg(note));
                    }
                    // A game counts as it was played, whatever variations it has been given since.
                    replay.shownId = replay.variations.front().id;
                    games.push_back(std::move(replay));
                }
                ++number;
            }
        }
        summary.games += static_cast<int>(games.size());
        return games;
    }

    std::optional<Problem> write(std::span<const Replay> games, DatasetSummary& summary,
                                 const Progress& progress)
    {
        std::vector<Piece> pieces;
        for (const Replay& replay : games) {
            const int rows = replay.line().rowCount() - 1;
            const int size =
                m_options.judging ? 2 : std::clamp(32'768 / replay.rules().grid.area(), 1, 128);
            for (int row = 0; row < rows; row += size) {
                pieces.push_back({&replay, row, std::min(row + size, rows)});
            }
        }
        const std::size_t atOnce = 8 * static_cast<std::size_t>(coreCount());
        for (std::size_t first = 0; first < pieces.size(); first += atOnce) {
            const auto some =
                std::span(pieces).subspan(first, std::min(atOnce, pieces.size() - first));
            if (!forEachInParallel(
                    static_cast<int>(some.size()),
                    [&](double) {
                        return progress(static_cast<double>(first) /
                                        static_cast<double>(pieces.size()));
                    },
                    [&](int index, const Progress& mayGoOn) {
                        some[index].write(m_options.judging, mayGoOn);
                    })) {
                return Problem::cancelled();
            }
            std::vector<std::string> texts;
            for (Piece& piece : some) {
                summary.rows += piece.decisions;
                texts.push_back(std::move(piece.text));
            }
            if (auto problem = awaitWriting()) {
                return problem;
            }
            // These are written and compressed while the next ones are made.
            m_writing = std::async(std::launch::async, [this, texts = std::move(texts)] {
                return std::ranges::all_of(
                    texts, [this](const std::string& text) { return writeAll(m_device, text); });
            });
        }
        return std::nullopt;
    }

    std::optional<Problem> awaitWriting()
    {
        return m_writing.valid() && !m_writing.get() ? std::optional(problemOf(m_device))
                                                     : std::nullopt;
    }

    std::span<const FilePath> m_files;
    const DatasetOptions& m_options;
    const Progress& m_progress;
    QIODevice& m_device;
    std::future<bool> m_writing;
};

} // namespace

Result<DatasetSummary> writeDataset(std::span<const FilePath> paths, const FilePath& output,
                                    const DatasetOptions& options, const Progress& progress)
{
    const std::vector<FilePath> files = gamesIn(paths);
    if (files.empty()) {
        return Problem{Text::tr("there is no recording in this folder")};
    }
    const auto about = [](const FilePath& path, const Text& cause) {
        return Problem{Text::tr("%1: %2").arg(path.native().string()).arg(cause)};
    };
    if (std::ranges::any_of(files,
                            [&output](const FilePath& file) { return isSameFile(file, output); })) {
        return about(
            output,
            Text::tr("it is among the files that are read; choose a name outside their folder"));
    }
    if (gameFormatOf(output) == GameFormat::Snake) {
        return about(output,
                     Text::tr("that is the name of a game; choose one that ends in .jsonl"));
    }
    DatasetSummary summary;
    std::optional<Problem> ofInput;
    const auto problem = saveFile(
        output,
        [&](QIODevice& device) {
            auto failure = DatasetWriter(files, options, progress, device).run(summary);
            if (!failure && summary.games == 0) {
                ofInput =
                    summary.unreadFiles.empty()
                        ? Problem{Text::tr("no file has a game %1").arg(options.game.value_or(1))}
                        : about(summary.unreadFiles.front().first,
                                summary.unreadFiles.front().second.cause);
            }
            return failure ? failure : ofInput;
        },
        progress);
    if (problem) {
        return ofInput.value_or(
            problem->kind == Problem::Kind::Cancelled ? *problem : about(output, problem->cause));
    }
    return summary;
}

Text describe(const DatasetSummary& summary)
{
    return Text::tr("Rows: %1. Games: %2.").arg(summary.rows).arg(summary.games);
}

} // namespace snakelab
