#pragma once

#include "core/arena/tuning.h"
#include "ui/settings/preferences.h"

#include <QWidget>

namespace snakelab {

/// Draws the path of each tuned value between its bounds, one below the other.
class PathsChart : public QWidget {
    Q_OBJECT

public:
    explicit PathsChart(const Preferences& preferences);

    void setTuning(const Tuning& tuning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& m_preferences;
    Tuning m_tuning;
};

} // namespace snakelab
