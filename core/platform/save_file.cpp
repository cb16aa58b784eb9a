#include "core/platform/save_file.h"

#include "core/platform/compression.h"
#include "core/platform/draft.h"

#include <QScopeGuard>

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
            const ssize_t count =
                ::write(m_descriptor, rest.data(),
                        static_cast<unsigned>(std::min(rest.size(), std::size_t{1} << 30)));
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

std::optional<Problem> writeTo(int descriptor, const FileWriter& write)
{
    DescriptorDevice device(descriptor);
    if (auto problem = write(device)) {
        return problem;
    }
    return device.flush() ? std::nullopt : std::optional(problemOf(device));
}

/// Writes to a descriptor that has just been opened, or is negative if that failed, and closes it.
std::optional<Problem> writeAndClose(int descriptor, const FileWriter& write)
{
    if (descriptor < 0) {
        return systemProblem();
    }
    const auto closing = qScopeGuard([descriptor] { close(descriptor); });
    return writeTo(descriptor, write);
}

std::optional<Problem> writeThrough(const FilePath& path, bool isFifo, const FileWriter& write,
                                    const Progress& progress)
{
    // Opening a FIFO waits for its reader, and only a wait of our own can be cancelled.
    const bool mayWait = !isFifo || !progress;
    int descriptor = -1;
    while ((descriptor = openToWriteThrough(path.native(), mayWait)) < 0 && errno == ENXIO &&
           !mayWait) {
        if (!progress(0)) {
            return Problem::cancelled();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }

    return writeAndClose(descriptor, write);
}

std::filesystem::path folderOf(const std::filesystem::path& file)
{
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::optional<Problem> validateUnchanged(const FilePath& path)
{
    if (path.hasChanged()) {
        return Problem{Text::tr("it has changed since it was read"), 0, Problem::Kind::FileChanged};
    }
    return std::nullopt;
}

std::optional<Problem> replaceFile(const FilePath& path, const FileWriter& write,
                                   const std::function<std::optional<Problem>()>& beforeReplacing)
{
    const std::filesystem::path target = targetOf(path.native());
    Draft draft(folderOf(target), target);
    if (draft.descriptor() < 0) {
        return systemProblem();
    }
    // A link and its target have the same content, and either name may ask for compression.
    const auto& name = withoutCompressionSuffix(target) != target ? target : path.native();
    if (auto problem = writeTo(draft.descriptor(), compressedAsNamed(name, write))) {
        return problem;
    }
    if (!flushToDisk(draft.descriptor())) {
        return systemProblem();
    }
    if (auto problem = validateUnchanged(path)) {
        return problem;
    }
    if (auto problem = beforeReplacing ? beforeReplacing() : std::nullopt) {
        return problem;
    }
    return draft.commit() ? std::nullopt : std::optional(systemProblem());
}

} // namespace

bool isStandardOutput(const FilePath& path)
{
    if (path.isStandardStream()) {
        return true;
    }
    const auto named = factsOf(path.native());
    const auto output = factsOf(STDOUT_FILENO);
    return named && output && named->kind != FileFacts::Kind::Device &&
           named->identity == output->identity;
}

std::optional<Problem> validateSavePath(const FilePath& path)
{
    if (isStandardOutput(path)) {
        return std::nullopt;
    }
    if (auto problem = validateCompression(path.native())) {
        return problem;
    }
    if (const auto facts = factsOf(path.native())) {
        if (facts->kind == FileFacts::Kind::Folder) {
            return Problem{Text::tr("it is a folder, not a file")};
        }
        // The system would let root write to such a file.
        if (facts->isReadOnly) {
            return Problem{Text::tr("the file is read-only")};
        }
        if (!mayWriteTo(path.native())) {
            return systemProblem();
        }
        if (facts->kind != FileFacts::Kind::Plain) {
            return std::nullopt;
        }
    } else if (errno != ENOENT && errno != ENOTDIR) {
        return systemProblem();
    }
    const auto folder = folderOf(targetOf(path.native()));
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        return Problem{Text::tr("the folder %1 does not exist").arg(folder.string())};
    }
    if (!mayWriteTo(folder)) {
        const Text cause = systemProblem().cause;
        return Problem{
            Text::tr("the folder %1 is not writable: %2").arg(folder.string()).arg(cause)};
    }
    return std::nullopt;
}

std::optional<Problem> saveFile(const FilePath& path, const FileWriter& write,
                                const Progress& progress,
                                const std::function<std::optional<Problem>()>& beforeReplacing)
{
    if (auto problem = validateSavePath(path)) {
        return problem;
    }
    if (isStandardOutput(path)) {
        return writeAndClose(dup(STDOUT_FILENO), compressedAsNamed(path.native(), write));
    }
    if (const auto facts = factsOf(path.native()); facts && facts->kind != FileFacts::Kind::Plain) {
        return writeThrough(path, facts->kind == FileFacts::Kind::Pipe,
                            compressedAsNamed(path.native(), write), progress);
    }
    return replaceFile(path, write, beforeReplacing);
}

std::optional<Problem> saveFile(const FilePath& path, std::string_view content,
                                const Progress& progress)
{
    return saveFile(path, writerOf(content), progress);
}

std::optional<Problem> appendToFile(const FilePath& path, std::string_view content)
{
    return writeAndClose(openToAppend(path.native()), writerOf(content));
}

FileWriter writerOf(std::string_view content)
{
    return [content](QIODevice& device) {
        return writeAll(device, content) ? std::nullopt : std::optional(problemOf(device));
    };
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
