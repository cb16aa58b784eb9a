#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/arena/blunder_tests.h"
#include "core/base/tasks.h"
#include "core/json/json_writer.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "core/review/defeat.h"
#include "core/review/post_mortem.h"
#include "core/review/review_work.h"
#include "core/review/routes.h"

namespace snakelab {

namespace {

void writeMistake(JsonWriter& json, const Line& line, SnakeId id, const Mistake& mistake)
{
    json.beginObject().field("turn", mistake.turn).field("kind", mistakeKindNames(mistake.kind));
    json.field("played", directionNames(mistake.played));
    json.field("better",
               mistake.better ? std::optional(directionNames(*mistake.better)) : std::nullopt);
    json.field("losesIn", mistake.losesIn).field("cost", mistake.cost);
    if (mistake.slowCause) {
        json.field("cause", slowCauseNames(*mistake.slowCause));
    }
    if (mistake.kind == Mistake::Kind::FailedAnswer) {
        json.field("status", replyStatusNames(line.reply(mistake.turn + 1, id).status));
    }
    json.endObject();
}

/// All that is found out about one snake's game.
struct Finding {
    PostMortem postMortem;
    std::optional<double> accuracy;
    std::vector<Mistake> costlyMoves;
    std::vector<Leg> legs;
};

Result<Finding> examineGame(const Replay& replay, SnakeId id, const Progress& progress)
{
    const Line& line = replay.line();
    const auto loss = lossOf(line, id);
    ReviewCache cache;
    const auto review =
        reviewOf(replay, {line.firstTurn(), loss ? loss->turn : line.lastTurn()}, cache, progress);
    auto postMortem = review ? examineDeath(replay, id, progress, &cache) : review.problem();
    if (!postMortem) {
        return postMortem.problem();
    }
    Finding finding{std::move(*postMortem), review->accuracyOf(id), review->mistakes()};
    std::erase_if(finding.costlyMoves,
                  [id](const Mistake& mistake) { return mistake.snake != id || !mistake.better; });
    auto legs = legsOf(replay, progress);
    if (!legs) {
        return legs.problem();
    }
    finding.legs = std::move(*legs);
    return finding;
}

std::string analysisText(const Replay& replay, SnakeId id, const Finding& finding)
{
    std::string text = describe(replay, id, finding.postMortem).english() + '\n';
    if (finding.accuracy) {
        text += "Accuracy " + describeChance(*finding.accuracy).english() + ".\n";
    }
    for (const Mistake& mistake : finding.costlyMoves) {
        text += mistake.isDecisive ? "" : describe(replay, mistake).english() + '\n';
    }
    text += finding.legs.empty() ? "" : describe(finding.legs).english() + ".\n";
    for (const Leg& leg : finding.legs) {
        text += leg.wasted() == 0 ? "" : describe(leg).english() + '\n';
    }
    return text;
}

std::string analysisJson(const Replay& replay, const Origin& origin, SnakeId id,
                         const Finding& finding)
{
    const PostMortem& postMortem = finding.postMortem;
    const Analysis& analysis = postMortem.analysis;
    JsonWriter json;
    json.beginObject().field("file", origin.file).field("game", origin.game);
    json.field("eliminatedTurn", analysis.eliminatedTurn)
        .field("exhaustive", analysis.isExhaustive);
    json.field("turnsSearched", analysis.turnsSearched).key("mistake");
    if (postMortem.mistake) {
        writeMistake(json, replay.line(), id, *postMortem.mistake);
    } else {
        json.value(std::nullopt);
    }
    json.field("accuracy", finding.accuracy).key("mistakes").beginArray();
    for (const Mistake& mistake : finding.costlyMoves) {
        writeMistake(json, replay.line(), id, mistake);
    }
    json.endArray().key("apples").beginArray();
    for (const Leg& leg : finding.legs) {
        json.beginObject()
            .field("from", leg.from)
            .field("to", leg.to)
            .field("wasted", leg.wasted())
            .key("better")
            .beginArray();
        for (const TurnRecord& record : leg.better) {
            json.value(directionNames(*record.moves[id]));
        }
        json.endArray().endObject();
    }
    json.endArray().key("escape");
    if (!analysis.escape) {
        return json.value(std::nullopt).endObject().endLine().take();
    }
    json.beginObject().field("turn", analysis.escape->turn).key("moves").beginArray();
    for (const TurnRecord& record : analysis.escape->turns) {
        json.value(directionNames(*record.moves[id]));
    }
    return json.endArray()
        .field("survivesTo", analysis.escape->survivesTo())
        .field("wins", analysis.escape->wins)
        .endObject()
        .endObject()
        .endLine()
        .take();
}

struct AnalyseOptions {
    std::vector<std::string> paths;
    std::string snake;
    std::string out;
    std::string testFolder;
    bool showsTable = false;
    bool json = false;
    Input input;

