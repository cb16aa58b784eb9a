#include "core/net/json_server.h"

#include "core/json/json_writer.h"
#include "core/net/http_message.h"
#include "core/platform/translation.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>
#include <QTimer>

namespace snakelab {

namespace {

/// A connection that sends nothing for this long is closed.
constexpr std::chrono::seconds idleTime{5};

QByteArray responseBytes(const JsonServer::Response& response, bool keepsAlive, bool hasBody = true)
{
    const char* reason = response.status == 200   ? "OK"
                         : response.status == 404 ? "Not Found"
                         : response.status == 503 ? "Service Unavailable"
                                                  : "Bad Request";
    return "HTTP/1.1 " + QByteArray::number(response.status) + ' ' + reason +
           "\r\nContent-Type: application/json\r\nContent-Length: " +
           QByteArray::number(std::ssize(response.json)) +
           (keepsAlive ? "\r\n\r\n" : "\r\nConnection: close\r\n\r\n") +
           (hasBody ? QByteArray::fromStdString(response.json) : QByteArray());
}

JsonServer::Response busyResponse()
{
    return JsonServer::error(503, snakelab::Text::tr("the server is busy"));
}

} // namespace

/// Answers the requests of one connection in order. It deletes itself when the connection ends.
class JsonServer::Connection final : public QObject {
public:
    Connection(JsonServer& server, QTcpSocket* socket)
        : QObject(&server.m_listener), m_server(server), m_socket(socket)
    {
        ++server.m_connectionCount;
        socket->setParent(this);
        socket->setReadBufferSize(HttpMessage::maxHeadBytes);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
        connect(socket, &QTcpSocket::bytesWritten, this, &Connection::read);
        connect(socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
        connect(&m_idle, &QTimer::timeout, this, &QObject::deleteLater);
        beginRequest();
    }

    ~Connection() override
    {
        m_socket->disconnect(this);
        hold(0);
        --m_server.m_connectionCount;
    }

private:
    void beginRequest()
    {
        m_request.emplace(HttpMessage::Kind::Request, maxRequestBytes);
        m_isReading = true;
        m_hasSaidContinue = false;
        hold(0);
        m_idle.start(idleTime);
    }

    void hold(std::size_t bytes)
    {
        m_server.m_heldBytes += bytes - std::exchange(m_heldBytes, bytes);
    }

    void read()
    {
        using State = HttpMessage::State;
        // A client that does not take its responses gets no more of them.
        if (!m_isReading || m_socket->bytesToWrite() > 0) {
            return;
        }
        m_idle.start();
        State state = m_request->read(m_input);
        if (state == State::Incomplete) {
            m_input += m_socket->readAll().toStdString();
            state = m_request->read(m_input);
        }
        hold(m_request->body().size());
        if (m_server.m_heldBytes > maxHeldBytes) {
            respond(busyResponse(), false);
        } else if (state == State::Complete && m_request->isBodyTooLarge()) {
            respond(error(400, snakelab::Text::tr("a request is JSON of at most %1 MiB")
                                   .arg(maxRequestBytes >> 20)),
                    m_request->keepsAlive());
        } else if (state == State::Complete) {
            handle();
        } else if (state != State::Incomplete) {
            respond(error(400, snakelab::Text::tr("it is not an HTTP request")), false);
        } else if (m_request->hasHead() && m_request->expectsContinue() &&
                   !std::exchange(m_hasSaidContinue, true)) {
            m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
        }
    }

    void handle()
    {
        m_isReading = false;
        m_idle.stop();
        m_server.m_pool.start([&server = m_server, self = QPointer(this),
                               method = m_request->method(), path = m_request->path(),
                               body = m_request->body()] {
            QMetaObject::invokeMethod(
                &server,
                [self, response = server.m_handler(method, path, body)] {
                    if (self) {
                        self->respond(response, self->m_request->keepsAlive());
                    }
                },
                Qt::QueuedConnection);
        });
    }

    void respond(const Response& response, bool keepsAlive)
    {
        m_socket->write(responseBytes(response, keepsAlive, m_request->method() != "HEAD"));
        beginRequest();
        if (!keepsAlive) {
            m_isReading = false;
            m_socket->disconnectFromHost();
        }
    }

    JsonServer& m_server;
    QTcpSocket* m_socket;
    QTimer m_idle;
    std::string m_input;
    std::optional<HttpMessage> m_request;
    std::size_t m_heldBytes = 0;
    bool m_isReading = true;
    bool m_hasSaidContinue = false;
};

JsonServer::JsonServer(Handler handler) : m_handler(std::move(handler))
{
    // A handler may think until a deadline, so requests share the cores and do not wait for one.
    m_pool.setMaxThreadCount(std::max(64, m_pool.maxThreadCount()));
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024);
    connect(&m_listener, &QTcpServer::newConnection, this, &JsonServer::takeConnections);
    // Running out of file descriptors pauses the listener until it is told to go on.
    connect(&m_listener, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(std::chrono::milliseconds(100), &m_listener,
                           &QTcpServer::resumeAccepting);
    });
}

JsonServer::~JsonServer() = default;

Result<int> JsonServer::listen(const std::string& address, int port)
{
    const QHostInfo host = QHostAddress(toQString(address)).isNull()
                               ? QHostInfo::fromName(toQString(address))
                               : QHostInfo();
    QList<QHostAddress> addresses = host.addresses();
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    const QHostAddress where = addresses.value(0, QHostAddress(toQString(address)));
    if (!where.isNull() && m_listener.listen(where, static_cast<quint16>(port))) {
        return m_listener.serverPort();
    }
    return Problem{
        snakelab::Text::tr("cannot listen on %1, port %2: %3")
            .arg(address)
            .arg(port)
            .arg((where.isNull() ? host.errorString() : m_listener.errorString()).toStdString())};
}

JsonServer::Response JsonServer::error(int status, const Text& cause)
{
    return {status, JsonWriter().beginObject().field("error", cause.english()).endObject().take()};
}

void JsonServer::takeConnections()
{
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (m_connectionCount < maxConnections) {
            new Connection(*this, socket);
        } else {
            socket->write(responseBytes(busyResponse(), false));
            socket->flush();
            delete socket;
        }
    }
}

} // namespace snakelab
