#include "core/platform/files.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace snakelab {

Result<std::string> readFile(const QString& path, std::size_t limit)
{
    if (QFileInfo(path).isDir()) {
        return Problem{Text::tr("it is a folder, not a file")};
    }
    QFile file(path);
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == u"-" ? file.open(stdin, mode) : file.open(mode))) {
        return problemOf(file);
    }
    constexpr std::size_t chunk = 1 << 16;
    std::string bytes;
    bytes.reserve(std::min(static_cast<std::size_t>(file.size()), limit) + 2 * chunk);
    for (qint64 count = 1; count > 0 && bytes.size() <= limit;) {
        const std::size_t size = bytes.size();
        bytes.resize(size + chunk);
        count = file.read(&bytes[size], chunk);
        if (count < 0) {
            return problemOf(file);
        }
        bytes.resize(size + static_cast<std::size_t>(count));
    }
    return bytes;
}

std::optional<Problem> validateSavePath(const QString& path)
{
    const QFileInfo target(path);
    if (target.isDir()) {
        return Problem{Text::tr("it is a folder, not a file")};
    }
    if (!target.dir().exists()) {
        return Problem{Text::tr("the folder %1 does not exist").arg(target.path().toStdString())};
    }
    return std::nullopt;
}

std::optional<Problem> saveFile(const QString& path, const FileWriter& write)
{
    if (auto problem = validateSavePath(path)) {
        return problem;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return problemOf(file);
    }
    auto problem = write(file);
    // Qt 6.4's commit() does not notice when its own last flush fails.
    if (file.error() != QFile::NoError || (!problem && !(file.flush() && file.commit()))) {
        return problemOf(file);
    }
    return problem;
}

std::optional<Problem> saveFile(const QString& path, std::string_view content)
{
    return saveFile(path, [content](QIODevice& device) {
        return writeAll(device, content) ? std::nullopt : std::optional(problemOf(device));
    });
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