    GameFormat format() const { return gameFormatOf(out).value_or(GameFormat::Snake); }
};

/// Writes the tests that `--tests` asks for.
class BlunderTests {
public:
    explicit BlunderTests(std::string folder) : m_folder(std::move(folder)) {}

    void add(const Replay& replay, const std::optional<Mistake>& mistake,
             const std::string& gameName)
    {
        if (!m_folder.empty() && mistake && !m_problem) {
            const auto saved = saveBlunderTest(m_folder, replay, *mistake, gameName);
            m_count += saved && *saved ? 1 : 0;
            m_problem = saved ? std::nullopt : std::optional(saved.problem());
        }
    }

    ExitStatus report() const
    {
        if (m_problem) {
            return fail(m_folder, *m_problem);
        }
        if (!m_folder.empty()) {
            printNote(Text::tr("Blunders with a test in %1: %2.").arg(m_folder).arg(m_count));
        }
        return ExitStatus::Success;
    }

private:
    std::string m_folder;
    int m_count = 0;
    std::optional<Problem> m_problem;
};

ExitStatus analyseOneGame(const Replay& replay, const AnalyseOptions& options, const FilePath& out)
{
    const std::string& file = options.paths.front();
    const auto id = replay.findSnake(options.snake);
    const auto found = id ? examineGame(replay, *id, ProgressBar().reporter()) : id.problem();
    if (!found) {
        return fail(file, found.problem());
    }
    const std::optional<Escape>& escape = found->postMortem.analysis.escape;
    ExitStatus status = ExitStatus::Success;
    if (!options.out.empty() && escape) {
        Replay escaped = replay;
        addEscape(escaped, *escape, "Escape of " + replay.nameOf(*id));
        promote(escaped);
        status = saveAndWarn(escaped, out, options.format(), ProgressBar().reporter());
    }
    BlunderTests tests(options.testFolder);
    tests.add(replay, found->postMortem.mistake, file);
    print(options.json ? analysisJson(replay, {file, options.input.game().value_or(1)}, *id, *found)
                       : analysisText(replay, *id, *found));
    if (!options.out.empty() && !escape) {
        printNote(Text::tr("There is no escape, so %1 was not written.").arg(options.out));
    }
    return std::max(status, tests.report());
}

/// Analyses many games on all cores. It holds a few at a time, and reports them in order.
class Survey {
public:
    explicit Survey(const AnalyseOptions& options) : m_options(options), m_tests(options.testFolder)
    {
    }

    /// `loaded` holds the games of the only file, if that has been read already.
    ExitStatus run(std::span<const FilePath> files, std::optional<Games> loaded = {})
    {
        const std::size_t batchSize = std::size_t{16} * coreCount();
        std::size_t first = 0;
        for (std::size_t next = 1; next <= files.size(); ++next) {
            const FilePath& path = files[next - 1];
            add(path.native().string(),
                loaded ? std::move(*loaded)
                       : loadGames(path, m_options.input.options(),
                                   [this](double) { return !m_interruption.hasCome(); }));
            if (m_batch.size() < batchSize && next < files.size() && !m_interruption.hasCome()) {
                continue;
            }
            const auto progress = [&](double done) {
                return m_progress(
                    (static_cast<double>(first) + done * static_cast<double>(next - first)) /
                    static_cast<double>(files.size()));
            };
            if (!examineBatch(progress) || m_interruption.hasCome()) {
                m_status = fail(Problem::cancelled());
                break;
            }
            first = next;
        }
        if (m_passedOver > 0 && m_games == 0) {
            return fail(m_firstPassedOver);
        }
        if (m_passedOver > 0) {
            printNote(Text::tr("Games without that snake were passed over: %1. The first is %2")
                          .arg(m_passedOver)
                          .arg(m_firstPassedOver));
        }
        if (!m_options.json) {
            print("\n");
            printLine(Text::tr("Games: %1. Losses: %2.").arg(m_games).arg(m_defeats.size()));
            if (!m_defeats.empty()) {
                printTable(causesTable(m_defeats));
            }
        }
        return std::max(m_status, m_tests.report());
    }

private:
    struct Game {
        Replay replay;
        Origin origin;
        std::string label;
        SnakeId snake;
        Result<Finding> found = Problem::cancelled();
    };

