#pragma once

#include "core/review/review_work.h"
#include "ui/session/job.h"
#include "ui/session/playback_controller.h"
#include "ui/session/workspaces.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// The review of one open game.
struct GameReview : SessionPart {
    void follow(const Change& change) override;

    Review review;
    std::vector<Mistake> mistakes;
    std::shared_ptr<ReviewCache> cache;
    /// The rules that the cache holds for. Those of a level can be edited.
    Rules cachedRules;
    /// If it is not set, the preferences decide.
    std::optional<bool> isOn;
};

/// Has the engine work on the review of the shown game in the background. It works in
/// short batches on one thread, so that it can follow the playhead, and rests while a game is being
/// played.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(ActiveSession& session, const PlaybackController& playback,
             const Workspaces& workspaces, const Preferences& preferences);

    const Review& review() const { return shown().review; }
    /// The review's mistakes, in the order of their turns.
    std::span<const Mistake> mistakes() const { return shown().mistakes; }
    /// Returns the verdict on the selected snake under the playhead, or null.
    const Verdict* verdict() const
    {
        return review().verdictOf(m_session->turn(), m_session->selectedSnake());
    }
    /// Returns the mistake that the selected snake made under the playhead, or null.
    const Mistake* mistake() const;

    /// Whether it judges the whole game. Each game begins as the preferences say.
    bool isOn() const { return shown().isOn.value_or(m_isAutomatic); }
    void setOn(bool isOn);
    bool isBusy() const { return m_job.isRunning(); }
    /// Drops the batch that is under way, so that more urgent work has the processor.
    void giveWay();
    /// Has this done next, even while the review is off.
    void request(const ReviewTask& task);
    /// The verdicts on the positions of the shown game, in all its lines.
    std::shared_ptr<ReviewCache> cache() const;

signals:
    void changed();

private:
    GameReview& shown() const { return m_session->part<GameReview>(); }
    void follow(const Change& change);
    void work();
    void take(Review found);

    ActiveSession& m_session;
    const PlaybackController& m_playback;
    const Workspaces& m_workspaces;
    const Preferences& m_preferences;
    bool m_isAutomatic;

    std::vector<ReviewTask> m_requests;
    Job m_job;
};

} // namespace snakelab
