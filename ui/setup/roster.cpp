#include "ui/setup/roster.h"

#include "core/json/json_writer.h"
#include "core/platform/translation.h"

#include <QRegularExpression>

namespace snakelab {

namespace {

/// It is longer than a move's timeout, since a hosted snake may have to wake up.
constexpr std::chrono::seconds detailsTimeout{5};

const std::array<std::pair<const char*, std::string SnakeDetails::*>, 5> detailKeys{
    {{"author", &SnakeDetails::author},
     {"color", &SnakeDetails::colour},
     {"head", &SnakeDetails::head},
     {"tail", &SnakeDetails::tail},
     {"version", &SnakeDetails::version}}};

} // namespace

QString Roster::Entry::title() const
{
    return name.isEmpty() ? toQString(shortNameOf(url)) : name;
}

Player Roster::Entry::seated(Player player) const
{
    player.seat = SeatSpec::Url{url};
    player.name = name.isEmpty() ? publicNameOf(url) : name.toStdString();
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
    for (const QJsonValue value : m_preferences.roster()) {
        if (const auto url = snakeUrlOf(value["url"].toString().toStdString())) {
            Entry entry{*url, value["name"].toString(), value["tags"].toVariant().toStringList()};
            for (const auto& [key, detail] : detailKeys) {
                entry.details.*detail = value[key].toString().toStdString();
            }
            if (const Entry* known = find(entry.url)) {
                entry.health = known->health;
                entry.problem = known->problem;
            }
            entries.push_back(std::move(entry));
        }
    }
    m_entries = std::move(entries);
}

std::string Roster::toJson() const
{
    JsonWriter json;
    json.beginArray();
    for (const Entry& entry : m_entries) {
        json.beginObject().field("url", entry.url).field("name", entry.name.toStdString());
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

const Roster::Entry* Roster::find(const std::string& url) const
{
    const auto found = std::ranges::find(m_entries, url, &Entry::url);
    return found == m_entries.end() ? nullptr : &*found;
}

Result<std::string> Roster::keep(const QString& typedUrl, const QString& name,
                                 const QString& typedTags, const std::string& formerUrl)
{
    auto url = snakeUrlOf(typedUrl.toStdString());
    if (!url) {
        return url;
    }
    if (!formerUrl.empty() && formerUrl != *url && find(*url) != nullptr) {
        return Problem{Text::tr("another snake in the roster has that address")};
    }
    update([&] {
        auto entry =
            std::ranges::find(m_entries, formerUrl.empty() ? *url : formerUrl, &Entry::url);
        if (entry == m_entries.end()) {
            entry = m_entries.emplace(entry);
        }
        entry->url = *url;
        // Adding an address again must not wipe what was put on it.
        if (!formerUrl.empty() || !name.isEmpty() || !typedTags.isEmpty()) {
            entry->name = name.trimmed();
            entry->tags = typedTags.split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
        }
    });
    refresh(*url);
    return url;
}

void Roster::remove(const std::string& url)
{
    update([this, removed = url] {
        std::erase_if(m_entries, [&](const Entry& entry) { return entry.url == removed; });
    });
}

void Roster::refresh(const std::string& url)
{
    std::ranges::find(m_entries, url, &Entry::url)->health = Entry::Health::Asking;
    const auto take = [this, url](const Result<SnakeDetails>& details) {
        update([&] {
            const auto entry = std::ranges::find(m_entries, url, &Entry::url);
            if (entry == m_entries.end()) {
                return;
            }
            entry->health = details ? Entry::Health::Answering : Entry::Health::Failing;
            entry->problem = details ? QString() : translated(details.problem().cause);
            entry->details = details ? *details : entry->details;
        });
        if (find(url) != nullptr) {
            emit answered(url);
        }
    };
    m_clients.try_emplace(url, url).first->second.fetchDetails(detailsTimeout, take);
    emit changed();
}

void Roster::refreshAll()
{
    for (const Entry& entry : m_entries) {
        refresh(entry.url);
    }
}

const Roster::Entry* Roster::chosen() const
{
    const Entry* entry = find(m_preferences.chosenSnake().toStdString());
    return entry != nullptr || m_entries.empty() ? entry : &m_entries.front();
}

void Roster::choose(const std::string& url)
{
    m_preferences.setChosenSnake(toQString(url));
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

} // namespace snakelab
