#include "core/storage/read.h"

#include "core/base/tasks.h"
#include "core/battlesnake/import.h"
#include "core/battlesnake/shapes.h"
#include "core/battlesnake/text_boards.h"
#include "core/json/decompress.h"
#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/maps/food.h"
#include "core/storage/foreign_levels.h"
#include "core/storage/game_in_page.h"
#include "core/storage/level_file.h"
#include "core/storage/level_text.h"
#include "core/storage/snake_reader.h"

namespace snakelab {

namespace {

/// The share of the time that goes into parsing, as against rebuilding turns.
constexpr double parsingShare = 0.8;

class GamesReader {
public:
    GamesReader(const ReadOptions& options, const Progress& progress)
        : m_options(options), m_progress(progress), m_recordings(options.limits),
          m_shapes(m_recordings, options.limits)
    {
    }

    Games read(std::string bytes)
    {
        bool isArchiveCutOff = false;
        std::string text =
            decodeText(decompress(std::move(bytes), m_options.limits, isArchiveCutOff));
        if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
            throwReadError(isArchiveCutOff ? Text::tr("the archive is cut off")
                                           : Text::tr("it is empty"));
        }
        if (auto inside = snakeFileInPage(text)) {
            // It does not count as a `.snake` file, since saving it as one would destroy the page.
            return {read(std::move(*inside)).all};
        }
        if (isForeignLevel(text)) {
            return readyToPlay(readForeignLevels(text, m_options.limits));
        }
        if (isLevelFile(text)) {
            return readyToPlay({valueOrThrow(readLevel(std::move(text), m_options.limits))});
        }
        // The scan uses the text up, and a large one with braces is no drawing.
        const std::string drawing =
            text.size() < 1 << 20 || text.find('{') == std::string::npos ? text : std::string();
        ScanReport report = scanJson(
            std::move(text), m_options.limits,
            [this](double done) { return reportProgress(m_progress, done * parsingShare); },
            [this](const Json& json, const JsonPlace& place) { visit(json, place); });
        if (m_games.all.empty() && m_recordings.all().empty()) {
            readTextBoards(drawing, m_options.limits, m_recordings);
            report = m_recordings.all().empty() ? report : ScanReport();
        }
        std::ranges::for_each(m_games.all, finishSnakeFile);
        importRecordings();
        if (m_games.all.empty()) {
            throwNoGames(report);
        }
        addNotes(report, isArchiveCutOff);
        return std::move(m_games);
    }

private:
    Games readyToPlay(std::vector<Replay> levels) const
    {
        for (Replay& level : m_options.isAsDrawn ? std::span<Replay>() : levels) {
            Position first = level.line().first();
            addMissingFood(first, level.rules(), level.info.seed);
            level.line() = Line(level.rules(), first);
        }
        return {std::move(levels)};
    }

    void visit(const Json& json, const JsonPlace& place)
    {
        m_isLog |= place.hasPrefix && !isStrict();
        if (isStrict() && (place.strayLine != 0 || place.hasPrefix)) {
            throwReadError(Text::tr("the file is damaged: this is not JSON"), place.strayLine);
        }
        if (isSnakeHeader(json)) {
            m_games.isSnakeFile = true;
            add(readSnakeHeader(json, m_options.limits));
        } else if (m_games.isSnakeFile) {
            readSnakeLine(json, m_options.limits, m_games.all.back());
        } else if (!m_shapes.visit(json) && m_otherValues++ == 0) {
            m_firstOtherLine = place.line;
        }
    }

    void add(Replay replay)
    {
        m_cells += static_cast<std::size_t>(replay.rules().grid.area());
        if (m_cells > m_options.limits.cells) {
            throwReadError(
                Text::tr("the boards of its games have more than the limit of %1 cells together")
                    .arg(m_options.limits.cells));
        }
        m_games.all.push_back(std::move(replay));
    }

    bool isStrict() const { return m_games.isSnakeFile || (m_shapes.isStrict() && !m_isLog); }

    void importRecordings()
    {
        auto& recordings = m_recordings.all();
        std::erase_if(recordings,
                      [](const Recording& recording) { return recording.players.empty(); });
        // A few games at a time are rebuilt on all cores, so that the limits are met before much
        // memory is taken.
        const auto count = static_cast<double>(recordings.size());
        std::mutex mutex;
        while (!recordings.empty()) {
            const double before = count - static_cast<double>(recordings.size());
            std::vector<Result<Replay>> games(std::min<std::size_t>(recordings.size(), 32),
                                              Problem::cancelled());
            const Progress progress = [&](double done) {
                const std::lock_guard lock(mutex);
                return reportProgress(m_progress,
                                      parsingShare + (1 - parsingShare) *
                                                         (before + (games.size() == 1 ? done : 0)) /
                                                         count);
            };
            forEachInParallel(static_cast<int>(games.size()), [&](int index) {
                games[index] = catchReadErrors(
                    [&] { return import(std::move(recordings[index]), m_options, progress); });
            });
            for (Result<Replay>& game : games) {
                add(valueOrThrow(std::move(game)));
                recordings.pop_front();
            }
        }
    }

    [[noreturn]] void throwNoGames(const ScanReport& report) const
    {
        if (!m_shapes.problem().isEmpty()) {
            throwReadError(m_shapes.problem(), m_firstOtherLine);
        }
        if (report.cutLine != 0) {
            throwReadError(Text::tr("it is cut off before its first whole turn"), report.cutLine);
        }
        if (m_otherValues == 0 && report.textLines > 0) {
            throwReadError(
                Text::tr(
                    "it is not a .snake file or a Battlesnake recording: it holds no JSON object"),
                report.firstTextLine);
        }
        throwReadError(Text::tr("its JSON holds no board with snakes"),
                       std::max<std::size_t>(m_firstOtherLine, 1));
    }

    void addNotes(const ScanReport& report, bool isArchiveCutOff)
    {
        std::vector<Text> notes;
        if (report.cutLine != 0 || isArchiveCutOff) {
            notes.push_back(
                Text::tr("The file is cut off. It was read up to its last whole turn."));
        }
        if (report.textLines > 0) {
            notes.push_back(
                Text::tr("Lines that are not JSON were skipped: %1, the first being line %2.")
                    .arg(report.textLines)
                    .arg(report.firstTextLine));
        }
        if (m_otherValues > 0) {
            notes.push_back(
                Text::tr("Entries that hold no board were skipped: %1, the first on line %2.")
                    .arg(m_otherValues)
                    .arg(m_firstOtherLine));
        }
        if (m_games.isSnakeFile &&
            (m_options.flipY || m_options.size || m_options.mode || m_options.hazardDamage)) {
            notes.push_back(Text::tr(
                "A .snake file states its own board and rules, so those given were not used."));
        }
        for (Replay& replay : m_games.all) {
            replay.info.notes.insert(replay.info.notes.end(), notes.begin(), notes.end());
        }
    }

    const ReadOptions& m_options;
    const Progress& m_progress;
    Recordings m_recordings;
    ShapeFinder m_shapes;
    Games m_games;
    bool m_isLog = false;
    std::size_t m_cells = 0;
    std::size_t m_otherValues = 0;
    std::size_t m_firstOtherLine = 0;
};

} // namespace

Result<Games> readGames(std::string bytes, const ReadOptions& options, const Progress& progress)
{
    return catchReadErrors([&] { return GamesReader(options, progress).read(std::move(bytes)); });
}

} // namespace snakelab
