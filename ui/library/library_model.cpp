#include "ui/library/library_model.h"

#include "core/platform/translation.h"
#include "core/storage/game_files.h"

#include <QDir>

namespace snakelab {

namespace {

const std::vector<LibraryEntry>& samples()
{
    static const auto entries = [] {
        std::vector<LibraryEntry> found;
        for (const QFileInfo& file : QDir(":/samples").entryInfoList(QDir::Files, QDir::Name)) {
            if (const auto games = loadGames(file.filePath())) {
                found.push_back({.path = file.filePath(),
                                 .summary = summarise(games->all.front()),
                                 .isSample = true});
            }
        }
        return found;
    }();
    return entries;
}

} // namespace

LibraryModel::LibraryModel(const Library& library, Notices& notices)
    : m_library(library), m_notices(notices)
{
}

std::vector<LibraryEntry> LibraryModel::scores(const ScoreTable& table, const QString& except) const
{
    std::vector<LibraryEntry> best = highScores(m_entries, table);
    std::erase_if(best, [&except](const LibraryEntry& entry) { return entry.path == except; });
    return best;
}

const LibraryEntry* LibraryModel::unfinished(const QString& except) const
{
    const LibraryEntry* latest = nullptr;
    for (const LibraryEntry& entry : m_entries) {
        if (entry.summary.canContinue && !entry.isSample && entry.path != except &&
            (latest == nullptr || entry.modified > latest->modified)) {
            latest = &entry;
        }
    }
    return latest;
}

void LibraryModel::refresh()
{
    m_listing.start(
        {},
        [library = m_library](const Progress& progress) {
            auto entries = library.list(progress);
            if (entries) {
                entries->insert(entries->end(), samples().begin(), samples().end());
            }
            return entries;
        },
        [this](Result<std::vector<LibraryEntry>> entries) {
            if (*entries != m_entries) {
                m_entries = std::move(*entries);
                emit changed();
            }
        });
}

void LibraryModel::relabel(const QString& path, const std::function<void(Label&)>& change)
{
    const auto label = m_library.relabel(path, change);
    const auto entry = std::ranges::find(m_entries, path, &LibraryEntry::path);
    if (!label) {
        m_notices.error(
            tr("The label could not be saved: %1").arg(translated(label.problem().cause)));
    } else if (entry != m_entries.end()) {
        entry->label = *label;
        showChange();
    }
}

void LibraryModel::moveToTrash(const QString& path)
{
    if (const auto problem = m_library.moveToTrash(path)) {
        m_notices.error(
            tr("The game could not be moved to the trash: %1").arg(describe(path, *problem)));
    } else {
        std::erase_if(m_entries, [&](const LibraryEntry& entry) { return entry.path == path; });
        m_notices.note(tr("The game is in the system’s trash, from which it can be restored."));
        showChange();
    }
}

void LibraryModel::showChange()
{
    // A listing that is under way may have read the disk before the change.
    if (m_listing.isRunning()) {
        refresh();
    }
    emit changed();
}

} // namespace snakelab
