#include "core/net/snake_client.h"

#include "core/json/encoding.h"
#include "core/net/hosts.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"

#include <QDeadlineTimer>
#include <QDir>

#include <thread>

namespace snakelab {

namespace {

constexpr std::chrono::milliseconds pauseBetweenProbes{20};

} // namespace

Result<std::string> snakeUrlOf(std::string_view typed)
{
    const QString text = toQString(typed).trimmed();
    const QUrl url(text.contains("://") ? text : "http://" + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() ||
        (url.scheme() != u"http" && url.scheme() != u"https")) {
        return Problem{Text::tr("“%1” is not an address such as http://localhost:8000").arg(typed)};
    }
    return url.toEncoded(QUrl::RemoveFragment).toStdString();
}

std::string shortNameOf(const SeatSpec& server)
{
    if (const auto* process = server.process()) {
        return process->command;
    }
    const QUrl parts(toQString(server.url()));
    QString name = parts.adjusted(QUrl::RemoveUserInfo).authority() + parts.path();
    name.chop(name.endsWith('/') ? 1 : 0);
    return name.toStdString();
}

std::string publicNameOf(const SeatSpec& server)
{
    if (const auto* process = server.process()) {
        return process->folder.empty() ? "mine"
                                       : QDir(toQString(process->folder)).dirName().toStdString();
    }
    const QUrl url(toQString(server.url()));
    return isOnThisMachine(url) ? url.adjusted(QUrl::RemoveUserInfo).authority().toStdString()
                                : "mine";
}

SnakeClient::SnakeClient(SeatSpec server, TimeoutOverride timeoutOverride,
                         std::shared_ptr<SnakePool> pool)
    : m_server(std::move(server)), m_pool(std::move(pool)), m_url(toQString(m_server.url())),
      m_secrets(m_server, m_server.url()), m_timeoutOverride(std::move(timeoutOverride))
{
}

Result<SnakeDetails> SnakeClient::fetchDetails(Timeout timeout, const Progress& progress)
{
    if (!awaitProcess(progress)) {
        return Problem::cancelled();
    }
    if (std::optional<Problem> problem = m_startProblem) {
        problem->output = m_process->takeOutput();
        releaseProcess();
        return std::move(*problem);
    }
    const auto [reply, body] = call({}, nullptr, timeout, progress);
    releaseProcess();
    if (reply.status != ReplyStatus::Answered) {
        const bool isDown =
            reply.status == ReplyStatus::Refused || reply.status == ReplyStatus::TimedOut;
        return reportProgress(progress, 0)
                   ? Problem{describeInFull(reply), 0,
                             isDown ? Problem::Kind::Unreachable : Problem::Kind::Failed}
                   : Problem::cancelled();
    }
    auto details = readSnakeDetails(m_secrets.concealedIn(*body));
    return details ? details : Problem{Text::tr("answered, but %1").arg(details.problem().cause)};
}

void SnakeClient::start(const std::string& request, Timeout timeout, const Progress& progress)
{
    if (awaitProcess(progress)) {
        call("start", &request, timeout, progress);
    }
}

Answer SnakeClient::move(const std::string& request, Timeout timeout, const Progress& progress,
                         Dialect dialect)
{
    if (!awaitProcess(progress)) {
        return {{}, {.status = ReplyStatus::TimedOut}};
    }
    const auto [reply, body] = call("move", &request, timeout, progress);
    Answer answer = body ? readMoveReply(m_secrets.concealedIn(*body), dialect) : Answer();
    // The live arena takes a move whatever the HTTP status is.
    if (reply.status != ReplyStatus::Answered && (dialect != Dialect::Arena || !answer.move)) {
        answer = {{}, reply};
    }
    answer.reply.latency = reply.latency;
    if (!m_process) {
        return answer;
    }
    answer.reply.output = m_process->takePublicOutput();
    if (reply.status == ReplyStatus::Refused) {
        awaitExit(progress);
        answer.reply.output += m_process->takePublicOutput();
    }
    const bool isSilent =
        reply.status == ReplyStatus::Refused || reply.status == ReplyStatus::TimedOut;
    if (const auto status = isSilent ? m_process->exitStatus() : std::nullopt) {
        answer.reply.setExitStatus(*status);
    }
    m_outputBytes += answer.reply.output.size();
    if (answer.move && m_outputBytes > maxOutputPerGame) {
        answer.reply.output.clear();
    }
    return answer;
}

void SnakeClient::end(const std::string& request, Timeout timeout, const Progress& progress)
{
    // A snake that was still starting has not heard of the game.
    if (m_server.process() == nullptr || m_process) {
        const QDeadlineTimer gracePeriod(std::chrono::milliseconds(500));
        call("end", &request, timeout,
             [&](double) { return !gracePeriod.hasExpired() || reportProgress(progress, 0); });
        releaseProcess();
    }
}

std::pair<Reply, std::optional<std::string>> SnakeClient::call(const QString& path,
                                                               const std::string* request,
                                                               Timeout timeout,
                                                               const Progress& progress)
{
    QUrl url = m_url;
    if (const QString base = url.path(QUrl::FullyEncoded); !path.isEmpty()) {
        url.setPath(base + (base.endsWith('/') ? "" : "/") + path, QUrl::StrictMode);
    }
    const bool mayBeLate = request != nullptr && path != u"end" && m_timeoutOverride;
    const auto began = std::chrono::steady_clock::now();
    HttpClient::Response response =
        m_http.send(url, request, {began + std::max(timeout, Timeout(1)), [&](bool isLate) {
                                       return (!isLate || (mayBeLate && m_timeoutOverride())) &&
                                              reportProgress(progress, 0);
                                   }});
    Reply reply{response.status,
                std::chrono::floor<Timeout>(std::chrono::steady_clock::now() - began),
                {},
                response.detail,
                asUtf8(response.body)};
    if (response.code != 0 && response.code != 200) {
        reply.status = ReplyStatus::BadStatus;
        reply.detail = std::to_string(response.code);
    }
    return {std::move(reply), response.status == ReplyStatus::Answered
                                  ? std::optional(std::move(response.body))
                                  : std::nullopt};
}

bool SnakeClient::awaitProcess(const Progress& progress)
{
    const SeatSpec::Process* spec = m_server.process();
    if (spec == nullptr || m_process) {
        return true;
    }
    m_startProblem.reset();
    m_outputBytes = 0;
    for (QDeadlineTimer startup; reportProgress(progress, 0);
         std::this_thread::sleep_for(pauseBetweenProbes)) {
        // One that has served before and does not answer now has died or hung since.
        if (!m_process || m_process->hasServed()) {
            m_process = m_pool->take(*spec);
            m_url = QUrl(toQString(m_process->url()));
            m_secrets = Secrets(m_server, m_process->url());
            startup.setRemainingTime(spec->startupTime);
        }
        const Reply reply =
            call({}, nullptr, Timeout(m_process->hasServed() ? 2000 : startup.remainingTime()),
                 progress)
                .first;
        const std::optional<int> status = m_process->exitStatus();
        if (reply.status == ReplyStatus::Answered && !status) {
            // What it has printed so far belongs to no turn.
            m_process->takeOutput();
            return true;
        }
        if (!m_process->hasServed() && (status || startup.hasExpired())) {
            m_startProblem = {
                status
                    ? Text::tr("it ended with status %1 before it answered").arg(*status)
                    : Text::tr(
                          "it was not ready within %1 s on the port that it was given in PORT: it %2")
                          .arg(spec->startupTime.count())
                          .arg(describeFailure(reply)),
                0, Problem::Kind::Unreachable};
            return true;
        }
    }
    m_process.reset();
    return false;
}

/// A process that is ending breaks its connections a moment before its status is known. One that
/// answers again has only dropped a request.
void SnakeClient::awaitExit(const Progress& progress)
{
    for (const QDeadlineTimer deadline(std::chrono::seconds(1));
         !m_process->exitStatus() && !deadline.hasExpired() &&
         call({}, nullptr, Timeout(deadline.remainingTime()), progress).first.status ==
             ReplyStatus::Refused;) {
        std::this_thread::sleep_for(pauseBetweenProbes);
    }
}

void SnakeClient::releaseProcess()
{
    // A server with one thread takes no other client while this connection is open.
    m_http.disconnect();
    if (m_process && !m_startProblem) {
        m_pool->putBack(std::move(m_process));
    }
    m_process.reset();
}

} // namespace snakelab
