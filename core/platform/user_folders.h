#pragma once

#include <QString>

namespace snakelab {

enum class UserFolder : std::uint8_t { Data, Settings, Cache };

/// Returns the program's own folder among the user's. The XDG variables move it on every system.
QString pathOf(UserFolder folder);

} // namespace snakelab
