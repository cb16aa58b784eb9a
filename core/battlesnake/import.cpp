#include "core/battlesnake/import.h"

#include "core/battlesnake/frozen_snakes.h"
#include "core/battlesnake/map_recognition.h"
#include "core/maps/trails.h"
#include "core/replay/rebuild.h"

namespace snakelab {

namespace {

using Notes = std::vector<Text>;

void settleSize(GameFacts& facts, const ReadOptions& options, Notes& notes)
{
    if (facts.width && facts.height) {
        if (options.size && *options.size != BoardSize{*facts.width, *facts.height}) {
            notes.push_back(
                Text::tr("The file states a board of %1×%2, so the size given was not used.")
                    .arg(*facts.width)
                    .arg(*facts.height));
        }
        return;
    }
    if (!options.size) {
        throw ReadError{{Text::tr("it does not state the size of the board"), 0,
                         Problem::Kind::NeedsBoardSize}};
    }
    facts.width = options.size->width;
    facts.height = options.size->height;
    notes.push_back(Text::tr("The file states no board size; %1×%2 was given.")
                        .arg(*facts.width)
                        .arg(*facts.height));
}

FrameSequence takeFrames(Recording& recording)
{
    FrameSequence sequence;
    sequence.frames.reserve(recording.frames.size());
    for (auto& [turn, frame] : recording.frames) {
        sequence.frames.push_back(std::move(frame));
    }
    for (const Player& player : recording.players) {
        sequence.finalBodies.push_back(std::move(recording.finalBodies[player.id]));
    }
    return sequence;
}

void turnOver(FrameSequence& sequence, int height)
{
    const auto flip = [height](std::span<Cell> cells) {
        for (Cell& cell : cells) {
            cell = {cell.x, height - 1 - cell.y};
        }
    };
    std::ranges::for_each(sequence.finalBodies, flip);
    for (Frame& frame : sequence.frames) {
        flip(frame.food);
        flip(frame.hazards);
        std::vector<Item> items(frame.items.begin(), frame.items.end());
        for (Item& item : items) {
            flip({&item.cell, 1});
        }
        frame.items = std::move(items);
        for (FrameSnake& snake : frame.snakes) {
            flip(snake.body);
        }
    }
}

Rules settleRules(const GameFacts& facts, const FrameSequence& sequence, const ReadOptions& options,
                  const Progress& progress, Notes& notes)
{
    if (facts.exactRules && !options.mode && !options.hazardDamage &&
        facts.exactRules->grid.width == facts.width &&
        facts.exactRules->grid.height == facts.height) {
        return *facts.exactRules;
    }
    const auto mode = options.mode ? options.mode : modeNames.find(facts.mode);
    const auto damage = options.hazardDamage ? options.hazardDamage : facts.hazardDamage;
    const bool hasHazards = std::ranges::any_of(
        sequence.frames, [](const Frame& frame) { return !frame.hazards.empty(); });

    std::vector damages{damage.value_or(Rules().hazardDamage)};
    if (!damage && hasHazards) {
        std::ranges::copy(damagesSeen(sequence), std::back_inserter(damages));
    }
    const bool isRoyale = facts.mode.empty() && facts.map.empty() &&
                          closesIn(sequence, {*facts.width, *facts.height});
    const auto modes = mode ? std::vector{*mode}
                            : std::vector{isRoyale ? Mode::Royale : Mode::Standard, Mode::Wrapped,
                                          Mode::Constrictor, Mode::WrappedConstrictor};
    std::vector<Rules> candidates;
    for (const Mode candidate : modes) {
        for (const int amount : damages) {
            candidates.push_back(rulesFrom(facts, candidate));
            candidates.back().hazardDamage = amount;
        }
    }
    Rules rules = bestFit(sequence, candidates, progress);

    if (options.mode && modeNames.find(facts.mode) != options.mode) {
        notes.push_back(Text::tr("Read with the rules of %1, as asked.").arg(rules.mode));
    } else if (facts.mode.empty()) {
        notes.push_back(
            Text::tr("The file names no mode; %1 fits best and is assumed.").arg(rules.mode));
    } else if (!mode) {
        notes.push_back(
            Text::tr("The mode “%1” is unknown. It is shown as recorded and checked as %2.")
                .arg(facts.mode)
                .arg(rules.mode));
        rules.mode = facts.mode;
    }
    if (options.hazardDamage && options.hazardDamage != facts.hazardDamage) {
        notes.push_back(
            Text::tr("Read with a hazard damage of %1, as asked.").arg(rules.hazardDamage));
    } else if (!damage && hasHazards) {
        notes.push_back(Text::tr("The file names no hazard damage; %1 fits best and is assumed.")
                            .arg(rules.hazardDamage));
    }
    return rules;
}

void noteDisorder(const Recording& recording, const Line& line, Notes& notes)
{
    if (recording.isSplitOff) {
        notes.push_back(Text::tr(
            "An earlier game in the file has the same ids but other boards, so this one is kept apart."));
    }
    if (recording.lacksTurns) {
        notes.push_back(Text::tr("Boards without a turn number were numbered in order."));
    }
    if (recording.lacksIds) {
        notes.push_back(
            Text::tr("Snakes without an id of their own were told apart by where they are."));
    }
    if (recording.lacksHealth) {
        notes.push_back(Text::tr("Where health is missing, 100 is assumed."));
    }
    if (recording.doubledTurns > 0) {
        notes.push_back(
            Text::tr("Repeats of a turn were skipped: %1.").arg(recording.doubledTurns));
    }
    if (recording.wasOutOfOrder) {
        notes.push_back(Text::tr("The turns were out of order and have been sorted."));
    }
    std::vector<Text> ranges;
    for (const auto& [first, last] : line.gaps()) {
        if (ranges.size() == 8) {
            ranges.push_back(Text::verbatim("…"));
            break;
        }
        ranges.push_back(Text::verbatim(std::to_string(first) +
                                        (first == last ? "" : "–" + std::to_string(last))));
    }
    if (!ranges.empty()) {
        notes.push_back(Text::tr("Missing turns: %1.").arg(Text::joined(std::move(ranges), ", ")));
    }
    if (recording.facts.width && !recording.facts.status.empty() &&
        recording.facts.status != "complete" && recording.facts.status != "finished" &&
        !outcomeOf(line.last(), line.rules())) {
        notes.push_back(Text::tr("The game was not finished when it was recorded."));
    }
}

/// Older engines omit the last turn and never set `isDraw`, so neither source is always right.
void settleOutcome(const Recording& recording, Replay& replay)
{
    if (!recording.result) {
        return;
    }
    const auto shown = outcomeOf(replay.line().last(), replay.rules());
    const Outcome stated{recording.find(recording.result->winnerId), recording.result->isDraw};
    const bool statesSomething = stated.winner || stated.isDraw;
    if (shown != stated && (statesSomething || (shown && shown->winner))) {
        replay.info.statedOutcome = stated;
    }
    if (!stated.winner && !recording.result->winnerId.empty()) {
        replay.info.notes.push_back(Text::tr("The file names a winner that is not in the game."));
    } else if (!shown) {
        replay.info.notes.push_back(statesSomething
                                        ? Text::tr("The file leaves out the game’s last turn.")
                                        : Text::tr("The recording stops before the game’s end."));
    } else if (replay.info.statedOutcome) {
        replay.info.notes.push_back(
            Text::tr("The result that the file states is not what its last turn shows."));
    }
}

} // namespace

Text upsideDownNote()
{
    return Text::tr(
        "It looks like the API of 2019, in which y points down. If the board is upside down, read it with --flip-y.");
}

Replay importRequest(const Json& request, const ReadOptions& options)
{
    const bool isFrom2018 = request["snakes"]["data"].isArray();
    if (!request["board"].hasKey("snakes") && !isFrom2018) {
        throwReadError(Text::tr("the request has no board with snakes"));
    }
    Recordings recordings(options.limits);
    recordings.add(isFrom2018 ? readEngineFrame(request, options.limits)
                              : readRequest(request, options.limits));
    if (recordings.all().front().players.empty()) {
        throwReadError(Text::tr("the request has no board with snakes"));
    }
    return import(std::move(recordings.all().front()), options, {});
}

Replay import(Recording recording, const ReadOptions& options, const Progress& progress)
{
    Notes notes;
    settleSize(recording.facts, options, notes);
    FrameSequence sequence = takeFrames(recording);
    if (options.flipY != recording.isFrom2018) {
        turnOver(sequence, *recording.facts.height);
        notes.push_back(
            options.flipY
                ? Text::tr("Turned upside down, as asked.")
                : Text::tr("In the API of 2018 y points down, so the board was turned over."));
    } else if (recording.mayBeFrom2019 && !options.flipY) {
        notes.push_back(upsideDownNote());
    }
    const auto you =
        recording.youIds.size() == 1 ? recording.find(*recording.youIds.begin()) : std::nullopt;
    const bool isFromArena =
        removeFrozenSnakes(sequence, {*recording.facts.width, *recording.facts.height},
                           recording.facts.isFromArena, you);
    if (recording.facts.map.empty() &&
        showsTrails(sequence, {*recording.facts.width, *recording.facts.height})) {
        recording.facts.map = snailMapName;
        notes.push_back(
            Text::tr("The file names no map, and its hazards are the trails of Snail Mode."));
    }
    const Rules rules = settleRules(recording.facts, sequence, options, progress, notes);
    // Not inside the braces below: GCC 12 destroys a nested aggregate twice if a later part throws.
    Line line = valueOrThrow(rebuildLine(sequence, rules, progress));
    Replay replay{
        {.id = recording.facts.id, .players = recording.players, .notes = std::move(notes)},
        std::move(line)};
    replay.info.you = you;
    replay.info.dialect =
        isFromArena || recording.facts.isServedByArena ? Dialect::Arena : Dialect::Engine;
    replay.info.seed = Seed{hashOf(replay.line().first())};
    if (recording.facts.timeout > 0) {
        replay.info.timeout = std::chrono::milliseconds(*recording.facts.timeout);
    }
    noteDisorder(recording, replay.line(), replay.info.notes);
    settleOutcome(recording, replay);
    return replay;
}

} // namespace snakelab
