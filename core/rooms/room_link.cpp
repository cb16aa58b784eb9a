#include "core/rooms/room_link.h"

#include "core/platform/translation.h"

namespace snakelab {

namespace {

constexpr int pingsInSilence = 3;

} // namespace

RoomLink::RoomLink(QWebSocket* socket, std::size_t largestMessage, const RoomLimits& limits,
                   QObject* parent)
    : QObject(parent), m_socket(socket), m_backlog(limits.backlogBytes)
{
    socket->setParent(this);
    // Qt would take 2 GiB.
    socket->setMaxAllowedIncomingFrameSize(largestMessage);
    socket->setMaxAllowedIncomingMessageSize(largestMessage);
    const auto receive = [this](const QString& text) {
        if (!m_isClosed) {
            emit received(text.toStdString());
        }
    };
    connect(socket, &QWebSocket::textMessageReceived, this, receive);
    connect(socket, &QWebSocket::binaryMessageReceived, this, [receive] { receive({}); });
    connect(socket, &QWebSocket::disconnected, this, &RoomLink::end);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(socket, &QWebSocket::errorOccurred, this, &RoomLink::end);
#else
    connect(socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this,
            &RoomLink::end);
#endif
    connect(socket, &QWebSocket::pong, this, [this] { m_unansweredPings = 0; });
    // Qt answers pings by itself, so a flood of them from a peer that reads nothing is met here
    // too.
    connect(&m_pulse, &QTimer::timeout, this, [this] {
        if (m_isClosed || ++m_unansweredPings > pingsInSilence ||
            m_socket->bytesToWrite() > m_backlog + m_largestSent) {
            end();
        } else if (m_socket->isValid()) {
            m_socket->ping();
        }
    });
    m_pulse.start(limits.silence / pingsInSilence);
}

RoomLink::~RoomLink()
{
    m_socket->disconnect(this);
}

void RoomLink::send(const std::string& message)
{
    m_largestSent = std::max<std::int64_t>(m_largestSent, std::ssize(message));
    if (m_socket->bytesToWrite() > m_backlog + m_largestSent) {
        end();
    } else if (!m_isClosed) {
        m_socket->sendTextMessage(toQString(message));
        m_socket->flush();
    }
}

void RoomLink::close()
{
    if (!std::exchange(m_isClosed, true)) {
        m_socket->close();
    }
}

void RoomLink::end()
{
    m_isClosed = true;
    if (!std::exchange(m_hasEnded, true)) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                emit ended();
                m_socket->abort();
                deleteLater();
            },
            Qt::QueuedConnection);
    }
}

} // namespace snakelab
