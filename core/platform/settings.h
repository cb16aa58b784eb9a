#pragma once

#include <QSettings>

namespace snakelab {

/// The user's settings file. A value is written when it is set, and merged with what another
/// running copy has written. One that the disk has no room for lasts until the program ends.
class Settings {
public:
    Settings();

    QVariant value(const QString& key, const QVariant& fallback = {}) const;
    void set(const QVariantMap& values);

private:
    QSettings m_file;
    QVariantMap m_unsaved;
};

} // namespace snakelab
