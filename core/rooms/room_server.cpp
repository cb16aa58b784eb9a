#include "core/rooms/room_server.h"

#include "core/net/listening.h"
#include "core/platform/translation.h"
#include "core/rooms/invitation.h"
#include "core/storage/level_file.h"

#include <QNetworkProxy>

namespace snakelab {

namespace {

using host::Reason;

/// Connections beyond the limit that still get an answer, which says that the server is full.
constexpr std::size_t spareConnections = 32;

} // namespace

RoomServer::RoomServer(const RoomLimits& limits)
    : m_limits(limits), m_upgrader("Snakelab", QWebSocketServer::NonSecureMode)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024);
    connect(&m_listener, &QTcpServer::newConnection, this, &RoomServer::takeSockets);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &RoomServer::takeLinks);
    connect(&m_sweeper, &QTimer::timeout, this, &RoomServer::sweep);
    m_sweeper.start(std::min(m_limits.grace, RoomLimits::Duration(1000)));
}

RoomServer::~RoomServer()
{
    for (const auto& [link, peer] : m_peers) {
        link->disconnect(this);
        dismiss(*link, Reason::Closed);
        delete link;
    }
}

Result<int> RoomServer::listen(const std::string& address, int port)
{
    return listenAt(address, port, [&](const QHostAddress& where) -> Result<int> {
        if (!m_listener.listen(where, static_cast<quint16>(port))) {
            return Problem{Text::verbatim(m_listener.errorString().toStdString())};
        }
        return m_listener.serverPort();
    });
}

void RoomServer::takeSockets()
{
    std::erase_if(m_arrivals, [](const auto& arrival) { return arrival.second.isNull(); });
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (m_arrivals.size() + m_peers.size() >=
            static_cast<std::size_t>(m_limits.connections) + spareConnections) {
            delete socket;
            continue;
        }
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        // Or the system would hold megabytes for a guest who has stopped reading.
        socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 32 << 10);
        const std::pair key(socket->peerAddress().toString(), int{socket->peerPort()});
        m_arrivals[key] = socket;
        QTimer::singleShot(m_limits.greeting, socket, [this, key, socket] {
            if (m_arrivals.erase(key) > 0) {
                socket->deleteLater();
            }
        });
        meter(socket);
        m_upgrader.handleConnection(socket);
    }
}

/// Pings and empty frames are no messages, so bytes have a limit of their own: a little more than
/// the most that messages can come to.
void RoomServer::meter(QTcpSocket* socket)
{
    const qint64 most =
        (static_cast<qint64>(m_limits.messageBytes) + 1024) * m_limits.messagesPerSecond;
    connect(socket, &QTcpSocket::readyRead, socket,
            [socket, most, bytes = qint64{0}, second = QDeadlineTimer()]() mutable {
                if (second.hasExpired()) {
                    second.setRemainingTime(std::chrono::seconds(1));
                    bytes = 0;
                }
                if ((bytes += socket->bytesAvailable()) > most) {
                    QMetaObject::invokeMethod(socket, &QTcpSocket::abort, Qt::QueuedConnection);
                }
            });
}

void RoomServer::takeLinks()
{
    while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
        auto* link = new RoomLink(socket, m_limits.messageBytes, m_limits, this);
        if (const auto arrival =
                m_arrivals.extract({socket->peerAddress().toString(), socket->peerPort()});
            arrival && arrival.mapped()) {
            arrival.mapped()->setParent(socket);
        }
        m_peers[link] = {};
        connect(link, &RoomLink::received, this,
                [this, link](const std::string& text) { receive(*link, text); });
        connect(link, &RoomLink::ended, this, [this, link] {
            if (const QPointer<Room> room = m_peers.extract(link).mapped().room) {
                room->lose(*link);
            }
        });
        QTimer::singleShot(m_limits.greeting, link, [this, link] {
            if (!link->isClosed() && !m_peers.at(link).room) {
                link->close();
            }
        });
        if (connectionCount() > m_limits.connections) {
            dismiss(*link, Reason::ServerFull);
        }
    }
}

void RoomServer::dismiss(RoomLink& link, Reason reason, const Text& detail)
{
    link.send(jsonOf(host::Refused{reason, detail.english()}));
    link.close();
}

void RoomServer::receive(RoomLink& link, const std::string& text)
{
    Peer& peer = m_peers.at(&link);
    if (peer.second.hasExpired()) {
        peer.second.setRemainingTime(std::chrono::seconds(1));
        peer.messages = 0;
    }
    if (++peer.messages > m_limits.messagesPerSecond) {
        dismiss(link, Reason::TooFrequent);
        return;
    }
    const auto message = readGuestMessage(text);
    if (!message) {
        dismiss(link, Reason::BadMessage, message.problem().cause);
        return;
    }
    const auto* creation = std::get_if<guest::Create>(&*message);
    const auto* joining = std::get_if<guest::Join>(&*message);
    if (std::holds_alternative<guest::OtherVersion>(*message)) {
        dismiss(link, Reason::Version);
    } else if (peer.room.isNull() != (creation != nullptr || joining != nullptr)) {
        dismiss(link, Reason::BadMessage,
                Text::tr("“create” or “join” comes first, and only until the welcome"));
    } else if (creation != nullptr) {
        create(link, *creation);
    } else if (joining != nullptr) {
        join(link, *joining);
    } else {
        peer.room->handle(link, *message);
    }
}

void RoomServer::create(RoomLink& link, const guest::Create& create)
{
    Setup setup{create.rules, create.seed, create.players};
    setup.firstTo = create.firstTo;
    if (!create.level.empty()) {
        const auto level = readLevel(create.level, {.boardSide = maxRoomSide});
        if (!level) {
            dismiss(link, Reason::BadSetup, level.problem().cause);
            return;
        }
        setup.rules = level->rules();
        setup.start = snapshotOf(level->line().first());
    }
    while (create.players.empty() && setup.players.count() < 2) {
        setup.players.push_back(defaultPlayer(snakeId(setup.players.size()), SeatSpec::Guest()));
    }
    if (const auto problem = validateRoomSetup(setup)) {
        dismiss(link, Reason::BadSetup, problem->cause);
        return;
    }
    if (roomCount() >= m_limits.rooms) {
        std::erase_if(m_rooms, [](const auto& entry) { return !entry.second.hasConnections(); });
    }
    if (roomCount() >= m_limits.rooms) {
        dismiss(link, Reason::ServerFull);
        return;
    }
    std::string code = newRoomCode();
    while (m_rooms.contains(code)) {
        code = newRoomCode();
    }
    Room& room = m_rooms.try_emplace(code, code, std::move(setup), m_limits).first->second;
    connect(&room, &Room::ticked, this, &RoomServer::ticked);
    join(link, {code, create.name});
}

void RoomServer::join(RoomLink& link, const guest::Join& join)
{
    Peer& peer = m_peers.at(&link);
    const auto found = m_rooms.find(normalRoomCode(join.code));
    if (found == m_rooms.end()) {
        link.send(jsonOf(host::Refused{Reason::UnknownCode}));
        if (++peer.wrongCodes >= m_limits.wrongCodes) {
            link.close();
        }

    } else if (found->second.admit(link, join)) {
        peer.room = &found->second;
    } else {
        dismiss(link, Reason::RoomFull);
    }
}

void RoomServer::sweep()
{
    for (auto& [code, room] : m_rooms) {
        room.sweep();
    }
    std::erase_if(m_rooms, [](const auto& entry) { return entry.second.isEmpty(); });
}

} // namespace snakelab
