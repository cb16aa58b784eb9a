#include "app/cli/puzzles.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/battlesnake/export.h"
#include "core/json/json_writer.h"
#include "core/puzzles/puzzle_finder.h"
#include "core/puzzles/puzzle_score.h"
#include "core/replay/wording.h"
#include "core/storage/game_files.h"

namespace snakelab {
namespace {

struct PuzzlesOptions {
    std::vector<std::string> paths;
    bool json = false;
    Input input;
};

void printPuzzle(const Puzzle& puzzle, bool asJson, const std::string& place = {})
{
    if (asJson) {
        print(puzzleTestJson(puzzle));
        return;
    }
    std::vector<Text> themes;
    for (const PuzzleTheme theme : puzzle.themes) {
        themes.push_back(Text::verbatim(std::string(puzzleThemeNames(theme))));
    }
    printLine((puzzle.task == Puzzle::Task::Win
                   ? Text::tr("%1: %2 wins in %3, rated %4 (%5)")
                   : Text::tr("%1: %2 escapes a loss in %3, rated %4 (%5)"))
                  .arg(place.empty() ? puzzle.id : place)
                  .arg(describe(puzzle.answer))
                  .arg(puzzle.depth)
                  .arg(puzzle.rating)
                  .arg(Text::joined(std::move(themes), ", ")));
}

ExitStatus listPuzzles(const PuzzlesOptions& options)
{
    if (options.paths.empty()) {
        for (const Puzzle& puzzle : shippedPuzzles()) {
            printPuzzle(puzzle, options.json);
        }
        return ExitStatus::Success;
    }
    std::vector<std::string> files;
    for (const FilePath& file :
         recordingsIn(std::vector<FilePath>(options.paths.begin(), options.paths.end()))) {
        files.push_back(file.native().string());
    }
    if (files.empty()) {
        return fail(options.paths.front(), {Text::tr("there is no recording in this folder")});
    }
    std::set<std::uint64_t> likenesses;
    const ExitStatus status = options.input.forEachGame(
        files, [&](const Replay& replay, const Origin& origin, bool isOneOfSeveral) {
            const std::string label = labelOf(origin, isOneOfSeveral);
            const auto found = puzzlesIn(replay);
            for (const auto& [puzzle, likeness] : *found) {
                if (likenesses.insert(likeness).second) {
                    const Replay game = *puzzle.game();
                    printPuzzle(puzzle, options.json,
                                translated(Text::tr("%1, turn %2, %3")
                                               .arg(label)
                                               .arg(game.line().lastTurn())
                                               .arg(game.nameOf(*game.info.you)))
                                    .toStdString());
                }
            }
            return ExitStatus::Success;
        });
    if (likenesses.empty() && status == ExitStatus::Success) {
        printNote(Text::tr("No position in these games makes a puzzle."));
    }
    return status;
}

void printScore(const PuzzleScore& score, int failures, bool asJson)
{
    const auto leftOut = std::ssize(shippedPuzzles()) - score.total().puzzles;
    JsonWriter json;
    json.beginObject()
        .field("name", "puzzles")
        .field("rating", score.rating())
        .field("solved", score.total().solved)
        .field("puzzles", score.total().puzzles);
    json.field("leftOut", leftOut).field("failedAnswers", failures).key("themes").beginObject();
    std::vector<std::vector<Text>> rows{{Text::tr("Theme"), Text::tr("Solved")}};
    for (const auto& [theme, count] : score.byTheme()) {
        json.key(puzzleThemeNames(theme))
            .beginObject()
            .field("solved", count.solved)
            .field("puzzles", count.puzzles)
            .endObject();
        rows.push_back({titleOf(theme), Text::tr("%1 of %2").arg(count.solved).arg(count.puzzles)});
    }
    if (asJson) {
        print(json.endObject().endObject().endLine().take());
        return;
    }
    printLine(Text::tr("Rating %1, with %2 of %3 {puzzle|puzzles} solved.")
                  .arg(score.rating())
                  .arg(score.total().solved)
                  .arg(score.total().puzzles));
    printTable(rows);
    if (failures > 0) {
        printNote(Text::tr("Failed answers, which count as wrong: %1.").arg(failures));
    }
}

} // namespace

ExitStatus takePuzzleChallenge(const QueryTarget& snake, bool asJson)
{
    std::vector<const Puzzle*> puzzles;
    std::vector<PositionTest> tests;
    for (const Puzzle& puzzle : shippedPuzzles()) {
        const Replay game = *puzzle.game();
        // A server cannot be told about portals.
        if (!snake.server.isServer() || !validateForServers(game.line().last(), game.rules())) {
            puzzles.push_back(&puzzle);
            tests.push_back({sentRequestFor(game, game.line().last(), *game.info.you),
                             {puzzle.answer},
                             game.info.timeout});
        }
    }
    const auto answers = answersTo(snake, tests, ProgressBar().reporter());
    if (!answers) {
        return fail(answers.problem());
    }
    PuzzleScore score;
    int failures = 0;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        score.add(*puzzles[index], (*answers)[index].move == puzzles[index]->answer);
        failures += (*answers)[index].move ? 0 : 1;
    }
    printScore(score, failures, asJson);
    return 2 * failures > score.total().puzzles
               ? fail(Text::tr(
                     "the snake failed most of its answers, so this says nothing about its play"))
               : ExitStatus::Success;
}

Command puzzlesCommand(CLI::App& app)
{
    const auto options = std::make_shared<PuzzlesOptions>();
    CLI::App* parser =
        app.add_subcommand("puzzles", Help::tr("List the puzzles, or find puzzles in games"));
    parser
        ->add_option("FILE", options->paths,
                     Help::tr("Recordings, or folders of them; - is standard input"))
        ->take_all();
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    options->input.addOptions(*parser);
    return {parser, Needs::Core, [options] { return listPuzzles(*options); }};
}

} // namespace snakelab
