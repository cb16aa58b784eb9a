#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/base/tasks.h"
#include "core/engine/engine.h"
#include "core/json/json_writer.h"
#include "core/replay/wording.h"
#include "core/review/verdict_json.h"

namespace snakelab {

namespace {

struct JudgeOptions {
    std::vector<std::string> paths;
    std::optional<Turn> turn;
    std::optional<std::string> snake;
    SearchLimits limits;
    bool json = false;
    Input input;
};

std::string verdictJson(const Replay& replay, const Origin& origin, const Position& position,
                        SnakeId id, const Verdict& verdict)
{
    JsonWriter json;
    json.beginObject()
        .field("file", origin.file)
        .field("game", origin.game)
        .field("turn", position.turn)
        .field("snake", replay.info.players[id].id);
    writeVerdict(json, replay, position, verdict);
    return json.endObject().endLine().take();
}

std::string verdictText(const Replay& replay, const Position& position, SnakeId id,
                        const Verdict& verdict)
{
    std::string text = "Turn " + std::to_string(position.turn) + ", " +
                       printable(replay.nameOf(id)) + ": " +
                       describeChance(verdict.chance).english();
    if (outcomeOf(position, replay.rules())) {
        return text + ". The game is over.\n";
    }
    text += verdict.isGuess ? ", a guess" : "";
    for (const Direction move : directions) {
        const MoveVerdict& judged = verdict.of(move);
        text += (move == directions.front() ? ". " : ", ") + std::string(directionNames(move)) +
                ' ' + describe(verdict, move).english();
        if (position.living().size() > 1 && (!judged.proof || judged.isGuessed)) {
            text += " / " + describeChance(judged.survival).english();
        }
        text += move == verdict.best ? " (best)" : "";
    }
    return text + '\n';
}

/// Returns what is printed for one turn.
Result<std::string> judgeTurn(const JudgeOptions& options, const Replay& replay,
                              const Origin& origin, const Position& position,
                              std::optional<SnakeId> only)
{
    if (auto problem = validateForEngine(replay, position)) {
        return std::move(*problem);
    }
    std::string text;
    if (!only || position.snakes[*only].isAlive()) {
        const Verdicts verdicts = *Engine(options.limits).judge(position, replay.rules());
        for (const SnakeId id : only ? SnakeIds::only(*only) : position.living()) {
            text += options.json ? verdictJson(replay, origin, position, id, *verdicts[id])
                                 : verdictText(replay, position, id, *verdicts[id]);
        }
    }
    return text;
}

/// Judges the turns a few at a time on all cores, and prints them in order.
std::optional<Problem> judgeGame(const JudgeOptions& options, const Replay& replay,
                                 const Origin& origin)
{
    const Line& line = replay.line();
    const auto snake = options.snake ? replay.findSnake(*options.snake) : SnakeId();
    const auto last = snake ? chooseTurn(line, options.turn) : snake.problem();
    if (!last) {
        return last.problem();
    }
    const auto only = options.snake ? std::optional(*snake) : std::nullopt;
    if (only && options.turn && !line.positionAt(*last).snakes[*only].isAlive()) {
        return Problem{
            Text::tr("%1 is not in the game on turn %2").arg(replay.nameOf(*only)).arg(*last)};
    }
    if (!options.json &&
        line.positionAt(options.turn.value_or(line.firstTurn())).living().size() > 1) {
        print("A move has its chance of winning / of surviving " + std::to_string(survivalTurns) +
              " turns.\n");
    }
    const int batchSize = options.limits.threads > 1 ? 1 : 32;
    for (int row = options.turn ? line.rowOf(*last) : 0; row <= line.rowOf(*last);) {
        std::vector<Position> positions;
        while (std::ssize(positions) < batchSize && row <= line.rowOf(*last)) {
            positions.push_back(line.positionAt(line.turnOf(row++)));
        }
        std::vector<Result<std::string>> texts(positions.size(), std::string());
        forEachInParallel(static_cast<int>(positions.size()), [&](int index) {
            texts[index] = judgeTurn(options, replay, origin, positions[index], only);
        });
        for (const Result<std::string>& text : texts) {
            if (!text) {
                return text.problem();
            }
            print(*text);
        }
    }
    return std::nullopt;
}

} // namespace

Command judgeCommand(CLI::App& app)
{
    const auto options = std::make_shared<JudgeOptions>();
    CLI::App* parser =
        app.add_subcommand("judge", Help::tr("Give each move a proof or a chance of winning"));
    parser->add_option("FILE", options->paths, Help::tr("Recordings, or folders of them"))
        ->required();
    parser->add_option("--turn", options->turn, Help::tr("Judge only this turn"));
    parser->add_option("--snake", options->snake, Help::tr("The id or name of the snake"));
    parser
        ->add_option(
            "--prove", options->limits.proofTurns,
            Help::tr("How many turns ahead moves are proved; by default 14, or up to 60 alone"))
        ->type_name("TURNS")
        ->check(CLI::Range(0, 100));
    addSearchOptions(*parser, options->limits);
    parser->add_flag("--json", options->json, Help::tr("Print JSON"));
    options->input.addOptions(*parser);
    const auto visit = [options](const Replay& replay, const Origin& origin, bool isOneOfSeveral) {
        if (isOneOfSeveral && !options->json) {
            print(labelOf(origin, true) + '\n');
        }
        const auto problem = judgeGame(*options, replay, origin);
        return problem ? fail(labelOf(origin, isOneOfSeveral), *problem) : ExitStatus::Success;
    };
    return {parser, Needs::Core, [options, visit] {
                return options->input.forEachGameIn(options->paths, options->snake, visit);
            }};
}

} // namespace snakelab
