#include "core/net/listening.h"

#include "core/platform/translation.h"

#include <QHostInfo>

namespace snakelab {

Result<int> listenAt(const std::string& address, int port,
                     const std::function<Result<int>(const QHostAddress&)>& listen)
{
    const QHostAddress literal(toQString(address));
    const QHostInfo host = literal.isNull() ? QHostInfo::fromName(toQString(address)) : QHostInfo();
    QList<QHostAddress> addresses = host.addresses();
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    const QHostAddress where = addresses.value(0, literal);
    const Result<int> bound =
        where.isNull() ? Problem{Text::verbatim(host.errorString().toStdString())} : listen(where);
    return bound ? bound
                 : Problem{Text::tr("cannot listen on %1, port %2: %3")
                               .arg(address)
                               .arg(port)
                               .arg(bound.problem().cause)};
}

} // namespace snakelab
