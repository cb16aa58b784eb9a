#include "core/rooms/invitation.h"

#include "core/platform/translation.h"

#include <QNetworkInterface>
#include <QRandomGenerator>

namespace snakelab {

std::string newRoomCode()
{
    constexpr std::string_view alphabet = "ABCDEFGHJKMNPQRSTUVWXYZ3479";
    std::string code(roomCodeLength, ' ');
    for (char& letter : code) {
        letter = alphabet[QRandomGenerator::system()->bounded(quint32{alphabet.size()})];
    }
    return code;
}

std::string normalRoomCode(std::string_view typed)
{
    return toQString(typed).simplified().remove(' ').toUpper().toStdString();
}

Result<Invitation> Invitation::parse(const QString& text)
{
    const QStringList words = text.simplified().split(' ');
    const QString& address = words.front();
    const bool hasScheme = address.contains("://");
    QUrl url(hasScheme ? address : "ws://" + address, QUrl::StrictMode);
    if (words.size() > 2 || !url.isValid() || url.host().isEmpty() ||
        (url.scheme() != u"ws" && url.scheme() != u"wss")) {
        return Problem{Text::tr("“%1” is not an address such as 192.168.1.5:7654")
                           .arg(text.trimmed().toStdString())};
    }
    url.setPort(url.port(hasScheme ? -1 : defaultRoomPort));
    return Invitation{url, normalRoomCode(words.value(1).toStdString())};
}

QString Invitation::address() const
{
    const bool isPlain = server.scheme() == u"ws" && server.port() >= 0 &&
                         server.path().isEmpty() && !server.hasQuery();
    return isPlain ? server.authority() : server.toString(QUrl::FullyEncoded);
}

QString Invitation::text() const
{
    return (address() + ' ' + toQString(code)).trimmed();
}

QString addressForOthers()
{
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol && address.isGlobal()) {
            return address.toString();
        }
    }
    return QHostAddress(QHostAddress::LocalHost).toString();
}

} // namespace snakelab
