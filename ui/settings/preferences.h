#pragma once

#include "core/platform/languages.h"
#include "core/platform/settings.h"
#include "ui/render/theme.h"
#include "ui/settings/key_bindings.h"

#include <QUrl>

namespace snakelab {

/// What the program remembers between runs. Each value is written on its own when it changes, so
/// two running copies only ever overwrite the same setting.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    /// Returns nothing if the theme follows the system.
    std::optional<ThemeName> chosenTheme() const;
    void chooseTheme(std::optional<ThemeName> name);
    void setSystemIsDark(bool isDark);
    ThemeName themeName() const { return m_themeName; }
    const Theme& theme() const { return themeOf(m_themeName); }

    bool showsCoordinates() const { return m_settings.value("view/coordinates", false).toBool(); }
    void setShowsCoordinates(bool shows) { store("view/coordinates", shows); }
    bool showsPad() const { return m_settings.value("view/pad", true).toBool(); }
    void setShowsPad(bool shows) { store("view/pad", shows); }

    /// Snakes jump from cell to cell, and no picture moves by itself.
    bool reducesMotion() const { return m_settings.value("view/reduceMotion", false).toBool(); }
    void setReducesMotion(bool reduces) { store("view/reduceMotion", reduces); }
    /// Finished and opened games are judged without being asked.
    bool reviewsGames() const { return m_settings.value("review/automatic", true).toBool(); }
    void setReviewsGames(bool reviews) { store("review/automatic", reviews); }

    /// Returns whether the user has switched a chart on or off, or nothing if they have left it
    /// alone.
    std::optional<bool> showsChart(const QString& key) const;
    void setShowsChart(const QString& key, bool shows);

    /// See `Languages`.
    QString language() const { return m_settings.value(languageSetting).toString(); }
    void setLanguage(const QString& code) { store(languageSetting, code); }
    /// See `DockLayout`.
    QByteArray windowGeometry() const { return m_settings.value("window/geometry").toByteArray(); }
    QStringList dockLayouts() const { return m_settings.value("window/docks").toStringList(); }
    void setWindowGeometry(const QByteArray& geometry)
    {
        m_settings.set({{"window/geometry", geometry}});
    }
    void setDockLayout(int workspace, const QString& layout);
    /// See `KeptTabs`.
    QVariantList tabs() const { return m_settings.value("window/tabs").toList(); }
    /// Stores these, and returns those that were stored before.
    QVariantList exchangeTabs(const QVariantList& tabs);
    /// The layers of replies that the user has switched off.
    QStringList hiddenLayers() const
    {
        return m_settings.value("view/hiddenLayers").toStringList();
    }
    void setShowsLayer(const QString& name, bool shows);
    /// The levels that the user has saved outside the folder of their own levels.
    QStringList exportedLevels() const { return m_settings.value("files/levels").toStringList(); }
    void addExportedLevel(const QString& path);

    const KeyBindings& keys() const { return m_keys; }
    void setKeys(const KeyBindings& keys);

    /// The game that was last started from New Game.
    Setup lastSetup() const;
    bool hasLastSetup() const { return storedSetup("game").has_value(); }
    /// It is also remembered for its kind of game, unless it is a level. The first seat's name and
    /// looks become the player's own.
    void setLastSetup(const Setup& setup);
    /// Returns the game of the same kind as `usual` that was last played, or else `usual`. See
    /// `kindOfGame`.
    Setup lastSetupLike(const Setup& usual) const;
    /// A mode as it was last played, or else on a board and at a speed that suit a first game.
    Setup setupOf(Mode mode) const;
    /// The name, colour, head and tail that the player has in every game and room.
    Player ownLooks() const;
    void setOwnLooks(const Player& player);
    /// Returns the setup with those for its first seat, if that is a person's.
    Setup inOwnLooks(Setup setup) const;
    /// The game that the window opens on. It is the last one, if that waits for a key and calls no
    /// server.
    Setup openingSetup() const;

    /// From 0 to 100.
    int volume() const { return std::clamp(m_settings.value("sound/volume", 60).toInt(), 0, 100); }
    void setVolume(int volume) { store("sound/volume", volume); }
    bool isMuted() const { return m_settings.value("sound/muted", false).toBool(); }
    void setMuted(bool isMuted) { store("sound/muted", isMuted); }
    /// On a level, the best run so far is shown as a ghost.
    bool racesBest() const { return m_settings.value("game/racesBest", true).toBool(); }
    void setRacesBest(bool races) { store("game/racesBest", races); }

    QStringList recentFiles() const { return m_settings.value("files/recent").toStringList(); }
    void addRecentFile(const QString& path);
    void clearRecentFiles() { store("files/recent", QStringList()); }
    /// Where file dialogs start.
    QString folder() const;
    void setFolder(const QString& folder) { store("files/folder", folder); }

    QUrl gameServer() const;
    /// An empty address stands for the default.
    QString pulledGamesFolder() const;
    void setPulledGamesFolder(const QString& folder) { store("workbench/pulledGames", folder); }
    void setGameServer(const QString& address) { store("network/gameServer", address); }

    /// A JSON list: see `Roster`.
    std::string roster() const
    {
        return m_settings.value("snakes/roster").toString().toStdString();
    }
    /// Stores the JSON that `change` returns. While it runs, `roster()` is the one that is stored
    /// now.
    void updateRoster(const std::function<std::string()>& change);
    QString chosenSnake() const { return m_settings.value("snakes/chosen").toString(); }
    void setChosenSnake(const QString& key) { store("snakes/chosen", key); }
    /// The folder of position tests. It is empty until one has been saved or chosen.
    QString testFolder() const { return m_settings.value("snakes/tests").toString(); }
    void setTestFolder(const QString& folder) { store("snakes/tests", folder); }

    /// Whether the workspaces for bot authors have been used, and so are offered everywhere.
    bool isAuthor() const { return m_settings.value("view/author", !roster().empty()).toBool(); }
    void setAuthor() { store("view/author", true); }

    QString roomAddress() const { return m_settings.value("rooms/address").toString(); }
    void setRoomAddress(const QString& address) { store("rooms/address", address); }
    /// The token of the last seat, so that it can be taken back after a crash. Empty for any other
    /// room than that seat's.
    QString roomToken(const QString& invitation) const;
    void setRoomToken(const QString& invitation, const QString& token);

signals:
    void changed();
    void themeChanged();

private:
    void store(const QString& key, const QVariant& value);
    /// Puts an entry at the front of a list, or takes it out. The oldest go if it gets too long.
    void updateList(const QString& key, const QString& entry, bool isIn, qsizetype most);
    void settleTheme();
    std::optional<Setup> storedSetup(const QString& group) const;

    Settings m_settings;
    KeyBindings m_keys;
    ThemeName m_themeName = ThemeName::Light;
    bool m_systemIsDark = false;
};

} // namespace snakelab
