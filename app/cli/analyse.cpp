#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/engine/post_mortem.h"
#include "core/json/json_writer.h"
#include "core/platform/translation.h"
#include "core/replay/variations.h"

namespace snakelab {

namespace {

void writeMistake(JsonWriter& json, const Line& line, SnakeId id, const Mistake& mistake)
{
    json.beginObject().field("turn", mistake.turn).field("kind", mistakeKindNames(mistake.kind));
    json.field("played", directionNames(mistake.played));
    json.field("better",
               mistake.better ? std::optional(directionNames(*mistake.better)) : std::nullopt);
    json.field("losesIn", mistake.losesIn);
    if (mistake.slowCause) {
        json.field("cause", slowCauseNames(*mistake.slowCause));
    }
    if (mistake.kind == Mistake::Kind::FailedAnswer) {
        json.field("status", replyStatusNames(line.reply(mistake.turn + 1, id).status));
    }
    json.endObject();
}

std::string analysisJson(const Replay& replay, SnakeId id, const PostMortem& postMortem)
{
    const Analysis& analysis = postMortem.analysis;
    JsonWriter json;
    json.beginObject()
        .field("eliminatedTurn", analysis.eliminatedTurn)
        .field("exhaustive", analysis.isExhaustive);
    json.field("turnsSearched", analysis.turnsSearched).key("mistake");
    if (postMortem.mistake) {
        writeMistake(json, replay.line(), id, *postMortem.mistake);
    } else {
        json.value(std::nullopt);
    }
    json.key("escape");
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

} // namespace

Command analyseCommand(CLI::App& app)
{
    struct Options {
        std::string file;
        std::string snake;
        std::string out;
        bool json = false;
        Input input;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* parser = app.add_subcommand("analyse", Help::tr("Find where a snake lost the game"));
    parser->add_option("FILE", options->file, Help::tr("A recording; - is standard input"))
        ->required();
    parser->add_option("--snake", options->snake, Help::tr("The id or name of the snake"))
        ->required();
    parser->add_option("-o,--output", options->out,
                       Help::tr("Write the game with the escape as its main line"));
    parser->add_flag("--json", options->json, Help::tr("Print the finding as JSON"));
    options->input.addOptions(*parser);

    const auto format = [options] {
        return gameFormatOf(options->out).value_or(GameFormat::Snake);
    };
    const auto analyse = [options, format](const Replay& replay) {
        const auto id = replay.findSnake(options->snake);
        const auto found = id ? examineDeath(replay, *id, ProgressBar().reporter()) : id.problem();
        if (!found) {
            return fail(options->file, found.problem());
        }
        ExitStatus status = ExitStatus::Success;
        if (!options->out.empty() && found->analysis.escape) {
            Replay escaped = replay;
            addEscape(escaped, *found->analysis.escape, "Escape of " + replay.nameOf(*id));
            promote(escaped);
            status = reportSaved(
                options->out, saveGame(escaped, options->out, format(), ProgressBar().reporter()));
        }
        print(options->json ? analysisJson(replay, *id, *found)
                            : describe(replay, *id, *found).english() + '\n');
        if (!options->out.empty() && !found->analysis.escape) {
            printNote(Text::tr("There is no escape, so %1 was not written.").arg(options->out));
        }
        return status;
    };
    return {parser, Needs::Core, [options, analyse, format] {
                return options->input.withGame(options->file, analyse,
                                               {{options->out, format() == GameFormat::Snake}});
            }};
}

} // namespace snakelab
