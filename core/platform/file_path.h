#pragma once

#include <QFile>
#include <QString>

#include <filesystem>
#include <string>

namespace snakelab {

/// The name of a file as the system spells it, which need not be UTF-8. "-" stands for standard
/// input or standard output.
class FilePath {
public:
    /// Takes a name from the command line. It always means a real file.
    FilePath(std::string bytes) : m_native(std::move(bytes)) {}
    /// Takes a name from Qt, where ":/" begins a file that the program carries inside.
    FilePath(const QString& name)
        : m_native(QFile::encodeName(name).toStdString()), m_isResource(name.startsWith(":/"))
    {
    }

    const std::filesystem::path& native() const { return m_native; }
    QString text() const { return QFile::decodeName(m_native.c_str()); }
    bool isResource() const { return m_isResource; }
    bool isStandardStream() const { return m_native == "-"; }

private:
    std::filesystem::path m_native;
    bool m_isResource = false;
};

} // namespace snakelab
