#include "core/arena/tuning_reports.h"

#include "core/arena/arena_reports.h"
#include "core/json/json_writer.h"
#include "core/platform/shell.h"
#include "core/platform/translation.h"

namespace snakelab {

namespace {

std::string flagFor(const SeatSpec& seat)
{
    if (const SeatSpec::Process* process = seat.process()) {
        return " --cmd " + quotedForShell(process->folder.empty()
                                              ? process->command
                                              : commandInFolder(process->command, process->folder));
    }
    return seat.isServer() ? " --url " + quotedForShell(seat.url()) : " --bot " + seat.storedName();
}

/// Returns the flags for all in a plan that is not as `compare` has it by default.
std::string flagsFor(const ArenaPlan& plan)
{
    const Rules& rules = plan.setup.rules;
    std::string flags = plan.isLadder() ? " --ladder" : "";
    const auto add = [&flags](const char* flag, const auto& value, const auto& usual) {
        if (value != usual) {
            flags += toQString(flag).arg(value).prepend(' ').toStdString();
        }
    };
    QStringList modes;
    for (const Rules& mode : plan.modes.empty() ? std::vector{rules} : plan.modes) {
        modes << toQString(modeNames(modeOf(mode)));
    }
    QStringList twists;
    for (const Twist twist : twistNames.values()) {
        if (rules.twists.has(twist)) {
            twists << toQString(twistNames(twist));
        }
    }
    const Rules ofMode = rulesFor(modeOf(rules));
    const Grid board = mapOf(rules).info().limits.usualBoard(ofMode.grid);
    const Rules usual =
        onMap(rulesFor(modeOf(rules), rules.grid.width, rules.grid.height), mapOf(rules));
    add("-g %1", modes.join(','), "standard");
    add("-m %1", toQString(rules.map), toQString(ofMode.map));
    add("-W %1", rules.grid.width, board.width);
    add("-H %1", rules.grid.height, board.height);
    add("--foodSpawnChance %1", rules.foodSpawnChance, usual.foodSpawnChance);
    add("--minimumFood %1", rules.minimumFood, usual.minimumFood);
    add("--hazardDamagePerTurn=%1", rules.hazardDamage, usual.hazardDamage);
    add("--shrinkEveryNTurns %1", rules.shrinkEvery, usual.shrinkEvery);
    add("--goal %1", rules.goal, usual.goal);
    add("--twists %1", twists.join(','), "");
    add("-t %1", plan.setup.timeout.count(), defaultTimeout.count());
    add("--max-turns %1", plan.lastTurn, ArenaPlan().lastTurn);
    add("--nodes %1", plan.championLimits.nodes.value_or(0), 0);
    add("--think %1", plan.championLimits.time ? plan.championLimits.time->count() : 0, 0);
    add("--threads %1", plan.championLimits.threads, 1);
    add("--jobs %1", plan.jobs, 0);
    return flags + (plan.asksInTurn ? " --sequential" : "");
}

Text describeProgress(const Tuning& tuning)
{
    if (!tuning.check) {
        return Text::tr("Games: %1 of %2. The values have not been checked yet.")
            .arg(tuning.games())
            .arg(tuning.plan.games);
    }
    const Tuning::Check& check = *tuning.check;
    const Text verdict =
        check.verdict == SequentialTest::Verdict::Better
            ? Text::tr(
                  "Games: %1. In the last %2, the tuned values proved better than the first ones.")
            : Text::tr(
                  "Games: %1. The last %2 did not prove that the tuned values are better than the first ones.");
    return withDifference(Text(verdict).arg(tuning.games()).arg(check.games), check.elo,
                          check.interval);
}

} // namespace

Text describe(const Tuning& tuning)
{
    return tuning.failedAnswers == 0
               ? describeProgress(tuning)
               : Text::tr(
                     "%1 Answers that the snake failed at, which may have misled the search: %2.")
                     .arg(describeProgress(tuning))
                     .arg(tuning.failedAnswers);
}

std::vector<std::vector<Text>> valuesTable(const Tuning& tuning)
{
    std::vector<std::vector<Text>> rows{{Text::tr("Parameter"), Text::tr("First value"),
                                         Text::tr("Tuned value"), Text::tr("Range")}};
    const std::vector<double> values = tuning.bestValues();
    for (const Parameter& parameter : tuning.parameters) {
        rows.push_back({Text::verbatim(parameter.name),
                        Text::verbatim(parameter.textOf(parameter.start)),
                        Text::verbatim(parameter.textOf(values[rows.size() - 1])),
                        Text::verbatim(parameter.textOf(parameter.low) + " – " +
                                       parameter.textOf(parameter.high))});
    }
    return rows;
}

std::string confirmingCommand(const Tuning& tuning)
{
    const ArenaPlan plan = tuning.comparisonOf(tuning.bestValues(), tuning.firstValues());
    std::string command = "snakelab compare";
    for (const SnakeId id : plan.setup.players.ids()) {
        const SeatSpec& seat = plan.setup.players[id].seat;
        if (seat.wasServer()) {
            return {};
        }
        command += (indexOf(id) == 2 ? " --against" : "") + flagFor(seat);
    }
    return command + flagsFor(plan);
}

std::string tuningJson(const Tuning& tuning)
{
    JsonWriter json;
    json.beginObject().key("params").beginObject();
    const std::vector<double> values = tuning.bestValues();
    for (std::size_t index = 0; index < values.size(); ++index) {
        json.key(tuning.parameters[index].name).raw(tuning.parameters[index].textOf(values[index]));
    }
    const Tuning::Check check = tuning.check.value_or(Tuning::Check());
    json.endObject()
        .field("games", tuning.games())
        .field("failedAnswers", tuning.failedAnswers)
        .field("verdict", verdictNames(check.verdict));
    if (tuning.check) {
        json.field("elo", check.elo)
            .key("interval")
            .beginArray()
            .value(check.interval.low)
            .value(check.interval.high)
            .endArray();
    } else {
        json.field("elo", std::nullopt).field("interval", std::nullopt);
    }
    const std::string command = confirmingCommand(tuning);
    json.field("seed", digitsOf(*tuning.plan.setup.seed))
        .field("compare", command.empty() ? std::nullopt : std::optional(command));
    return json.endObject().take();
}

} // namespace snakelab
