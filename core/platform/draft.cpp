#include "core/platform/draft.h"

#include "core/platform/system.h"

#include <QRandomGenerator>

#include <fcntl.h>
#include <sys/stat.h>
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
                unlink(entry->path().c_str());
            }
        }
    }
}

void takeOverPermissions(int descriptor, const struct stat& former)
{
    mode_t mode = former.st_mode & 07777;
    if (fchown(descriptor, former.st_uid, former.st_gid) != 0 &&
        fchown(descriptor, static_cast<uid_t>(-1), former.st_gid) != 0) {
        // The new group may do no more than everybody could.
        mode = (mode & 0707) | (mode & 07) << 3;
    }
    // A file system without modes may refuse this, and then there is nothing to keep.
    fchmod(descriptor, mode);
}

} // namespace

Draft::Draft(const std::filesystem::path& folder, std::filesystem::path target)
    : m_target(std::move(target)),
      m_hiddenName(folder / (std::string(draftPrefix) +
                             std::to_string(QRandomGenerator::system()->generate64())))
{
    removeAbandonedDrafts(folder);
    struct stat former{};
    const bool replaces = stat(m_target.c_str(), &former) == 0;
    const mode_t mode = replaces ? 0600 : 0666;
#ifdef O_TMPFILE
    // Such a file can be given its name only through /proc.
    if (access("/proc/self/fd", X_OK) == 0) {
        m_descriptor = open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
    }
#endif
    if (m_descriptor < 0) {
        m_descriptor = open(m_hiddenName.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        m_hasName = m_descriptor >= 0;
    }
    if (m_descriptor >= 0) {
        lockFile(m_descriptor);
        if (replaces) {
            takeOverPermissions(m_descriptor, former);
        }
    }
}

Draft::~Draft()
{
    if (m_hasName) {
        unlink(m_hiddenName.c_str());
    }
    if (m_descriptor >= 0) {
        close(m_descriptor);
    }
}

bool Draft::commit()
{
    m_hasName =
        m_hasName || linkat(AT_FDCWD, ("/proc/self/fd/" + std::to_string(m_descriptor)).c_str(),
                            AT_FDCWD, m_hiddenName.c_str(), AT_SYMLINK_FOLLOW) == 0;
    if (!m_hasName || rename(m_hiddenName.c_str(), m_target.c_str()) != 0) {
        return false;
    }
    m_hasName = false;
    return true;
}

} // namespace snakelab
