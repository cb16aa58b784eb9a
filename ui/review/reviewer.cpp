#include "ui/review/reviewer.h"

#include "ui/render/mistake_marks.h"

#include <QDeadlineTimer>

namespace snakelab {

void GameReview::follow(const Change& change)
{
    if (change.has(Change::TurnsAppended, Change::TurnsReplaced)) {
        review.forgetFrom(change.firstTurn());
        mistakes = review.mistakes();
    }
}

Reviewer::Reviewer(ActiveSession& session, const PlaybackController& playback,
                   const Workspaces& workspaces, const Preferences& preferences)
    : m_session(session), m_playback(playback), m_workspaces(workspaces),
      m_preferences(preferences), m_isAutomatic(preferences.reviewsGames())
{
    connect(&session, &ActiveSession::changed, this, &Reviewer::follow);
    // A new game gets its source just after it is shown, and must not be taken for a finished one
    // meanwhile.
    connect(&session, &ActiveSession::playheadMoved, this, &Reviewer::work, Qt::QueuedConnection);
    connect(&playback, &PlaybackController::changed, this, &Reviewer::work, Qt::QueuedConnection);
    connect(&workspaces, &Workspaces::changed, this, &Reviewer::work, Qt::QueuedConnection);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (const bool isAutomatic = m_preferences.reviewsGames();
            std::exchange(m_isAutomatic, isAutomatic) != isAutomatic) {
            setOn(isAutomatic);
        }
    });
}

const Mistake* Reviewer::mistake() const
{
    const auto made = mistakesOn(mistakes(), m_session->turn());
    const auto found = std::ranges::find(made, m_session->selectedSnake(), &Mistake::snake);
    return found == made.end() ? nullptr : &*found;
}

void Reviewer::setOn(bool isOn)
{
    shown().isOn = isOn;
    m_requests.clear();
    m_job.cancel();
    work();
    emit changed();
}

void Reviewer::giveWay()
{
    m_job.cancel();
    QMetaObject::invokeMethod(this, &Reviewer::work, Qt::QueuedConnection);
}

void Reviewer::request(const ReviewTask& task)
{
    m_requests.push_back(task);
    work();
}

std::shared_ptr<ReviewCache> Reviewer::cache() const
{
    if (GameReview& game = shown(); !game.cache || game.cachedRules != m_session->line().rules()) {
        game.cache = std::make_shared<ReviewCache>(m_session->replay());
        game.cachedRules = m_session->line().rules();
    }
    return shown().cache;
}

void Reviewer::follow(const Change& change)
{
    if (!change.has(Change::TurnsAppended, Change::TurnsReplaced)) {
        return;
    }
    const bool wasAtRest = review().isEmpty() && !isBusy() && !change.has(Change::TurnsReplaced);
    m_job.cancel();
    m_requests.clear();
    if (!wasAtRest) {
        emit changed();
    }
    QMetaObject::invokeMethod(this, &Reviewer::work, Qt::QueuedConnection);
}

void Reviewer::work()
{
    if (isBusy()) {
        return;
    }
    std::erase_if(m_requests, [this](const ReviewTask& task) { return isDone(task, review()); });
    std::vector<ReviewTask> tasks = m_requests;
    const bool isAtRest = !m_session->isLive() ||
                          (m_playback.isPaused() && m_workspaces.current() != Workspace::Play);
    if (isOn() && isAtRest && m_workspaces.current() != Workspace::Level &&
        !m_session->isPuzzle()) {
        std::ranges::copy(tasksLeft(review(), m_session->line(), m_session->turn()),
                          std::back_inserter(tasks));
    }
    if (tasks.empty()) {
        return;
    }

    m_job.start(
        {},
        [tasks, replay = m_session->replay(), cache = cache()](const Progress& progress) {
            const QDeadlineTimer batch(std::chrono::milliseconds(100));
            Review found;
            for (const ReviewTask& task : tasks) {
                found.add(perform(task, replay, *cache, progress));
                if (batch.hasExpired() || !progress(0)) {
                    break;
                }
            }
            return found;
        },
        [this](Review found) { take(std::move(found)); });
    emit changed();
}

void Reviewer::take(Review found)
{
    shown().review.add(std::move(found));
    shown().mistakes = review().mistakes();
    work();
    if (!isBusy()) {
        emit changed();
    }
}

} // namespace snakelab
