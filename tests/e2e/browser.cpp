#include "tests/e2e/browser.h"

#include "tests/ui/driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>

namespace snakelab::test {

namespace {

void awaitBrowser(const std::function<bool()>& isDone)
{
    if (!waitUntil(isDone)) {
        qFatal("Chromium does not answer");
    }
}

} // namespace

Browser::Browser()
{
    m_process.setReadChannel(QProcess::StandardError);
    // Its sandbox does not start under root, as in a container.
    m_process.start("chromium",
                    {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                     "--no-first-run", "--disable-background-networking",
                     "--disable-component-update", "--no-proxy-server",
                     "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-port=0",
                     "--user-data-dir=" + m_profile.path(), "about:blank"});
    QString address;
    while (address.isEmpty() && (m_process.canReadLine() || m_process.waitForReadyRead(60'000))) {
        address = m_process.canReadLine()
                      ? QString(m_process.readLine()).section("listening on ", 1).trimmed()
                      : QString();
    }
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
        const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
        const QString method = message["method"].toString();
        if (message.contains("error") || method == "Runtime.exceptionThrown" ||
            method == "Log.entryAdded") {
            errors << text;
        }
        if (message.contains("id")) {
            m_results[message["id"].toInt()] = message["result"].toObject();
        } else if (method == "Network.requestWillBeSent") {
            requests << message["params"]["request"]["url"].toString();
        }
        m_loads += method == "Page.loadEventFired" ? 1 : 0;
    });
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.open(QUrl(address));
    awaitBrowser([this] { return m_socket.state() == QAbstractSocket::ConnectedState; });
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"]
            .toString();
    for (const QString domain : {"Page", "Runtime", "Network", "Log"}) {
        call(domain + ".enable");
    }
}

Browser::~Browser()
{
    m_process.terminate();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    const int id = ++m_calls;
    QJsonObject message{{"id", id}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty()) {
        message["sessionId"] = m_session;
    }
    m_socket.sendTextMessage(QJsonDocument(message).toJson());
    awaitBrowser([&] { return m_results.contains(id); });
    return m_results.take(id);
}

QJsonValue Browser::evaluate(const QString& expression)
{
    const QJsonObject result =
        call("Runtime.evaluate",
             {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (result.contains("exceptionDetails")) {
        errors << QJsonDocument(result).toJson();
    }
    return result["result"]["value"];
}

void Browser::open(const QString& path, const QString& fragment)
{
    // An address that differs only in its fragment would not be loaded anew.
    for (const QString& address :
         {QString("about:blank"), QUrl::fromLocalFile(path).toString() + fragment}) {
        requests.clear();
        const int loads = m_loads;
        call("Page.navigate", {{"url", address}});
        awaitBrowser([&] { return m_loads > loads; });
    }
}

QJsonObject Browser::pointOf(const QString& selector, double across)
{
    return evaluate(
               QString(
                   "{const target = document.querySelector('%1'); target.scrollIntoView({block: 'center'}); const box = target.getBoundingClientRect(); ({x: box.x + box.width * %2, y: box.y + box.height / 2})}")
                   .arg(selector)
                   .arg(across))
        .toObject();
}

void Browser::click(const QString& selector, double across)
{
    const QJsonObject point = pointOf(selector, across);
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", point["x"]},
                                          {"y", point["y"]},
                                          {"button", "left"},
                                          {"clickCount", 1}});
    }
}

void Browser::touch(const QString& selector, double across)
{
    call("Input.dispatchTouchEvent",
         {{"type", "touchStart"}, {"touchPoints", QJsonArray{pointOf(selector, across)}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Browser::press(const QString& key)
{
    for (const char* type : {"keyDown", "keyUp"}) {
        call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}});
    }
}

} // namespace snakelab::test
