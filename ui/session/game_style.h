#pragma once

#include "ui/render/skin.h"
#include "ui/session/active_session.h"
#include "ui/settings/preferences.h"

namespace snakelab {

/// Gives the theme, and the skins that the shown game's players have in it.
class GameStyle : public QObject {
    Q_OBJECT

public:
    GameStyle(const ActiveSession& session, const Preferences& preferences)
        : m_session(session), m_preferences(preferences)
    {
        session.onChange(this, [this] { updateSkins(); }, Change::Players);
        connect(&preferences, &Preferences::themeChanged, this, &GameStyle::updateSkins);
        updateSkins();
    }

    const Theme& theme() const { return m_preferences.theme(); }
    const PerSnake<Skin>& skins() const { return m_skins; }

signals:
    void changed();

private:
    void updateSkins()
    {
        m_skins = skinsFor(m_session->replay().info.players, theme());
        emit changed();
    }

    const ActiveSession& m_session;
    const Preferences& m_preferences;
    PerSnake<Skin> m_skins;
};

} // namespace snakelab
