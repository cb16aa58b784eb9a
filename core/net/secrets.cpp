#include "core/net/secrets.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/platform/translation.h"

#include <QUrl>

namespace snakelab {

namespace {

/// A shorter word is too common to be a secret, and a longer one is found inside other words too.
constexpr qsizetype shortestWord = 4;
constexpr qsizetype shortestUnmistakable = 8;
constexpr qsizetype shortestNumber = 6;

QStringList wordsOf(const QString& text, const QString& separators)
{
    QStringList words = text.split(QRegularExpression(R"([\s"'=:@,;&?()<>|)" + separators + ']'));
    words.removeIf([](const QString& word) { return word.size() < shortestWord; });
    // These are found even where the rest of a word has been escaped or left out.
    static const QRegularExpression longRun(
        QString(R"([\p{L}\p{N}]{%1,})").arg(shortestUnmistakable));
    for (const QRegularExpressionMatch& match : longRun.globalMatch(text)) {
        words << match.captured();
    }
    return words;
}

QStringList partsOf(const QUrl& url)
{
    QStringList parts{url.host(), url.adjusted(QUrl::RemoveUserInfo).authority()};
    if (!url.userInfo().isEmpty()) {
        parts << (url.userName() + ':' + url.password()).toUtf8().toBase64() << url.userName()
              << url.password();
    }
    for (const auto format : {QUrl::FullyEncoded, QUrl::FullyDecoded}) {
        const QString rest = url.userName(format) + ' ' + url.password(format) + ' ' +
                             url.path(format) + ' ' + url.query(format);
        parts << wordsOf(rest, "/") << url.query(format);
        if (url.path().size() > 1) {
            parts << url.path(format);
        }
    }
    return parts << wordsOf(url.host(), {}) << url.toEncoded();
}

} // namespace

Secrets::Secrets(const SeatSpec& server, const std::string& url)
    : m_parts(partsOf(QUrl(toQString(url)))),
      m_placeholder(server.process() != nullptr ? "{command}" : "{address}")
{
    if (const auto* process = server.process()) {
        const QString command = toQString(process->command);
        m_parts << command << wordsOf(command, {});
        static const QRegularExpression variable(R"(\$\{?(?!PORT\b)(\w+))");
        for (const QRegularExpressionMatch& match : variable.globalMatch(command)) {
            if (const QString value = qEnvironmentVariable(match.captured(1).toUtf8());
                value.size() >= shortestWord) {
                m_parts << value << wordsOf(value, {});
            }
        }
        if (const QString folder = toQString(process->folder); folder.size() > 1) {
            m_parts << folder;
        }
    }
    for (const QString& part : QStringList(m_parts)) {
        m_parts << QUrl::toPercentEncoding(part);
    }
    // Every reply needs these words, so they give nothing away.
    static const QStringList apiWords{"",      "move",  "shout", "up",   "down",   "left",
                                      "right", "color", "head",  "tail", "author", "version"};
    m_parts.removeIf(
        [](const QString& part) { return apiWords.contains(part, Qt::CaseInsensitive); });
    m_parts.removeDuplicates();
    std::ranges::stable_sort(m_parts, std::greater(),
                             [](const QString& part) { return part.size(); });
    QStringList patterns;
    for (const QString& part : std::as_const(m_parts)) {
        const QString escaped = QRegularExpression::escape(part);
        const auto edge = [&part](QChar end, const char* pattern) {
            return part.size() < shortestUnmistakable && end.isLetterOrNumber() ? pattern : "";
        };
        patterns << edge(part.front(), R"((?<![\p{L}\p{N}]))") + escaped +
                        edge(part.back(), R"((?![\p{L}\p{N}]))");
    }
    m_pattern = QRegularExpression(patterns.join('|'), QRegularExpression::CaseInsensitiveOption);
}

std::string Secrets::concealedIn(std::string_view json) const
{
    static const QRegularExpression tokens(R"("(?:[^"\\]++|\\.)*+"?|[\d.]++)");
    const QString text = toQString(asUtf8(std::string(json)));
    if (m_parts.isEmpty() || (!text.contains('\\') && !text.contains(m_pattern))) {
        return std::string(json);
    }
    QString concealed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& token : tokens.globalMatch(text)) {
        concealed +=
            text.mid(copied, token.capturedStart() - copied) + concealedToken(token.captured());
        copied = token.capturedEnd();
    }
    return (concealed + text.mid(copied)).toStdString();
}

QString Secrets::concealedToken(const QString& token) const
{
    if (!token.startsWith('"')) {
        return token.size() >= shortestNumber && m_parts.contains(token) ? "0" : token;
    }
    const auto words = catchReadErrors([&token] {
        std::string read;
        readMessage("{\"text\":" + token.toStdString() + '}',
                    [&read](const Json& json) { read = json["text"].view(); });
        return toQString(read);
    });
    // A colour has no room for a secret, and a command may well pass one to its snake.
    static const QRegularExpression colour("^#[[:xdigit:]]{6}$");
    if (!words || !words->contains(m_pattern) || words->contains(colour)) {
        return token;
    }
    return toQString(
        JsonWriter().value(QString(*words).replace(m_pattern, m_placeholder).toStdString()).take());
}

} // namespace snakelab
