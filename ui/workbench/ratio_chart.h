#pragma once

#include "core/arena/sprt.h"
#include "ui/settings/preferences.h"

#include <QWidget>

namespace snakelab {

/// Draws a comparison's log-likelihood ratio on its way to one of the two bounds.
class RatioChart : public QWidget {
    Q_OBJECT

public:
    explicit RatioChart(const Preferences& preferences);

    void setTest(const SequentialTest& test);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& m_preferences;
    std::vector<double> m_ratios;
};

} // namespace snakelab
