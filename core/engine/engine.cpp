#include "core/engine/engine.h"

#include "core/bots/bot.h"
#include "core/engine/judgement.h"
#include "core/engine/network.h"
#include "core/engine/search.h"
#include "core/engine/stepped_search.h"
#include "core/engine/transposition_table.h"
#include "core/replay/wording.h"
#include "core/rules/twisted_turn.h"

namespace snakelab {

namespace {

/// Raise it whenever a change of the code changes verdicts.
constexpr int engineVersion = 5;

} // namespace

Engine::Engine(const SearchLimits& limits, const Weights& weights)
    : m_limits(limits), m_weights(weights), m_table(std::make_unique<TranspositionTable>())
{
}

Engine::~Engine() = default;

SearchResult Engine::bestMove(const Position& position, const Rules& rules, SnakeId you,
                              Move planned)
{
    if (m_rules != rules) {
        m_rules = rules;
        m_table->clear();
    }
    const SearchTask task{position, rules, you, m_limits, m_weights, *m_table, {}, planned};
    return twistsChangeTurns(position, rules) ? findBestMoveByStep(task) : findBestMove(task);
}

Result<Verdicts> Engine::judge(const Position& position, const Rules& rules,
                               const Progress& progress)
{
    const SnakeIds living = position.living();
    Verdicts verdicts(position.snakes.size());
    if (const auto outcome = outcomeOf(position, rules)) {
        for (const SnakeId id : living) {
            Verdict& verdict = verdicts[id].emplace(
                Verdict{outcome->winner == id ? 1.0 : 0.0, position.snakes[id].heading});
            verdict.moves.fill({verdict.chance, verdict.chance});
        }
        return verdicts;
    }
    m_rules = rules;
    verdicts =
        judgePosition({position, rules, living.front(), m_limits, m_weights, *m_table, progress});
    return reportProgress(progress, 0) ? Result(std::move(verdicts)) : Problem::cancelled();
}

std::uint64_t Engine::signature() const
{
    std::uint64_t hash = engineVersion;
    const auto add = [&hash](const auto& layer) {
        for (const std::int16_t weight : layer.weights) {
            hash = mix(hash, static_cast<std::uint16_t>(weight));
        }
        for (const std::int16_t bias : layer.biases) {
            hash = mix(hash, static_cast<std::uint16_t>(bias));
        }
    };
    for (const Network* network : {&m_weights.duel, &m_weights.crowd}) {
        add(network->first);
        add(network->second);
        add(network->last);
    }
    return hash;
}

int usualProofTurns(const Position& position, const Rules& rules)
{
    // Alone, a trap can close long before the end. Without new food, though, hunger would end every
    // long look ahead.
    constexpr int alone = 60;
    if (position.living().size() != 1) {
        return proofTurnsWithRivals;
    }
    return rules.hasHealth ? std::clamp(position.snakes[position.living().front()].health - 1,
                                        proofTurnsWithRivals, alone)
                           : alone;
}

std::optional<Problem> validateForEngine(const Replay& replay, const Position& position)
{
    if (const auto violation = validateForBots(position, replay.rules())) {
        return Problem{Text::tr("turn %1 is broken, so it cannot be searched (%2)")
                           .arg(position.turn)
                           .arg(describe(replay, *violation))};
    }
    return std::nullopt;
}

} // namespace snakelab
