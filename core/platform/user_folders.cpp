#include "core/platform/user_folders.h"

#include <QDir>
#include <QStandardPaths>

#include <array>

namespace snakelab {

QString pathOf(UserFolder folder)
{
    constexpr std::array places{std::pair("XDG_DATA_HOME", QStandardPaths::GenericDataLocation),
                                std::pair("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation),
                                std::pair("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation)};
    const auto [variable, location] = places.at(static_cast<std::size_t>(folder));
    const QString chosen = qEnvironmentVariable(variable);
    return (QDir::isAbsolutePath(chosen) ? QDir::cleanPath(chosen)
                                         : QStandardPaths::writableLocation(location)) +
           "/snakelab";
}

} // namespace snakelab
