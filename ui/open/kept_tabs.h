#pragma once

#include "core/storage/library.h"
#include "ui/open/opener.h"

namespace snakelab {

/// Keeps the tabs when the window closes, and opens them again at the next start.
class KeptTabs : public QObject {
    Q_OBJECT

public:
    KeptTabs(QObject* parent, ActiveSession& session, Opener& opener, const Library& library,
             Preferences& preferences, Notices& notices);

    /// Reads the games in the background, and then calls `then`.
    void restore(const std::function<void()>& then = {});
    /// It does nothing in a window that has not restored the earlier tabs, which would be lost.
    void remember();

private:
    /// Returns what is stored of a tab, or nothing if it is not to come back.
    std::optional<QVariantMap> entryOf(GameSession& session) const;
    GameSession* reopen(const QVariantMap& entry, const Source& source, Result<Games> games);

    ActiveSession& m_session;
    Opener& m_opener;
    const Library& m_library;
    Preferences& m_preferences;
    Notices& m_notices;
    bool m_hasRestored = false;
    Job m_job;
};

} // namespace snakelab
