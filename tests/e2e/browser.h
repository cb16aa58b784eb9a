#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace snakelab::test {

/// A headless Chromium with one page, which cannot reach any other machine. It is driven through
/// its debugging protocol.
class Browser {
public:
    Browser();
    ~Browser();

    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// Returns the value of an expression in the page, or of the promise that it gives.
    QJsonValue evaluate(const QString& expression);
    QString textOf(const QString& selector)
    {
        return evaluate("document.querySelector('" + selector + "').textContent").toString();
    }

    void open(const QString& path, const QString& fragment = {});
    /// Clicks or touches an element, `across` of the way from its left edge.
    void click(const QString& selector, double across = 0.5);
    void touch(const QString& selector, double across = 0.5);
    void press(const QString& key);

    /// The addresses that the page has asked for, and the errors that it has had, since it was
    /// opened.
    QStringList requests;
    QStringList errors;

private:
    QJsonObject pointOf(const QString& selector, double across);

    QTemporaryDir m_profile;
    QProcess m_process;
    QWebSocket m_socket;
    QString m_session;
    QMap<int, QJsonObject> m_results;
    int m_calls = 0;
    int m_loads = 0;
};

} // namespace snakelab::test
