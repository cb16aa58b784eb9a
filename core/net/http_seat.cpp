#include "core/net/http_seat.h"

#include "core/base/tasks.h"
#include "core/battlesnake/export.h"

#include <QDeadlineTimer>

namespace snakelab {

namespace {

class HttpSeat final : public BackgroundSeat {
public:
    HttpSeat(const SeatSpec& server, const TimeoutOverride& timeoutOverride,
             const std::shared_ptr<SnakePool>& pool)
        : m_calls(new Calls{SnakeClient(server, timeoutOverride, pool)})
    {
    }
    ~HttpSeat() override { m_calls->isGivenUp = true; }

    bool finish(const Replay& replay, SnakeId you, const Wake& wake) override
    {
        if (!m_calls->isGivenUp.exchange(true)) {
            startWork(
                [calls = m_calls, request = sentRequestFor(replay, replay.line().last(), you),
                 timeout = replay.info.timeout] {
                    const std::lock_guard lock(calls->mutex);
                    if (calls->hasStarted) {
                        calls->client.end(request, timeout,
                                          [](double) { return !detachedTasks().isFinishing(); });
                    }
                    calls->hasEnded = true;
                },
                wake);
        }
        return m_calls->hasEnded;
    }

private:
    /// In the window nobody waits for `/end`, so this outlasts the seat.
    struct Calls {
        SnakeClient client;
        /// It is held during each call.
        std::mutex mutex;
        bool hasStarted = false;
        std::atomic<bool> isGivenUp = false;
        std::atomic<bool> hasEnded = false;
    };

    std::function<Answer()> workFor(const Replay& replay, SnakeId you) override
    {
        return [calls = m_calls, request = sentRequestFor(replay, replay.line().last(), you),
                timeout = replay.info.timeout, dialect = replay.info.dialect] {
            const std::lock_guard lock(calls->mutex);
            const Progress mayGoOn = [&calls](double) { return !calls->isGivenUp; };
            if (mayGoOn(0) && !std::exchange(calls->hasStarted, true)) {
                calls->client.start(request, timeout, mayGoOn);
            }
            return mayGoOn(0) ? calls->client.move(request, timeout, mayGoOn, dialect) : Answer();
        };
    }

    std::shared_ptr<Calls> m_calls;
};

} // namespace

ServerSeats httpSeats(const TimeoutOverride& timeoutOverride,
                      const std::shared_ptr<SnakePool>& pool)
{
    return [timeoutOverride, pool](const SeatSpec& server) {
        return std::make_unique<HttpSeat>(server, timeoutOverride, pool);
    };
}

std::optional<Problem> fetchLooks(PerSnake<Player>& players, std::chrono::milliseconds timeout,
                                  bool mustAnswer, const Progress& progress,
                                  const std::function<void(const Text&)>& note)
{
    std::mutex mutex;
    std::optional<Problem> failure;
    const Progress mayGoOn = [&](double) {
        const std::lock_guard lock(mutex);
        if (!failure && !reportProgress(progress, 0)) {
            failure = Problem::cancelled();
        }
        return !failure;
    };
    const auto fetch = [&](Player& player) {
        const auto details = SnakeClient(player.seat).fetchDetails(timeout, mayGoOn);
        const std::lock_guard lock(mutex);
        if (details) {
            details->applyLooks(player);
        }
        if (details || failure) {
            return;
        }
        const bool isOurs = player.seat.is<SeatSpec::Process>();
        Problem problem = details.problem();
        problem.cause = (isOurs ? Text::tr("“%1”: %2") : Text::tr("GET / of %1: %2"))
                            .arg(shortNameOf(player.seat))
                            .arg(problem.cause);
        if (problem.kind == Problem::Kind::Unreachable && (mustAnswer || isOurs)) {
            failure = problem;
        } else if (note) {
            note(problem.cause);
        }
    };
    TaskGroup calls;
    for (Player& player : players) {
        if (player.isServer()) {
            calls.start([&] { fetch(player); });
        }
    }
    calls.wait();
    return failure;
}

std::optional<Problem> awaitCommand(const SeatSpec& server, const Progress& progress)
{
    PerSnake<Player> players{defaultPlayer({}, server)};
    return server.is<SeatSpec::Process>() ? fetchLooks(players, detailsTimeout, false, progress)
                                          : std::nullopt;
}

} // namespace snakelab