    void add(const std::string& file, Result<Games> games)
    {
        m_bar.clear();
        if (const auto problem =
                games ? m_options.input.validateGameNumber(*games) : games.problem()) {
            m_status = fail(file, *problem);
            return;
        }
        for (int number = 1; number <= std::ssize(games->all); ++number) {
            if (m_options.input.game().value_or(number) != number) {
                continue;
            }
            Replay& replay = games->all[number - 1];
            const std::string label = labelOf({file, number}, games->all.size() > 1);
            printNotes(label, replay);
            if (const auto id = replay.findSnake(m_options.snake)) {
                m_batch.push_back({std::move(replay), {file, number}, label, *id});
            } else {
                m_firstPassedOver = m_passedOver++ == 0
                                        ? Text::tr("%1: %2").arg(label).arg(id.problem().cause)
                                        : m_firstPassedOver;
            }
        }
    }

    /// Returns false if it was cancelled.
    bool examineBatch(const Progress& progress)
    {
        const auto count = static_cast<int>(m_batch.size());
        bool isDone = true;
        if (m_options.json) {
            // The review of one game takes all cores.
            for (int index = 0; index < count && isDone; ++index) {
                Game& game = m_batch[index];
                game.found = examineGame(game.replay, game.snake, [&](double done) {
                    return progress((index + done) / count);
                });
                isDone = progress((index + 1.0) / count);
            }
        } else {
            // The table needs only the decisive mistakes.
            isDone = forEachInParallel(count, progress, [this](int index, const Progress& mayGoOn) {
                Game& game = m_batch[index];
                const auto mistake = findMistake(game.replay, game.snake, mayGoOn);
                game.found = mistake ? Result(Finding{{*mistake}}) : mistake.problem();
            });
        }
        m_bar.clear();
        for (const Game& game : std::exchange(m_batch, {})) {
            if (game.found) {
                report(game);
            } else if (game.found.problem().kind != Problem::Kind::Cancelled) {
                m_status = fail(game.label, game.found.problem());
            }
        }
        return isDone;
    }

    void report(const Game& game)
    {
        const std::optional<Mistake>& mistake = game.found->postMortem.mistake;
        ++m_games;
        m_tests.add(game.replay, mistake, game.label);
        if (m_options.json) {
            print(analysisJson(game.replay, game.origin, game.snake, *game.found));
        } else if (mistake) {
            m_defeats.push_back(defeatOf(game.replay, *mistake));
            printLine(Text::tr("%1: %2").arg(game.label).arg(describe(game.replay, *mistake)));
        }
    }

    const AnalyseOptions& m_options;
    Interruption m_interruption;
    ProgressBar m_bar;
    Progress m_progress = m_bar.reporter();
    std::vector<Game> m_batch;
    std::vector<Defeat> m_defeats;
    BlunderTests m_tests;
    int m_games = 0;
    int m_passedOver = 0;
    Text m_firstPassedOver;
    ExitStatus m_status = ExitStatus::Success;
};

ExitStatus analyseGames(const AnalyseOptions& options)
{
    const std::string& first = options.paths.front();
    const std::vector<FilePath> paths(options.paths.begin(), options.paths.end());
    std::optional<Games> loaded;
    if (isOneFile(options.paths) && !options.showsTable) {
        const FilePath out = destinationFor(first, options.out);
        auto games = options.input.load(first);
        if (!games) {
            return fail(first, games.problem());
        }
        if (games->all.size() == 1 || options.input.game()) {
            return options.input.withGameOf(
                first, *games,
                [&](const Replay& replay) { return analyseOneGame(replay, options, out); },
                {{options.out, options.format() == GameFormat::Snake}});
        }
        loaded = std::move(*games);
    }
    if (!options.out.empty()) {
        return fail(Text::tr("--output goes with one game only; --game picks one from a file"));
    }
    const std::vector<FilePath> files = recordingsIn(paths);
    return files.empty() ? fail(first, {Text::tr("there is no recording in this folder")})
                         : Survey(options).run(files, std::move(loaded));
}

} // namespace

Command analyseCommand(CLI::App& app)
{
    const auto options = std::make_shared<AnalyseOptions>();
    CLI::App* parser = app.add_subcommand(
        "analyse", Help::tr("Find where a snake lost a game, or why it loses in many"));
    parser
        ->add_option("FILE", options->paths,
                     Help::tr("Recordings, or folders of them; - is standard input"))
        ->required()
        ->take_all();
    parser->add_option("--snake", options->snake, Help::tr("The id or name of the snake"))
        ->required();
    parser->add_flag("--all", options->showsTable,
                     Help::tr("Print the table of causes even for a single game"));
    parser
        ->add_option("--tests", options->testFolder,
                     Help::tr("Write a position test for each decisive mistake into this folder"))
        ->type_name("DIR");
    parser->add_option("-o,--output", options->out,
                       Help::tr("Write the game with the escape as its main line"));
    parser->add_flag("--json", options->json, Help::tr("Print the finding as JSON"));
    options->input.addOptions(*parser);
    return {parser, Needs::Core, [options] { return analyseGames(*options); }};
}

} // namespace snakelab
