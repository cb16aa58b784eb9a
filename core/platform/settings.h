#pragma once

#include <QSettings>

#include <functional>

namespace snakelab {

/// The user's settings file. A value is written when it is set, and merged with what another
/// running copy has written. One that the disk has no room for lasts until the program ends.
class Settings {
public:
    Settings();

    QVariant value(const QString& key, const QVariant& fallback = {}) const;
    void set(const QVariantMap& values);
    /// Sets a value to what `change` makes of it as it is in the file now. No other running copy
    /// can change it in between.
    void update(const QString& key, const std::function<QVariant(const QVariant&)>& change);

private:
    QSettings m_file;
    QVariantMap m_unsaved;
};

} // namespace snakelab
