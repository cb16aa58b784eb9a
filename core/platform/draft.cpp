#include "core/platform/draft.h"

#include "core/platform/native_files.h"

#include <QRandomGenerator>

#include <unistd.h>

#include <mutex>
#include <set>

namespace snakelab {

namespace {

constexpr std::string_view draftPrefix = ".snakelab-";

bool isDraftName(const std::string& name)
{
    return name.starts_with(draftPrefix) && name.size() > draftPrefix.size() &&
           name.find_first_not_of("0123456789", draftPrefix.size()) == std::string::npos;
}

/// A draft that is still being written is locked. Each folder is searched only once, since an arena
/// may write a million files into it.
void removeAbandonedDrafts(const std::filesystem::path& folder)
{
    static std::mutex mutex;
    static std::set<std::filesystem::path> searched;
    const std::lock_guard lock(mutex);
    if (!searched.insert(folder).second) {
        return;
    }
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (isDraftName(entry->path().filename().string()) && entry->is_regular_file(error)) {
            if (const FileLock draft(entry->path()); draft.isHeld()) {
                std::filesystem::remove(entry->path(), error);
            }
        }
    }
}

} // namespace

Draft::Draft(const std::filesystem::path& folder, std::filesystem::path target)
    : m_target(std::move(target)),
      m_hiddenName(folder / (std::string(draftPrefix) +
                             std::to_string(QRandomGenerator::system()->generate64())))
{
    removeAbandonedDrafts(folder);
    create(folder);
    if (m_descriptor >= 0) {
        lockFile(m_descriptor);
    }
}

Draft::~Draft()
{
    if (std::error_code ignored; m_hasName) {
        std::filesystem::remove(m_hiddenName, ignored);
    }
    if (m_descriptor >= 0) {
        close(m_descriptor);
    }
}

} // namespace snakelab
