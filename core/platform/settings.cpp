#include "core/platform/settings.h"

#include "core/platform/user_folders.h"

#include <QDataStream>
#include <QDir>
#include <QLockFile>
#include <QTemporaryFile>

namespace snakelab {

namespace {

/// Qt 6.4 does not notice when the last write of a settings file fails, and puts the stump in place
/// of the whole. So the room is tried first.
bool hasRoomBeside(const QString& path, const QVariantMap& values)
{
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    stream << values;
    const QFileInfo file(path);
    file.dir().mkpath(".");
    QTemporaryFile trial(path);
    // In the file, a byte may take four.
    const QByteArray filler(file.size() + 4 * packed.size(), ' ');
    return trial.open() && trial.write(filler) == filler.size() && trial.flush();
}

} // namespace

Settings::Settings() : m_file(pathOf(UserFolder::Settings) + "/settings.ini", QSettings::IniFormat)
{
}

QVariant Settings::value(const QString& key, const QVariant& fallback) const
{
    return m_unsaved.value(key, m_file.value(key, fallback));
}

void Settings::set(const QVariantMap& values)
{
    m_unsaved.insert(values);
    if (hasRoomBeside(m_file.fileName(), m_unsaved)) {
        for (const auto& [key, value] : m_unsaved.asKeyValueRange()) {
            m_file.setValue(key, value);
        }
        m_unsaved.clear();
        m_file.sync();
    }
}

void Settings::update(const QString& key, const std::function<QVariant(const QVariant&)>& change)
{
    QFileInfo(m_file.fileName()).dir().mkpath(".");
    QLockFile lock(m_file.fileName() + ".update");
    lock.tryLock(std::chrono::seconds(1));
    m_file.sync();
    set({{key, change(value(key))}});
}

} // namespace snakelab
