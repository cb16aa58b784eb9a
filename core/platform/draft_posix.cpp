#include "core/platform/draft.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace snakelab {

namespace {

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

void Draft::create(const std::filesystem::path& folder)
{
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
    if (m_descriptor >= 0 && replaces) {
        takeOverPermissions(m_descriptor, former);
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
