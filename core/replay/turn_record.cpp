#include "core/replay/turn_record.h"

#include <charconv>

namespace snakelab {

namespace {

constexpr std::string_view exitWords = "ended with status ";

} // namespace

std::optional<int> Reply::exitStatus() const
{
    int code = 0;
    const bool hasEnded =
        detail.starts_with(exitWords) &&
        std::from_chars(detail.data() + exitWords.size(), detail.data() + detail.size(), code).ec ==
            std::errc();
    return hasEnded ? std::optional(code) : std::nullopt;
}

void Reply::setExitStatus(int code)
{
    status = ReplyStatus::Refused;
    detail = std::string(exitWords) + std::to_string(code);
}

StepResult play(Position& position, const Rules& rules, const TurnRecord& record,
                const StageObserver& observer)
{
    StepResult result;
    if (!record.correction || record.correction->reason != Correction::Reason::Gap) {
        result = step(position, rules, record.moves, observer);
        apply(position, record.spawns);
    }
    if (record.correction) {
        position = restored(record.correction->position, rules.grid);
    }
    for (const SnakeId id : record.guessed) {
        if (auto& elimination = position.snakes[id].elimination) {
            elimination->certain = false;
        }
    }
    if (observer) {
        observer(Stage::Spawn, position);
    }
    return result;
}

} // namespace snakelab
