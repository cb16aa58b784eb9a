#include "core/net/http_seat.h"

#include "core/battlesnake/export.h"
#include "core/platform/waiting.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace snakelab {

namespace {

class HttpSeat final : public Seat {
public:
    explicit HttpSeat(std::unique_ptr<SnakeClient> client) : m_client(std::move(client)) {}

    /// In the window nobody waits for `/end`, so the client stays behind to deliver it.
    ~HttpSeat() override
    {
        if (m_hasEnded && m_client->isBusy() && m_client->thread() == qApp->thread()) {
            SnakeClient* client = m_client.release();
            client->setParent(QCoreApplication::instance());
            QObject::connect(client, &SnakeClient::becameIdle, client, &QObject::deleteLater);
        }
    }

    bool prepare(const Replay& replay, SnakeId you, const Wake& wake) override
    {
        if (m_answer || m_client->isBusy()) {
            return m_answer.has_value();
        }
        const std::string request = sentRequestFor(replay, replay.line().last(), you);
        if (!std::exchange(m_hasStarted, true)) {
            m_client->start(request, replay.info.timeout, wake);
        } else {
            m_client->move(request, replay.info.timeout, [this, wake](const Answer& answer) {
                m_answer = answer;
                wake();
            });
        }
        return false;
    }

    Move answer(const Situation& /*situation*/) override { return m_answer->move; }

    void report(const Situation& situation, Replies& replies) override
    {
        replies.resize(situation.position.snakes.size());
        replies[situation.you] = std::exchange(m_answer, std::nullopt)->reply;
    }

    bool finish(const Replay& replay, SnakeId you) override
    {
        if (m_hasStarted && !std::exchange(m_hasEnded, true)) {
            m_client->end(sentRequestFor(replay, replay.line().last(), you), replay.info.timeout);
        }
        return !m_client->isBusy();
    }

private:
    std::unique_ptr<SnakeClient> m_client;
    std::optional<Answer> m_answer;
    bool m_hasStarted = false;
    bool m_hasEnded = false;
};

} // namespace

ServerSeats httpSeats(const TimeoutOverride& timeoutOverride,
                      const std::shared_ptr<SnakePool>& pool)
{
    return [timeoutOverride, pool](const SeatSpec& server) {
        return std::make_unique<HttpSeat>(
            std::make_unique<SnakeClient>(server, timeoutOverride, pool));
    };
}

void waitForFarewells()
{
    const QDeadlineTimer patience(std::chrono::seconds(1));
    waitFor(
        [] {
            return std::ranges::none_of(qApp->findChildren<SnakeClient*>(), &SnakeClient::isBusy);
        },
        [&] { return !patience.hasExpired(); });
    qDeleteAll(qApp->findChildren<SnakeClient*>());
}

std::optional<Problem> fetchLooks(PerSnake<Player>& players, std::chrono::milliseconds timeout,
                                  bool mustAnswer, const Progress& progress,
                                  const std::function<void(const Text&)>& note)
{
    std::optional<Problem> failure;
    std::deque<SnakeClient> clients;
    for (Player& player : players) {
        if (!player.isServer()) {
            continue;
        }
        clients.emplace_back(player.seat)
            .fetchDetails(timeout, [&](const Result<SnakeDetails>& details) {
                if (details) {
                    details->applyLooks(player);
                    return;
                }
                const bool isOurs = player.seat.is<SeatSpec::Process>();
                Problem problem = details.problem();
                problem.cause = (isOurs ? Text::tr("“%1”: %2") : Text::tr("GET / of %1: %2"))
                                    .arg(shortNameOf(player.seat))
                                    .arg(problem.cause);
                if (problem.kind == Problem::Kind::Unreachable && (mustAnswer || isOurs)) {
                    failure = failure.value_or(problem);
                } else if (note) {
                    note(problem.cause);
                }
            });
    }
    const bool isDone =
        waitFor([&] { return failure || std::ranges::none_of(clients, &SnakeClient::isBusy); },
                [&] { return reportProgress(progress, 0); });
    return isDone ? failure : Problem::cancelled();
}

std::optional<Problem> awaitCommand(const SeatSpec& server, const Progress& progress)
{
    PerSnake<Player> players{defaultPlayer({}, server)};
    return server.is<SeatSpec::Process>() ? fetchLooks(players, wakingTime, false, progress)
                                          : std::nullopt;
}

} // namespace snakelab
