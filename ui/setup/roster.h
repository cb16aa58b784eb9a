#pragma once

#include "core/net/snake_client.h"
#include "ui/session/job.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// The Battlesnake servers that the user keeps. Nothing here calls or starts one unless the user
/// asks.
class Roster : public QObject {
    Q_OBJECT

public:
    struct Entry {
        SeatSpec seat;
        /// If it is empty, the address or the folder gives the name.
        QString name;
        QStringList tags;
        /// What the snake last said about itself.
        SnakeDetails details;
        enum class Health { Unknown, Asking, Answering, Failing } health = Health::Unknown;
        /// The error message, if the snake did not answer properly.
        QString problem;

        QString title() const;
        /// `player` with this snake in the seat, under its name and in its looks.
        Player seated(Player player) const;
    };

    explicit Roster(Preferences& preferences);

    const std::vector<Entry>& entries() const { return m_entries; }
    const Entry* find(const SeatSpec& seat) const;

    /// Adds a snake, or changes the one that has the same seat or else `former`, and refreshes it.
    std::optional<Problem> keep(const SeatSpec& seat, const QString& name = {},
                                const QString& typedTags = {}, const SeatSpec& former = {});
    void remove(const SeatSpec& seat);
    /// Asks a snake for its details. It calls `then` if the snake answers.
    void refresh(const SeatSpec& seat, const std::function<void()>& then = {});
    void refreshAll();

    /// Gives the servers of a reopened run the snakes of the same names. Returns what is lacking,
    /// or an empty text.
    QString seatIn(PerSnake<Player>& players) const;

    /// The one that is asked and tested; null only while the roster is empty.
    const Entry* chosen() const;
    void choose(const SeatSpec& seat);

    /// While it is off, a snake has all the time it takes. It is on again at each start.
    bool hasTimeout() const { return !*m_ignoresTimeout; }
    void setHasTimeout(bool hasTimeout);
    /// Follows that switch, from any thread.
    TimeoutOverride timeoutOverride() const;

signals:
    void changed();
    void answered(const snakelab::SeatSpec& seat);

private:
    void load();
    std::string toJson() const;
    /// Makes a change to the roster as it is stored now, which another window may have changed.
    void update(const std::function<void()>& change);

    Preferences& m_preferences;
    std::vector<Entry> m_entries;
    /// By the settings key of their seats.
    std::map<std::string, Job> m_refreshing;
    std::shared_ptr<std::atomic<bool>> m_ignoresTimeout =
        std::make_shared<std::atomic<bool>>(false);
};

} // namespace snakelab
