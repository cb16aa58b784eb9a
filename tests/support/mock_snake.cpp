#include "tests/support/mock_snake.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace snakelab::test {

void MockSnake::Request::reply(const QByteArray& content, int status) const
{
    if (socket) {
        socket->write("HTTP/1.1 " + QByteArray::number(status) +
                      " X\r\nLocation: /elsewhere\r\nContent-Length: " +
                      QByteArray::number(content.size()) + "\r\n\r\n" + content);
    }
}

MockSnake::MockSnake(const char* move)
    : MockSnake([move](const Request& request) { request.move(move); })
{
}

MockSnake::MockSnake(Handler onMove, QString handled)
    : m_onMove(std::move(onMove)), m_handled(std::move(handled))
{
    m_server->listen(QHostAddress::LocalHost);
    m_port = m_server->serverPort();
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection()) {
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(
                socket, &QTcpSocket::readyRead, socket,
                [this, socket, buffer = QByteArray()]() mutable { read(socket, buffer); });
        }
    });
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    m_server->moveToThread(&m_thread);
    m_thread.start();
}

MockSnake::~MockSnake()
{
    m_thread.quit();
    m_thread.wait();
}

std::string MockSnake::url(const std::string& rest) const
{
    return "http://127.0.0.1:" + std::to_string(m_port) + rest;
}

std::vector<MockSnake::Request> MockSnake::requests(const QString& pathPart) const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Request> found;
    std::ranges::copy_if(m_requests, std::back_inserter(found),
                         [&](const Request& request) { return request.target.contains(pathPart); });
    return found;
}

void MockSnake::read(QTcpSocket* socket, QByteArray& buffer)
{
    buffer += socket->readAll();
    const qsizetype headSize = buffer.indexOf("\r\n\r\n") + 4;
    const QByteArray head = buffer.left(headSize);
    const int length =
        QRegularExpression("content-length: (\\d+)").match(head.toLower()).captured(1).toInt();
    if (headSize < 4 || buffer.size() < headSize + length) {
        return;
    }
    const Request request{head, head.split(' ').at(1),
                          QJsonDocument::fromJson(buffer.mid(headSize, length)).object(), socket};
    buffer.clear();
    {
        const std::lock_guard lock(m_mutex);
        m_requests.push_back(request);
    }
    if (request.target.contains(m_handled)) {
        m_onMove(request);
    } else {
        request.reply(
            R"({"apiversion":"1","author":"<b>mock</b>","color":"#123456","head":"fang","tail":"bolt"})");
    }
    // A test that waits for a request is blocked in its own event loop.
    QMetaObject::invokeMethod(QCoreApplication::instance(), [] {}, Qt::QueuedConnection);
}

} // namespace snakelab::test
