#pragma once

#include "core/base/result.h"

#include <QHostAddress>

namespace snakelab {

/// Looks up `address`, which is an IP address or a name, and lets `listen` open the port there.
/// Returns the port that it has got, or a problem that names the address.
Result<int> listenAt(const std::string& address, int port,
                     const std::function<Result<int>(const QHostAddress&)>& listen);

} // namespace snakelab
