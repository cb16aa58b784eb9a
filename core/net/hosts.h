#pragma once

#include <QHostAddress>
#include <QUrl>

namespace snakelab {

inline bool isOnThisMachine(const QUrl& url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace snakelab
