#include "core/platform/save_file.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace snakelab {

namespace {

/// Writes to a file descriptor, and keeps the system's words for the first error. Qt's own files
/// lose those, and cannot open every name.
class DescriptorDevice final : public QIODevice {
public:
    explicit DescriptorDevice(int descriptor) : m_descriptor(descriptor)
    {
        open(WriteOnly | Unbuffered);
    }

    bool flush()
    {
        for (std::string_view rest = m_pending; !m_hasFailed && !rest.empty();) {
            const ssize_t count = ::write(m_descriptor, rest.data(), rest.size());
            if (count < 0) {
                m_hasFailed = true;
                setErrorString(QString::fromStdString(systemProblem().cause.english()));
            } else {
                rest.remove_prefix(static_cast<std::size_t>(count));
            }
        }
        m_pending.clear();
        return !m_hasFailed;
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        m_pending.append(data, static_cast<std::size_t>(size));
        return !m_hasFailed && (m_pending.size() < 1 << 16 || flush()) ? size : -1;
    }

private:
    int m_descriptor;
    std::string m_pending;
    bool m_hasFailed = false;
};

FileWriter writerOf(std::string_view content)
{
    return [content](QIODevice& device) {
        return writeAll(device, content) ? std::nullopt : std::optional(problemOf(device));
    };
}

/// Writes to a descriptor that has just been opened, or is negative if that failed, and closes it.
std::optional<Problem> writeAndClose(int descriptor, const FileWriter& write, bool syncs = false)
{
    if (descriptor < 0) {
        return systemProblem();
    }
    const auto closing = qScopeGuard([descriptor] { close(descriptor); });
    DescriptorDevice device(descriptor);
    if (auto problem = write(device)) {
        return problem;
    }
    if (!device.flush()) {
        return problemOf(device);
    }
    return syncs && fsync(descriptor) != 0 && errno != EINVAL ? std::optional(systemProblem())
                                                              : std::nullopt;
}

std::optional<Problem> writeThrough(const FilePath& path, bool isFifo, const FileWriter& write,
                                    const Progress& progress)
{
    // Opening a FIFO waits for its reader, and only a wait of our own can be cancelled.
    const int flags = O_WRONLY | O_CLOEXEC | O_NOCTTY | (isFifo && progress ? O_NONBLOCK : 0);
    int descriptor = -1;
    while ((descriptor = open(path.native().c_str(), flags)) < 0 && errno == ENXIO &&
           (flags & O_NONBLOCK) != 0) {
        if (!progress(0)) {
            return Problem::cancelled();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, 0);
    }
    return writeAndClose(descriptor, write);
}

/// Follows links, also to a file that does not exist yet. The path must not be a loop.
std::filesystem::path targetOf(std::filesystem::path path)
{
    for (std::error_code error; std::filesystem::is_symlink(path, error);) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
}

/// For a file that cannot be swapped for one of the same owner. The content is made in full, and
/// room for it is reserved, before the file is touched.
std::optional<Problem> overwriteInPlace(const std::filesystem::path& target,
                                        const FileWriter& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (auto problem = write(buffer)) {
        return problem;
    }
    const std::string_view content(buffer.data().constData(),
                                   static_cast<std::size_t>(buffer.size()));
    const int descriptor = open(target.c_str(), O_WRONLY | O_CLOEXEC);
    const auto overwrite = [&](QIODevice& device) -> std::optional<Problem> {
#ifdef Q_OS_MACOS
        errno = 0;
#else
        errno = content.empty() ? 0 : posix_fallocate(descriptor, 0, buffer.size());
#endif
        if (errno != 0 || ftruncate(descriptor, buffer.size()) != 0) {
            return systemProblem();
        }
        return writerOf(content)(device);
    };
    return writeAndClose(descriptor, overwrite, true);
}

/// Writes a new file beside the target, and then gives it the target's name.
std::optional<Problem> replaceFile(const std::filesystem::path& target, const struct stat* former,
                                   const FileWriter& write)
{
    const auto draft = target.parent_path() /
                       (".snakelab-" + std::to_string(QRandomGenerator::system()->generate64()));
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                former != nullptr ? 0600 : 0666);
    if (descriptor < 0) {
        return former != nullptr && errno == EACCES ? overwriteInPlace(target, write)
                                                    : systemProblem();
    }
    const auto removing = qScopeGuard([&draft] { unlink(draft.c_str()); });
    if (former != nullptr) {
        if (fchown(descriptor, former->st_uid, former->st_gid) != 0) {
            close(descriptor);
            return overwriteInPlace(target, write);
        }
        // A file system without modes may refuse this, and then there is nothing to keep.
        fchmod(descriptor, former->st_mode & 07777);
    }
    if (auto problem = writeAndClose(descriptor, write, true)) {
        return problem;
    }
    return rename(draft.c_str(), target.c_str()) == 0 ? std::nullopt
                                                      : std::optional(systemProblem());
}

} // namespace

bool isStandardOutput(const FilePath& path)
{
    struct stat named{};
    struct stat output{};
    return path.isStandardStream() ||
           (stat(path.native().c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
            !S_ISCHR(named.st_mode) && named.st_dev == output.st_dev &&
            named.st_ino == output.st_ino);
}

std::optional<Problem> validateSavePath(const FilePath& path)
{
    if (isStandardOutput(path)) {
        return std::nullopt;
    }
    struct stat status{};
    if (stat(path.native().c_str(), &status) != 0) {
        if (errno != ENOENT && errno != ENOTDIR) {
            return systemProblem();
        }
        const auto parent = targetOf(path.native()).parent_path();
        const auto folder = parent.empty() ? std::filesystem::path(".") : parent;
        if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
            return Problem{Text::tr("the folder %1 does not exist").arg(folder.string())};
        }
        return access(folder.c_str(), W_OK) == 0 ? std::nullopt : std::optional(systemProblem());
    }
    if (S_ISDIR(status.st_mode)) {
        return Problem{Text::tr("it is a folder, not a file")};
    }
    // The system would let root write to such a file.
    if ((status.st_mode & 0222) == 0) {
        return Problem{Text::tr("the file is read-only")};
    }
    return access(path.native().c_str(), W_OK) == 0 ? std::nullopt : std::optional(systemProblem());
}

std::optional<Problem> saveFile(const FilePath& path, const FileWriter& write,
                                const Progress& progress)
{
    if (auto problem = validateSavePath(path)) {
        return problem;
    }
    if (isStandardOutput(path)) {
        return writeAndClose(dup(STDOUT_FILENO), write);
    }
    struct stat status{};
    const bool exists = stat(path.native().c_str(), &status) == 0;
    return exists && !S_ISREG(status.st_mode)
               ? writeThrough(path, S_ISFIFO(status.st_mode), write, progress)
               : replaceFile(targetOf(path.native()), exists ? &status : nullptr, write);
}

std::optional<Problem> saveFile(const FilePath& path, std::string_view content,
                                const Progress& progress)
{
    return saveFile(path, writerOf(content), progress);
}

bool writeAll(QIODevice& device, std::string_view bytes)
{
    return device.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
}

Problem problemOf(const QIODevice& device)
{
    return {Text::verbatim(device.errorString().toStdString())};
}

} // namespace snakelab
