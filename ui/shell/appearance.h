#pragma once

#include "ui/settings/preferences.h"

namespace snakelab {

/// Dresses the whole application in the theme, and tells the preferences what the system prefers.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(QWidget* window, Preferences& preferences);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followSystem();
    void apply();

    Preferences& m_preferences;
};

} // namespace snakelab
