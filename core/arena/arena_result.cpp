#include "core/arena/arena_result.h"

#include "core/arena/judged_moves.h"
#include "core/replay/wording.h"

namespace snakelab {

GameResult::GameResult(const Position& last, const Rules& rules)
    : turns(last.turn), outcome(outcomeOf(last, rules))
{
    fates.reserve(last.snakes.size());
    std::ranges::transform(last.snakes, std::back_inserter(fates), &Snake::elimination);
}

GameResult::GameResult(const Replay& replay) : GameResult(replay.line().last(), replay.rules())
{
    const Line& line = replay.line();
    costs = judgedCostsIn(replay);
    if (!line.hasLatencies()) {
        return;
    }
    for (const SnakeId id : fates.ids()) {
        Answers& own = answers.emplace_back();
        own.last = line.reply(fates[id] ? fates[id]->turn : turns, id);
        for (int row = 0; row < line.rowCount(); ++row) {
            if (const int value = line.series(Measure::Latency, id).at(row);
                value != Series::none) {
                own.latencies.push_back(value);
            }
        }
    }
    for (const Event& failure : line.failedAnswers()) {
        Answers& own = answers[failure.snake];
        ++own.failures;
        own.lastFailure = line.reply(failure.turn, failure.snake);
        own.output = own.output.empty() ? own.lastFailure.output : own.output;
    }
}

ArenaResult::ArenaResult(ArenaPlan chosen)
    : plan(std::move(chosen)), schedule(plan), standings(plan.setup.players.size()),
      ratings(standings.size()), test(plan.hypotheses, plan.rivalsInComparison()),
      m_recentAnswers(standings.size())
{
}

void ArenaResult::add(const GameResult& played)
{
    const int game = games++;
    const PerSnake<std::size_t>& seats = schedule.seatsIn(game);
    turns += played.turns - (plan.setup.start ? plan.setup.start->turn : 0);
    draws += played.outcome && played.outcome->isDraw ? 1 : 0;
    const std::optional<SnakeId> subject = schedule.subjectOf(game);
    const bool isStopped = !played.outcome && subject && played.fates[*subject];
    stopped += isStopped ? 1 : 0;
    unfinished += played.outcome || isStopped ? 0 : 1;
    std::ranges::copy(played.costs, std::back_inserter(standings[std::ranges::min(seats)].costs));
    const auto order = [&played](SnakeId a, SnakeId b) {
        return rankOf(a, played.fates[a], played.outcome) <=>
               rankOf(b, played.fates[b], played.outcome);
    };
    for (const SnakeId id : seats.ids()) {
        Standing& standing = standings[seats[id]];
        ++standing.games;
        if (const auto& fate = played.fates[id]) {
            ++standing.deaths[static_cast<std::size_t>(fate->cause)];
            Loss& loss = standing.losses.emplace_back(Loss{game, fate->turn, fate->cause});
            if (!played.answers.empty()) {
                loss.status = played.answers[id].last.status;
                loss.exitStatus = played.answers[id].last.exitStatus();
            }
        } else if (winnerOf(played.outcome) == id) {
            ++standing.wins;
        } else if (!isStopped) {
            standing.losses.push_back({game, played.turns});
        }
        for (const SnakeId other : SnakeIds::firstOf(indexOf(id))) {
            if (!isStopped || played.fates[id] || played.fates[other]) {
                ratings.add(seats[id], seats[other], order(id, other));
            }
        }
    }
    for (const SnakeId id : played.answers.ids()) {
        addAnswers(seats[id], played.answers[id]);
    }
    if (plan.format == ArenaFormat::Comparison) {
        const SnakeId candidate = subject.value_or(snakeOf(0, game));
        SequentialTest::Takings takings;
        for (const SnakeId rival : seats.ids().without(candidate)) {
            takings[seats[rival]] = halfPointsFor(order(candidate, rival));
        }
        addToTest(game, takings);
    }
}

void ArenaResult::keep(const StoredGame& game)
{
    recordings.emplace_back(qCompress(QByteArray::fromStdString(game.snakeFile)),
                            qCompress(QByteArray::fromStdString(game.privateFile)));
}

void ArenaResult::addToTest(int game, const SequentialTest::Takings& takings)
{
    if (game % 2 == 0) {
        m_firstOfPair = takings;
    } else if (standings.size() == 2) {
        test.addPair(m_firstOfPair.at(1) + takings.at(1));
    } else {
        test.addPair(m_firstOfPair, takings);
    }
}

void ArenaResult::addAnswers(std::size_t seat, const GameResult::Answers& answers)
{
    constexpr std::size_t watchedGames = 4;
    for (const int latency : answers.latencies) {
        standings[seat].latencies.add(latency);
    }
    standings[seat].failedAnswers += answers.failures;

    auto& recent = m_recentAnswers[seat];
    recent.emplace_back(answers.failures, static_cast<int>(answers.latencies.size()));
    if (recent.size() > watchedGames) {
        recent.pop_front();
    }
    int failed = 0;
    int total = 0;
    for (const auto& [failedInGame, totalInGame] : recent) {
        failed += failedInGame;
        total += totalInGame;
    }
    const bool hasSeenEnough =
        recent.size() == watchedGames ||
        (games == schedule.games() && std::ssize(recent) == standings[seat].games);
    if (plan.needsAnswers && hasSeenEnough && answers.failures > 0 && 2 * failed > total) {
        breakdown = {
            Text::tr("The run was stopped, because %1 failed %2 of its last %3 answers: it %4.")
                .arg(nameOf(seat))
                .arg(failed)
                .arg(total)
                .arg(describeInFull(answers.lastFailure)),
            0, Problem::Kind::Unreachable, answers.output};
    }
}

void ArenaResult::resume()
{
    schedule = Schedule(plan);
    breakdown.reset();
    saveProblem.reset();
    m_recentAnswers.assign(standings.size(), {});
}

std::string ArenaResult::nameOf(std::size_t seat) const
{
    return snakelab::nameOf(plan.setup.players, snakeId(seat));
}

SnakeId ArenaResult::snakeOf(std::size_t seat, int game) const
{
    const PerSnake<std::size_t>& seats = schedule.seatsIn(game);
    return snakeId(static_cast<int>(std::ranges::find(seats, seat) - seats.begin()));
}

} // namespace snakelab
