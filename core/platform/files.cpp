#include "core/platform/files.h"

#include "core/platform/compression.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QScopeGuard>

#include <unistd.h>

#include <set>
#include <system_error>

namespace snakelab {

namespace fs = std::filesystem;

Result<std::string> readFile(const FilePath& path, std::size_t limit)
{
    if (path.isResource()) {
        QFile file(path.text());
        return file.open(QIODevice::ReadOnly)
                   ? Result(file.readAll().toStdString())
                   : Problem{Text::verbatim(file.errorString().toStdString())};
    }
    const int file = path.isStandardStream() ? dup(STDIN_FILENO) : openToRead(path.native());
    if (file < 0) {
        return systemProblem();
    }
    const auto closing = qScopeGuard([file] { close(file); });
    const FileFacts facts = factsOf(file).value_or(FileFacts());
    if (facts.kind == FileFacts::Kind::Folder) {
        return Problem{Text::tr("it is a folder, not a file")};
    }
    const auto knownSize = static_cast<std::size_t>(facts.size);
    if (knownSize > limit) {
        return Problem::tooLarge(limit);
    }

    constexpr std::size_t chunk = 1 << 16;
    std::string bytes;
    bytes.reserve(knownSize + 2 * chunk);
    while (bytes.size() <= limit) {
        const std::size_t size = bytes.size();
        bytes.resize(size + chunk);
        const ssize_t count = read(file, &bytes[size], chunk);
        if (count < 0) {
            return systemProblem();
        }
        bytes.resize(size + static_cast<std::size_t>(count));
        if (count == 0) {
            return bytes;
        }
    }
    return Problem::tooLarge(limit);
}

bool isSameFile(const FilePath& input, const FilePath& output)
{
    const auto in = input.isStandardStream() ? factsOf(STDIN_FILENO) : factsOf(input.native());
    const auto out = output.isStandardStream() ? std::nullopt : factsOf(output.native());
    return in && out && in->kind == FileFacts::Kind::Plain && in->identity == out->identity;
}

Result<std::string> setFilesAside(const FilePath& folder,
                                  const std::function<bool(const QString& name)>& isWanted)
{
    try {
        std::vector<fs::path> files;
        std::chrono::sys_seconds latest;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.native())) {
            const auto facts = isWanted(FilePath(entry.path().filename().string()).text())
                                   ? factsOf(entry.path())
                                   : std::nullopt;
            if (facts && facts->kind == FileFacts::Kind::Plain) {
                files.push_back(entry.path());
                latest = std::max(latest, floor<std::chrono::seconds>(facts->modified));
            }
        }
        if (files.empty()) {
            return std::string();
        }
        const std::string date = QDateTime::fromSecsSinceEpoch(latest.time_since_epoch().count())
                                     .toString("yyyy-MM-dd-HHmmss")
                                     .toStdString();
        fs::path subfolder = folder.native() / date;
        for (int number = 2; !fs::create_directory(subfolder); ++number) {
            subfolder = folder.native() / (date + '-' + std::to_string(number));
        }
        for (const fs::path& file : files) {
            fs::rename(file, subfolder / file.filename());
        }
        return subfolder.string();
    } catch (const fs::filesystem_error& error) {
        return Problem{
            Text::tr("%1: %2").arg(folder.native().string()).arg(error.code().message())};
    }
}

std::vector<FilePath> filesIn(std::span<const FilePath> paths,
                              std::initializer_list<std::string_view> extensions)
{
    static const QRegularExpression passedOver(R"(^\.|^\d{4}-\d\d-\d\d-\d{6}(-\d+)?$)");
    std::vector<FilePath> files;
    for (const FilePath& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path.native(), error)) {
            files.push_back(path);
            continue;
        }
        std::set<std::string> found;
        for (fs::recursive_directory_iterator
                 entry(path.native(), fs::directory_options::skip_permission_denied, error),
             end;
             entry != end; entry.increment(error)) {
            const auto isItsExtension = [&entry](std::string_view extension) {
                return equalIgnoringCase(entry->path().extension().string(), extension);
            };
            if (passedOver.match(FilePath(entry->path().filename().string()).text()).hasMatch()) {
                entry.disable_recursion_pending();
            } else if (std::ranges::any_of(extensions, isItsExtension) &&
                       entry->is_regular_file(error)) {
                found.insert(entry->path().generic_string());
            }
        }
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

FilePath unusedNameBeside(const FilePath& path)
{
    const fs::path stem = withoutCompressionSuffix(path.native()).replace_extension();
    const std::string suffix =
        path.native().filename().string().substr(stem.filename().string().size());
    for (int number = 2;; ++number) {
        const std::string name = stem.string() + '-' + std::to_string(number) + suffix;
        if (std::error_code ignored;
            !fs::exists(fs::symlink_status(FilePath(name).native(), ignored))) {
            return name;
        }
    }
}

Result<std::unique_ptr<FileLock>> claimFolder(const FilePath& folder)
{
    const std::string name = folder.native().string();
    if (const auto problem = makeFolder(folder)) {
        return Problem{Text::tr("%1: %2").arg(name).arg(problem->cause)};
    }
    auto lock = std::make_unique<FileLock>(folder.native());
    if (lock->isTaken()) {
        return Problem{
            Text::tr(
                "the folder %1 is in use by another run; wait for that, or choose another folder")
                .arg(name)};
    }
    return lock;
}

std::optional<Problem> makeFolder(const FilePath& folder)
{
    std::error_code error;
    fs::create_directories(folder.native(), error);
    return error ? std::optional(Problem{Text::verbatim(error.message())}) : std::nullopt;
}

Problem systemProblem()
{
    // The system's own words are English, so the most common causes are listed for translation.
    switch (const int error = errno) {
    case ENOENT: return {Text::tr("No such file or directory")};
    case EACCES: return {Text::tr("Permission denied")};
    case ENOSPC: return {Text::tr("No space left on device")};
    case EFBIG: return {Text::tr("File too large")};
    default: return {Text::verbatim(std::generic_category().message(error))};
    }
}

} // namespace snakelab
