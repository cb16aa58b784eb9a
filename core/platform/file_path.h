#pragma once

#include "core/platform/native_files.h"

#include <QDir>
#include <QString>

#include <filesystem>
#include <optional>
#include <string>

namespace snakelab {

/// The name of a file as the system spells it, which need not be UTF-8. "-" stands for standard
/// input or standard output. Text becomes a `std::filesystem::path` only through this class.
class FilePath {
public:
    /// Takes a name from the command line. It always means a real file.
    FilePath(const std::string& bytes) : m_native(nativeOf(bytes)) {}
    /// Takes a name from Qt, where ":/" begins a file that the program carries inside.
    FilePath(const QString& name)
        : m_native(nativeOf(name.toStdString())), m_isResource(name.startsWith(":/"))
    {
    }

    const std::filesystem::path& native() const { return m_native; }
    QString text() const
    {
        return QDir::fromNativeSeparators(QString::fromStdString(m_native.string()));
    }
    bool isResource() const { return m_isResource; }
    bool isStandardStream() const { return m_native == "-"; }

    /// Returns this name, pinned to the file as it is now. Take it before reading the file.
    /// `saveFile` then refuses to replace what somebody else has written there since.
    FilePath pinned() const
    {
        FilePath path = *this;
        path.m_pinned = version();
        return path;
    }
    /// Returns whether the name is pinned, and now has another file or a changed one.
    bool hasChanged() const
    {
        const auto now = m_pinned ? version() : std::nullopt;
        return now && now != m_pinned;
    }

private:
    using Version = std::pair<decltype(FileFacts::modified), std::uint64_t>;

    /// MinGW would take each byte of a plain string for one character. Elsewhere the bytes stay as
    /// they are.
    static std::filesystem::path nativeOf(const std::string& bytes)
    {
        return std::u8string(bytes.begin(), bytes.end());
    }

    std::optional<Version> version() const
    {
        const auto facts = factsOf(m_native);
        return facts && facts->kind == FileFacts::Kind::Plain
                   ? std::optional(Version(facts->modified, facts->size))
                   : std::nullopt;
    }

    std::filesystem::path m_native;
    std::optional<Version> m_pinned;
    bool m_isResource = false;
};

} // namespace snakelab
