#pragma once

namespace snakelab {

inline constexpr auto liveArenaAddress = "https://arena.battlesnake.com/api";
/// The variable of the environment that holds a user's token for it.
inline constexpr auto tokenVariable = "BATTLESNAKE_TOKEN";

} // namespace snakelab
