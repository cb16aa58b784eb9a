#include "ui/settings/preferences.h"

#include "core/battlesnake/live_arena.h"
#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/levels/game_kinds.h"
#include "core/platform/translation.h"
#include "core/storage/read.h"
#include "core/storage/snake_writer.h"

#include <QDir>
#include <QStandardPaths>

namespace snakelab {

namespace {

constexpr int mostRecentFiles = 10;

constexpr std::array<std::pair<const char*, std::string Player::*>, 4> partsOfLooks{
    {{"player/name", &Player::name},
     {"player/color", &Player::colour},
     {"player/head", &Player::head},
     {"player/tail", &Player::tail}}};

QString settingsGroupOf(const Setup& setup)
{
    return "mode-" + toQString(kindOfGame(setup));
}

void forEachBinding(
    const std::function<void(int person, Steering steering, const QString& setting)>& visit)
{
    for (int person = 0; person < maxPeople; ++person) {
        for (const Steering steering : steeringNames.values()) {
            visit(person, steering,
                  QString("keys/%1/%2").arg(person + 1).arg(toQString(steeringNames(steering))));
        }
    }
}

} // namespace

Preferences::Preferences()
{
    forEachBinding([this](int person, Steering steering, const QString& setting) {
        if (m_settings.value(setting).isValid()) {
            const QKeySequence keys(m_settings.value(setting).toString(),
                                    QKeySequence::PortableText);
            m_keys.bind(person, steering, keys.isEmpty() ? 0 : keys[0].toCombined());
        }
    });
    settleTheme();
}

void Preferences::store(const QString& key, const QVariant& value)
{
    m_settings.set({{key, value}});
    emit changed();
}

std::optional<ThemeName> Preferences::chosenTheme() const
{
    return themeNames.find(m_settings.value("view/theme").toString().toStdString());
}

void Preferences::chooseTheme(std::optional<ThemeName> name)
{
    store("view/theme", toQString(name ? themeNames(*name) : "system"));
    settleTheme();
}

void Preferences::setSystemIsDark(bool isDark)
{
    m_systemIsDark = isDark;
    settleTheme();
}

void Preferences::settleTheme()
{
    const ThemeName name =
        chosenTheme().value_or(m_systemIsDark ? ThemeName::Dark : ThemeName::Light);
    if (std::exchange(m_themeName, name) != name) {
        emit themeChanged();
    }
}

void Preferences::setKeys(const KeyBindings& keys)
{
    // Only the keys that differ are written, so that those set in another window stay.
    QVariantMap values;
    forEachBinding([&](int person, Steering steering, const QString& setting) {
        if (keys.key(person, steering) != m_keys.key(person, steering)) {
            values[setting] =
                QKeySequence(keys.key(person, steering)).toString(QKeySequence::PortableText);
        }
    });
    m_keys = keys;
    m_settings.set(values);
    emit changed();
}

// A setup is stored as the first line of a .snake file, so it has that format's version and checks.
std::optional<Setup> Preferences::storedSetup(const QString& group) const
{
    const auto games = readGames(m_settings.value(group + "/setup").toString().toStdString());
    if (!games) {
        return std::nullopt;
    }
    const Replay& replay = games->all.front();
    Setup setup{replay.rules(),
                m_settings.value(group + "/keepsSeed").toBool() ? std::optional(replay.info.seed)
                                                                : std::nullopt,
                replay.info.players, replay.info.timeout};
    setup.start = replay.rules().start == Start::Drawn
                      ? std::optional(snapshotOf(replay.line().first()))
                      : std::nullopt;
    setup.firstTo = replay.info.firstTo > 0 || setup.start
                        ? replay.info.firstTo
                        : defaultSetup(modeOf(setup.rules)).firstTo;
    const QStringList urls = m_settings.value(group + "/urls").toStringList();
    for (const SnakeId id : setup.players.ids()) {
        if (const std::string key = urls.value(indexOf(id)).toStdString(); !key.empty()) {
            setup.players[id].seat = SeatSpec::fromSettingsKey(key);
        }
    }
    return setup;
}

Setup Preferences::lastSetup() const
{
    return inOwnLooks(storedSetup("game").value_or(setupOf(Mode::Classic)));
}

Setup Preferences::lastSetupLike(const Setup& usual) const
{
    // Earlier releases kept one game for each mode, or only the last one.
    for (const QString& group :
         {settingsGroupOf(usual), "mode-" + toQString(usual.rules.mode), QString("game")}) {
        if (const auto stored = storedSetup(group);
            stored && !stored->start && kindOfGame(*stored) == kindOfGame(usual)) {
            return inOwnLooks(*stored);
        }
    }
    return inOwnLooks(usual);
}

Setup Preferences::setupOf(Mode mode) const
{
    Setup setup = defaultSetup(mode);
    setup.rules = setup.rules.start == Start::Row ? rulesFor(mode, 17, 15) : setup.rules;
    setup.rules.speedLevel = 4;
    return lastSetupLike(setup);
}

void Preferences::setLastSetup(const Setup& setup)
{
    // What an earlier release kept under another name is about to be replaced.
    for (const QString& old : {settingsGroupOf(setup), QString("game")}) {
        if (const auto before = storedSetup(old);
            before && !before->start && !storedSetup(settingsGroupOf(*before))) {
            for (const char* key : {"/setup", "/keepsSeed", "/urls"}) {
                m_settings.set({{settingsGroupOf(*before) + key, m_settings.value(old + key)}});
            }
        }
    }
    if (const auto replay = beginGame(setup)) {
        if (setup.players.front().isPerson()) {
            setOwnLooks(setup.players.front());
        }

        QStringList urls;
        for (const Player& player : setup.players) {
            urls << toQString(player.seat.settingsKey());
        }
        for (const QString& group :
             {QString("game"), setup.start ? QString("game") : settingsGroupOf(setup)}) {
            m_settings.set({{group + "/keepsSeed", setup.seed.has_value()},
                            {group + "/urls", urls},
                            {group + "/setup", toQString(snakeFileOf(*replay))}});
        }
        emit changed();
    }
}

Setup Preferences::openingSetup() const
{
    const auto waitsForKey = [](const Setup& setup) {
        return std::ranges::any_of(setup.players, &Player::isPerson) &&
               std::ranges::all_of(setup.players,
                                   [](const Player& player) {
                                       return player.isPerson() || player.seat.is<BotKind>();
                                   }) &&
               beginGame(setup);
    };
    const Setup last = lastSetup();
    if (dayOf(last.rules.level.name).isValid()) {
        return inOwnLooks(dailyBoard(QDate::currentDate()));
    }
    for (const Setup& setup : {last, setupOf(Mode::Classic)}) {
        if (waitsForKey(setup)) {
            return setup;
        }
    }
    return {rulesFor(Mode::Classic, 17, 15), {}, {defaultPlayer({}, SeatSpec::Person())}};
}

Player Preferences::ownLooks() const
{
    // Earlier releases kept looks with each mode, and a name for rooms.
    const Player usual = defaultPlayer({}, SeatSpec::Person());
    Player own = usual;
    for (const char* group : {"game", "mode-classic"}) {
        if (const auto stored =
                m_settings.value("player/name").isValid() ? std::nullopt : storedSetup(group);
            stored && stored->players.front().isPerson()) {
            own = stored->players.front();
        }
    }
    if (const QString name = m_settings.value("rooms/name").toString();
        own.name == usual.name && !name.isEmpty()) {
        own.name = name.toStdString();
    }
    for (const auto& [key, part] : partsOfLooks) {
        own.*part = m_settings.value(key, toQString(own.*part)).toString().toStdString();
    }
    return own;
}

void Preferences::setOwnLooks(const Player& player)
{
    QVariantMap values;
    for (const auto& [key, part] : partsOfLooks) {
        values[key] = toQString(player.*part);
    }
    m_settings.set(values);
}

Setup Preferences::inOwnLooks(Setup setup) const
{
    if (Player& first = setup.players.front(); first.isPerson()) {
        const Player own = ownLooks();
        for (const auto& [key, part] : partsOfLooks) {
            first.*part = own.*part;
        }
    }
    return setup;
}

void Preferences::updateList(const QString& key, const QString& entry, bool isIn, qsizetype most)
{
    m_settings.update(key, [&](const QVariant& stored) {
        QStringList entries = stored.toStringList();
        entries.removeAll(entry);
        if (isIn) {
            entries.prepend(entry);
        }
        return entries.mid(0, most);
    });
    emit changed();
}

void Preferences::addRecentFile(const QString& path)
{
    updateList("files/recent", path, true, mostRecentFiles);
}

void Preferences::setShowsLayer(const QString& name, bool shows)
{
    updateList("view/hiddenLayers", name, !shows, 500);
}

void Preferences::addExportedLevel(const QString& path)
{
    updateList("files/levels", path, true, 500);
}

QVariantList Preferences::exchangeTabs(const QVariantList& tabs)
{
    QVariantList earlier;
    m_settings.update("window/tabs", [&](const QVariant& stored) {
        earlier = stored.toList();
        return tabs;
    });
    return earlier;
}

QString Preferences::folder() const
{
    const QString folder = m_settings.value("files/folder").toString();
    return !folder.isEmpty() && QDir(folder).exists() ? folder : QDir::homePath();
}

void Preferences::updateRoster(const std::function<std::string()>& change)
{
    m_settings.update("snakes/roster", [&](const QVariant&) { return toQString(change()); });
    emit changed();
}

void Preferences::setDockLayout(int workspace, const QString& layout)
{
    m_settings.update("window/docks", [&](const QVariant& stored) {
        QStringList layouts = stored.toStringList();
        layouts.resize(std::max<qsizetype>(layouts.size(), workspace + 1));
        layouts[workspace] = layout;
        return layouts;
    });
}

QString Preferences::roomToken(const QString& invitation) const
{
    const QStringList seat = m_settings.value("rooms/seat").toStringList();
    return seat.value(0) == invitation ? seat.value(1) : QString();
}

void Preferences::setRoomToken(const QString& invitation, const QString& token)
{
    store("rooms/seat", QStringList{invitation, token});
}

QUrl Preferences::gameServer() const
{
    const QString address = m_settings.value("network/gameServer").toString().trimmed();
    return address.isEmpty() ? liveArenaAddress : address;
}

std::optional<bool> Preferences::showsChart(const QString& key) const
{
    const QStringList choices = m_settings.value("view/charts").toStringList();
    return choices.contains('+' + key) || choices.contains('-' + key)
               ? std::optional(choices.contains('+' + key))
               : std::nullopt;
}

void Preferences::setShowsChart(const QString& key, bool shows)
{
    QStringList choices = m_settings.value("view/charts").toStringList();
    choices.removeAll((shows ? '-' : '+') + key);
    store("view/charts", choices << (shows ? '+' : '-') + key);
}

QString Preferences::pulledGamesFolder() const
{
    return m_settings
        .value("workbench/pulledGames",
               QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                   .filePath("battlesnake-games"))
        .toString();
}

} // namespace snakelab
