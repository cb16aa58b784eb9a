#pragma once

#include "core/review/review_work.h"
#include "ui/session/job.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// Keeps the review of the shown line, and has the engine work on it in the background. It works in
/// short batches on one thread, so that it can follow the playhead, and rests while a game is being
/// played.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(ActiveSession& session, const PlaybackController& playback,
             const Workspaces& workspaces, const Preferences& preferences);

    const Review& review() const { return m_review; }
    /// The review's mistakes, in the order of their turns.
    std::span<const Mistake> mistakes() const { return m_mistakes; }
    /// Returns the verdict on the selected snake under the playhead, or null.
    const Verdict* verdict() const
    {
        return m_review.verdictOf(m_session->turn(), m_session->selectedSnake());
    }
    /// Returns the mistake that the selected snake made under the playhead, or null.
    const Mistake* mistake() const;

    /// Whether it judges the whole game. Each game begins as the preferences say.
    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);
    bool isBusy() const { return m_job.isRunning(); }
    /// Has this done next, even while the review is off.
    void request(const ReviewTask& task);

signals:
    void changed();

private:
    void follow(const Change& change);
    void work();
    void take(Review found);

    ActiveSession& m_session;
    const PlaybackController& m_playback;
    const Workspaces& m_workspaces;
    const Preferences& m_preferences;
    bool m_isAutomatic;
    bool m_isOn;
    Review m_review;
    std::vector<Mistake> m_mistakes;
    std::vector<ReviewTask> m_requests;
    std::shared_ptr<ReviewCache> m_cache;
    Job m_job;
};

} // namespace snakelab
