#include "core/puzzles/puzzle_progress.h"

#include "core/json/json.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/platform/files.h"
#include "core/platform/save_file.h"

#include <QFile>
#include <QFileInfo>

#include <numeric>

namespace snakelab {
namespace {

constexpr std::string_view progressFormatName = "snakelab-puzzles";
constexpr int progressVersion = 1;
constexpr Names<PuzzleResult::Kind, 3> resultKindNames{{"solved", "missed", "hinted"}};

JsonWriter progressLine()
{
    JsonWriter json;
    json.beginObject().field("format", progressFormatName).field("version", progressVersion);
    return json;
}

} // namespace

void PuzzleProgress::catchUp()
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_readBytes)) {
        return;
    }
    // A line without its end is still being written.
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        m_readBytes += line.size();
        if (line.size() > 2) {
            tryReadMessage(line.toStdString(), [this](const Json& json) { take(json); });
        }
    }
}

void PuzzleProgress::take(const Json& json)
{
    if (json["format"].view() != progressFormatName ||
        json["version"].integer(1, maxNumber) > progressVersion) {
        return;
    }
    if (json["game"]) {
        if (json["puzzle"] &&
            std::ranges::count(m_mistakes, json["puzzle"]["id"].view(), &Puzzle::id) == 0) {
            m_mistakes.push_back(readPuzzle(json["puzzle"]));
        }
        m_games.insert(QString::fromStdString(json["game"].text()));
        return;
    }
    const PuzzleResult result{
        json["id"].text(),
        json["way"].choice(puzzleWayNames),
        json["result"].choice(resultKindNames),
        json["rating"].integer(0, 10'000),
        json["streak"].optionalInteger(0, maxNumber).value_or(0),
        QDateTime::fromString(QString::fromStdString(json["time"].text()), Qt::ISODate)};
    // Only a puzzle that the player has never seen says something about them.
    if (result.way == PuzzleWay::Rated && result.kind != PuzzleResult::Kind::Hinted &&
        !m_results.contains(result.id)) {
        // The puzzles' ratings are estimates, so they get a deviation too.
        m_glicko = m_glicko.after(
            std::array{Glicko::Meeting{static_cast<double>(result.rating), 150,
                                       result.kind == PuzzleResult::Kind::Solved ? 1.0 : 0.0}});
        m_glicko.rating = std::max(m_glicko.rating, 100.0);
        m_ratings.push_back(m_glicko.rating);
    }
    m_bestStreak = std::max(m_bestStreak, result.streak);
    m_results[result.id].push_back(result);
}

std::optional<Problem> PuzzleProgress::append(const std::string& line)
{
    std::optional<Problem> problem = makeFolder(QFileInfo(m_path).path());
    if (!problem) {
        // The line break in front keeps a line that was cut off from spoiling this one.
        problem = appendToFile(m_path, '\n' + line + '\n');
    }
    catchUp();
    if (problem) {
        // It still counts until the program ends.
        tryReadMessage(line, [this](const Json& json) { take(json); });
    }
    return problem;
}

std::optional<Problem> PuzzleProgress::add(const PuzzleResult& result)
{
    JsonWriter json = progressLine();
    json.field("time", result.time.toUTC().toString(Qt::ISODate).toStdString())
        .field("id", result.id);
    json.field("way", puzzleWayNames(result.way))
        .field("result", resultKindNames(result.kind))
        .field("rating", result.rating);
    if (result.way == PuzzleWay::Streak) {
        json.field("streak", result.streak);
    }
    return append(json.endObject().take());
}

std::optional<Problem> PuzzleProgress::addGame(const QString& name,
                                               const std::optional<Puzzle>& blunder)
{
    JsonWriter json = progressLine();
    json.field("game", name.toStdString());
    if (blunder) {
        writePuzzle(json.key("puzzle"), *blunder);
    }
    return append(json.endObject().take());
}

const PuzzleResult* PuzzleProgress::resultOf(const std::string& id, PuzzleWay way) const
{
    const auto results = m_results.find(id);
    if (results == m_results.end()) {
        return nullptr;
    }
    const auto latest =
        std::find_if(results->second.rbegin(), results->second.rend(),
                     [way](const PuzzleResult& result) { return result.way == way; });
    return latest == results->second.rend() ? nullptr : &*latest;
}

const Puzzle& PuzzleProgress::pick(int rating, std::optional<PuzzleTheme> theme, Dice dice,
                                   const std::string& except) const
{
    const Puzzle* best = &shippedPuzzles().front();
    int least = INT_MAX;
    for (const Puzzle& puzzle : shippedPuzzles()) {
        // A puzzle that has been seen is as bad as one that is far off.
        const auto seen = m_results.find(puzzle.id);
        const int times = seen == m_results.end() ? 0 : static_cast<int>(seen->second.size());
        const int distance = std::abs(puzzle.rating - rating) + dice.below(150) + 600 * times;
        if ((!theme || puzzle.themes.contains(*theme)) && puzzle.id != except && distance < least) {
            least = distance;
            best = &puzzle;
        }
    }
    return *best;
}

std::vector<std::pair<QDateTime, const Puzzle*>> PuzzleProgress::openMistakes() const
{
    std::vector<std::pair<QDateTime, const Puzzle*>> open;
    for (const Puzzle& puzzle : m_mistakes) {
        const PuzzleResult* latest = resultOf(puzzle.id, PuzzleWay::Mistakes);
        if (latest == nullptr) {
            open.emplace_back(QDateTime::fromSecsSinceEpoch(0), &puzzle);
        } else if (latest->kind != PuzzleResult::Kind::Solved) {
            // It comes back after one day, and then after two, four and so on, up to 32.
            const auto misses = std::ranges::count(m_results.at(puzzle.id), PuzzleWay::Mistakes,
                                                   &PuzzleResult::way);
            open.emplace_back(latest->time.toLocalTime()
                                  .date()
                                  .addDays(1 << std::min<std::ptrdiff_t>(misses - 1, 5))
                                  .startOfDay(),
                              &puzzle);
        }
    }
    std::ranges::stable_sort(open, {},
                             [](const auto& entry) { return entry.first.toSecsSinceEpoch(); });
    return open;
}

const Puzzle& puzzleOfTheDay(QDate day)
{
    // The days go through the middling puzzles in a shuffled order, so none comes twice in a year.
    const std::vector<Puzzle>& all = shippedPuzzles();
    std::vector<std::size_t> order(all.size() / 2);
    std::iota(order.begin(), order.end(), all.size() / 4);
    Dice({}, 0, Dice::Purpose::Start).shuffle(order);
    return all[order[static_cast<std::size_t>(day.toJulianDay()) % order.size()]];
}

int ratingInStreak(int solved)
{
    return 450 + 60 * solved;
}

} // namespace snakelab
