#pragma once

#include "core/review/review.h"
#include "core/review/review_cache.h"

namespace snakelab {

/// These turn the engine's findings into the numbers that a `ReviewCache` keeps, and back. Chances
/// keep four decimals, and proofs lose their lines.
ReviewCache::Numbers encode(const Verdicts& verdicts);
Verdicts decodeVerdicts(const ReviewCache::Numbers& numbers, const Position& position);

ReviewCache::Numbers encode(const std::optional<Mistake>& mistake);
std::optional<Mistake> decodeDecisiveMistake(const ReviewCache::Numbers& numbers, SnakeId id);

} // namespace snakelab
