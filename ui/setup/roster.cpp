#include "ui/setup/roster.h"

#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/match/seat_factory.h"
#include "core/net/http_seat.h"
#include "core/platform/translation.h"

#include <QRegularExpression>

namespace snakelab {

namespace {

const std::array<std::pair<const char*, std::string SnakeDetails::*>, 5> detailKeys{
    {{"author", &SnakeDetails::author},
     {"color", &SnakeDetails::colour},
     {"head", &SnakeDetails::head},
     {"tail", &SnakeDetails::tail},
     {"version", &SnakeDetails::version}}};

} // namespace

QString Roster::Entry::title() const
{
    return !name.isEmpty()
               ? name
               : toQString(seat.is<SeatSpec::Url>() ? shortNameOf(seat) : publicNameOf(seat));
}

Player Roster::Entry::seated(Player player) const
{
    player.seat = seat;
    player.name = name.isEmpty() ? publicNameOf(seat) : name.toStdString();
    details.applyLooks(player);
    return player;
}

Roster::Roster(Preferences& preferences) : m_preferences(preferences)
{
    load();
}

void Roster::load()
{
    std::vector<Entry> entries;
    const auto read = [&](const Json& value) {
        const auto text = [&value](const char* key) { return value[key].text(); };
        if (const auto url = snakeUrlOf(text("url")); url || !text("command").empty()) {
            Entry entry{url ? SeatSpec(SeatSpec::Url{*url})
                            : SeatSpec::Process{text("command"), text("folder")},
                        toQString(text("name"))};
            value["tags"].forEachItem(
                [&](const Json& tag) { entry.tags << toQString(tag.text()); });
            for (const auto& [key, detail] : detailKeys) {
                entry.details.*detail = text(key);
            }
            if (const Entry* known = find(entry.seat)) {
                entry.health = known->health;
                entry.problem = known->problem;
            }
            entries.push_back(std::move(entry));
        }
    };
    tryReadMessage("{\"snakes\":" + m_preferences.roster() + '}',
                   [&](const Json& json) { json["snakes"].forEachItem(read); });
    m_entries = std::move(entries);
}

std::string Roster::toJson() const
{
    JsonWriter json;
    json.beginArray();
    for (const Entry& entry : m_entries) {
        json.beginObject().field("name", entry.name.toStdString());
        if (const auto* process = entry.seat.process()) {
            json.field("command", process->command).field("folder", process->folder);
        } else {
            json.field("url", entry.seat.url());
        }
        for (const auto& [key, detail] : detailKeys) {
            json.field(key, entry.details.*detail);
        }
        json.key("tags").beginArray();
        for (const QString& tag : entry.tags) {
            json.value(tag.toStdString());
        }
        json.endArray().endObject();
    }
    return json.endArray().take();
}

void Roster::update(const std::function<void()>& change)
{
    m_preferences.updateRoster([&] {
        load();
        change();
        return toJson();
    });
    emit changed();
}

const Roster::Entry* Roster::find(const SeatSpec& seat) const
{
    const auto found = std::ranges::find(m_entries, seat, &Entry::seat);
    return found == m_entries.end() ? nullptr : &*found;
}

std::optional<Problem> Roster::keep(const SeatSpec& seat, const QString& name,
                                    const QString& typedTags, const SeatSpec& former)
{
    if (former.isServer() && former != seat && find(seat) != nullptr) {
        return Problem{Text::tr("that snake is in the roster already")};
    }
    update([&] {
        auto entry = std::ranges::find(m_entries, former.isServer() ? former : seat, &Entry::seat);
        if (entry == m_entries.end()) {
            entry = m_entries.emplace(entry);
        }
        entry->seat = seat;
        // Adding a snake again must not wipe what was put on it.
        if (former.isServer() || !name.isEmpty() || !typedTags.isEmpty()) {
            entry->name = name.trimmed();
            entry->tags = typedTags.split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
        }
    });
    if (former.is<SeatSpec::Process>()) {
        SnakePool::common()->retireAll();
    }
    refresh(seat);
    return std::nullopt;
}

void Roster::remove(const SeatSpec& seat)
{
    if (seat.is<SeatSpec::Process>()) {
        m_refreshing[seat.settingsKey()].cancel();
        SnakePool::common()->retireAll();
    }
    update([this, removed = seat] {
        std::erase_if(m_entries, [&](const Entry& entry) { return entry.seat == removed; });
    });
}

void Roster::refresh(const SeatSpec& seat, const std::function<void()>& then)
{
    std::ranges::find(m_entries, seat, &Entry::seat)->health = Entry::Health::Asking;
    const auto take = [this, seat, then](const Result<SnakeDetails>& details) {
        update([&] {
            const auto entry = std::ranges::find(m_entries, seat, &Entry::seat);
            if (entry == m_entries.end()) {
                return;
            }
            entry->health = details ? Entry::Health::Answering : Entry::Health::Failing;
            entry->problem = details ? QString() : describeWithOutput(details.problem());
            entry->details = details ? *details : entry->details;
        });
        if (find(seat) != nullptr) {
            emit answered(seat);
            if (details && then) {
                then();
            }
        }
    };
    m_refreshing[seat.settingsKey()].start(
        {},
        [seat](const Progress& progress) {
            return SnakeClient(seat).fetchDetails(detailsTimeout, progress);
        },
        take);
    emit changed();
}

void Roster::refreshAll()
{
    for (const Entry& entry : m_entries) {
        refresh(entry.seat);
    }
}

const Roster::Entry* Roster::chosen() const
{
    const Entry* entry = find(SeatSpec::fromSettingsKey(m_preferences.chosenSnake().toStdString()));
    return entry != nullptr || m_entries.empty() ? entry : &m_entries.front();
}

void Roster::choose(const SeatSpec& seat)
{
    m_preferences.setChosenSnake(toQString(seat.settingsKey()));
    emit changed();
}

void Roster::setHasTimeout(bool hasTimeout)
{
    *m_ignoresTimeout = !hasTimeout;
    emit changed();
}

TimeoutOverride Roster::timeoutOverride() const
{
    return [ignoresTimeout = m_ignoresTimeout] { return ignoresTimeout->load(); };
}

QString Roster::seatIn(PerSnake<Player>& players) const
{
    PerSnake<Player> servers;
    for (const Entry& entry : entries()) {
        servers.push_back(entry.seated({}));
    }
    const std::vector<Text> left = seatServersAgain(players, servers);
    return left.empty()
               ? QString()
               : tr("A saved run holds no address and no command. To go on, the roster needs exactly one snake named “%1”.")
                     .arg(translated(left.front()));
}

} // namespace snakelab
