#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <mutex>

namespace snakelab::test {

/// A real HTTP server on loopback, on a thread of its own, that answers as a test tells it to.
class MockSnake {
public:
    struct Request {
        QByteArray head;
        /// The path and the query.
        QString target;
        QJsonObject body;
        QPointer<QTcpSocket> socket;

        int turn() const { return body["turn"].toInt(); }
        void reply(const QByteArray& content, int status = 200) const;
        void move(const QByteArray& direction) const { reply("{\"move\":\"" + direction + "\"}"); }
    };
    using Handler = std::function<void(const Request&)>;

    /// Paths without `handled` in them get the usual answers.
    explicit MockSnake(Handler onMove, QString handled = "/move");
    explicit MockSnake(const char* move);
    ~MockSnake();

    std::string url(const std::string& rest = {}) const;
    QString address() const { return QString::fromStdString(url()); }
    std::vector<Request> requests(const QString& pathPart) const;

private:
    void read(QTcpSocket* socket, QByteArray& buffer);

    Handler m_onMove;
    QString m_handled;
    QThread m_thread;
    QTcpServer* m_server = new QTcpServer;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    std::vector<Request> m_requests;
};

/// An address on loopback whose port is ours but takes no connections.
class ClosedPort {
public:
    ClosedPort() { m_socket.bind(QHostAddress::LocalHost); }
    QString address() const { return "127.0.0.1:" + QString::number(m_socket.localPort()); }
    std::string url() const { return "http://" + address().toStdString(); }

private:
    QTcpSocket m_socket;
};

} // namespace snakelab::test
