#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/base/tasks.h"
#include "core/engine/engine.h"
#include "core/json/json_writer.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

struct JudgeOptions {
    std::string file;
    std::optional<Turn> turn;
    std::optional<std::string> snake;
    SearchLimits limits;
    bool json = false;
    Input input;
};

void writeProof(JsonWriter& json, const Replay& replay, const Proof& proof)
{
    json.beginObject()
        .field("result", proofResultNames(proof.result))
        .field("in", proof.turns)
        .key("line")
        .beginArray();
    for (const Moves& moves : proof.line) {
        json.beginObject();
        for (const SnakeId id : replay.info.players.ids()) {
            if (moves[id]) {
                json.field(replay.info.players[id].id, directionNames(*moves[id]));
            }
        }
        json.endObject();
    }
    json.endArray().endObject();
}

std::string verdictJson(const Replay& replay, int game, const Position& position, SnakeId id,
                        const Verdict& verdict)
{
    JsonWriter json;
    json.beginObject()
        .field("game", game)
        .field("turn", position.turn)
        .field("snake", replay.info.players[id].id);
    json.field("chance", verdict.chance)
        .field("best", directionNames(verdict.best))
        .field("guess", verdict.isGuess);
    json.field("againstAll", position.living().size() > 2).key("moves").beginObject();
    for (const Direction move : directions) {
        json.key(directionNames(move))
            .beginObject()
            .field("chance", verdict.of(move).chance)
            .field("survival", verdict.of(move).survival)
            .field("cost", verdict.costOf(move))
            .field("threatIn", verdict.of(move).threatIn)
            .key("proof");
        if (const auto& proof = verdict.of(move).proof) {
            writeProof(json, replay, *proof);
        } else {
            json.value(std::nullopt);
        }
        json.endObject();
    }
    return json.endObject().endObject().endLine().take();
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
Result<std::string> judgeTurn(const JudgeOptions& options, const Replay& replay, int game,
                              const Position& position, std::optional<SnakeId> only)
{
    if (auto problem = validateForEngine(replay, position)) {
        return std::move(*problem);
    }
    std::string text;
    if (!only || position.snakes[*only].isAlive()) {
        const Verdicts verdicts = *Engine(options.limits).judge(position, replay.rules());
        for (const SnakeId id : only ? SnakeIds::only(*only) : position.living()) {
            text += options.json ? verdictJson(replay, game, position, id, *verdicts[id])
                                 : verdictText(replay, position, id, *verdicts[id]);
        }
    }
    return text;
}

/// Judges the turns a few at a time on all cores, and prints them in order.
std::optional<Problem> judgeGame(const JudgeOptions& options, const Replay& replay, int game)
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
            texts[index] = judgeTurn(options, replay, game, positions[index], only);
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
    parser->add_option("FILE", options->file, Help::tr("A recording; - is standard input"))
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
        const auto problem = judgeGame(*options, replay, origin.game);
        return problem ? fail(labelOf(origin, isOneOfSeveral), *problem) : ExitStatus::Success;
    };
    return {parser, Needs::Core,
            [options, visit] { return options->input.forEachGame({options->file}, visit); }};
}

} // namespace snakelab
