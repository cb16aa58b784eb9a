#include "core/arena/saved_tuning.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/rules_json.h"
#include "core/platform/save_file.h"

#include <QLocale>

#include <cmath>

namespace snakelab {

namespace {

constexpr int formatVersion = 1;

std::string fileIn(const std::string& folder)
{
    return folder + "/tuning.json";
}

double readNumber(const Json& json, double low, double high)
{
    const std::optional<double> number = json.number();
    if (!number || std::isnan(*number) || *number < low || *number > high) {
        throwReadError(Text::tr("“%1” is not a number within its range").arg(json.name()));
    }
    return *number;
}

Tuning readTuning(const Json& json)
{
    if (json["version"].integer(1, maxNumber) > formatVersion) {
        throwReadError(Text::tr("it was saved by a later release of Snakelab"));
    }
    Tuning tuning{readRunPlan(json["run"], {.rules = readRules(json["rules"], {}),
                                            .timeout = std::chrono::milliseconds(
                                                json["timeout"].integer(0, maxNumber))})};
    std::vector<std::string> texts;
    json["params"].forEachItem([&texts](const Json& item) { texts.push_back(item.text()); });
    auto parameters = readParameters(texts);
    if (!parameters) {
        throwReadError(parameters.problem().cause);
    }
    tuning.parameters = std::move(*parameters);
    int gamesLeft = tuning.plan.games;
    json["steps"].forEachItem([&](const Json& item) {
        Tuning::Step step{item["games"].integer(1, gamesLeft), readNumber(item["lead"], 0, 1)};
        gamesLeft -= step.games;
        if (item["values"].size() != tuning.parameters.size()) {
            throwReadError(Text::tr("a step does not have one value for each parameter"));
        }
        item["values"].forEachItem([&](const Json& value) {
            const Parameter& parameter = tuning.parameters[step.values.size()];
            step.values.push_back(readNumber(value, parameter.low, parameter.high));
        });
        tuning.steps.push_back(std::move(step));
    });
    if (const Json check = json["check"]) {
        const auto elo = [&check](const char* key) { return readNumber(check[key], -1200, 1200); };
        tuning.check = {check["games"].integer(0, maxArenaGames),
                        check["verdict"].choice(verdictNames),
                        elo("elo"),
                        {elo("low"), elo("high")}};
    }
    return tuning;
}

} // namespace

Result<RunFolder> claimTuningFolder(const std::string& folder, const Tuning& tuning)
{
    auto lock = claimFolder(folder);
    if (!lock) {
        return lock.problem();
    }
    const auto saved = openTuning(folder);
    const bool isThisOne =
        saved && !saved->steps.empty() && saved->steps.size() <= tuning.steps.size() &&
        saved->plan.setup.seed == tuning.plan.setup.seed &&
        saved->steps.back().values == tuning.steps[saved->steps.size() - 1].values;
    const auto earlier = setFilesAside(
        folder, [isThisOne](const QString& name) { return !isThisOne && name == u"tuning.json"; });
    return earlier ? Result(RunFolder{std::move(*lock), *earlier}) : earlier.problem();
}

std::optional<Problem> saveTuning(const Tuning& tuning)
{
    JsonWriter json;
    json.beginObject().field("version", formatVersion).key("run").raw(runJson(tuning.plan));
    writeRules(json.field("timeout", tuning.plan.setup.timeout.count()).key("rules"),
               tuning.plan.setup.rules);
    json.key("params").beginArray();
    for (const Parameter& parameter : tuning.parameters) {
        json.value(parameter.text());
    }
    json.endArray().key("steps").beginArray();
    for (const Tuning::Step& step : tuning.steps) {
        json.beginObject()
            .field("games", step.games)
            .key("lead")
            .exactly(step.lead)
            .key("values")
            .beginArray();
        for (const double value : step.values) {
            json.exactly(value);
        }
        json.endArray().endObject();
    }
    json.endArray();
    if (const auto& check = tuning.check) {
        json.key("check")
            .beginObject()
            .field("games", check->games)
            .field("verdict", verdictNames(check->verdict));
        json.field("elo", check->elo)
            .field("low", check->interval.low)
            .field("high", check->interval.high)
            .endObject();
    }
    const std::string path = fileIn(tuning.plan.saveFolder);
    const auto problem = saveFile(path, json.endObject().endLine().take());
    return problem ? std::optional(Problem{Text::tr("%1: %2").arg(path).arg(problem->cause)})
                   : std::nullopt;
}

bool holdsTuning(const std::string& folder)
{
    std::error_code ignored;
    return std::filesystem::exists(FilePath(fileIn(folder)).native(), ignored);
}

Result<Tuning> tuningIn(std::string bytes)
{
    return catchReadErrors([&] {
        Tuning tuning;
        readMessage(decodeText(std::move(bytes)),
                    [&tuning](const Json& json) { tuning = readTuning(json); });
        return tuning;
    });
}

Result<Tuning> openTuning(const std::string& folder)
{
    auto bytes = holdsTuning(folder) ? readFile(fileIn(folder), Limits().bytes)
                                     : Problem{Text::tr("there is no saved tuning in it")};
    if (!bytes) {
        return bytes.problem();
    }
    auto tuning = tuningIn(std::move(*bytes));
    if (tuning) {
        tuning->plan.saveFolder = folder;
    }
    return tuning;
}

} // namespace snakelab
