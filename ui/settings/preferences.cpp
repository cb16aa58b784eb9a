#include "ui/settings/preferences.h"

#include "core/levels/campaign.h"
#include "core/levels/daily.h"
#include "core/platform/translation.h"
#include "core/storage/read.h"
#include "core/storage/snake_writer.h"

#include <QDir>

namespace snakelab {

namespace {

constexpr int mostRecentFiles = 10;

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
    return storedSetup("game").value_or(setupOf(Mode::Classic));
}

Setup Preferences::setupOf(Mode mode) const
{
    for (const QString& group : {"mode-" + toQString(modeNames(mode)), QString("game")}) {
        if (const auto stored = storedSetup(group);
            stored && !stored->start && modeOf(stored->rules) == mode) {
            return *stored;
        }
    }
    Setup setup = defaultSetup(mode);
    setup.rules = setup.rules.start == Start::Row ? rulesFor(mode, 17, 15) : setup.rules;
    setup.rules.speedLevel = 4;
    return setup;
}

void Preferences::setLastSetup(const Setup& setup)
{
    // Version 0.1 kept only the last game, which is about to be replaced.
    const Setup before = lastSetup();
    if (const QString group = "mode-" + toQString(modeNames(modeOf(before.rules)));
        storedSetup("game") && !before.start && !storedSetup(group)) {
        for (const char* key : {"/setup", "/keepsSeed", "/urls"}) {
            m_settings.set({{group + key, m_settings.value(QString("game") + key)}});
        }
    }
    if (const auto replay = beginGame(setup)) {

        QStringList urls;
        for (const Player& player : setup.players) {
            urls << toQString(player.seat.settingsKey());
        }
        for (const QString& group :
             {QString("game"), setup.start ? QString("game")
                                           : "mode-" + toQString(modeNames(modeOf(setup.rules)))}) {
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

Setup Preferences::inOwnLooks(Setup level) const
{
    if (const Player own = setupOf(Mode::Classic).players.front(); own.isPerson()) {
        level.players.front() = own;
    }
    return level;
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
    return address.isEmpty() ? "https://arena.battlesnake.com/api" : address;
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

} // namespace snakelab
