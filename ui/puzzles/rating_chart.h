#pragma once

#include "ui/settings/preferences.h"

#include <QWidget>

namespace snakelab {

/// The player's rating after each rated puzzle.
class RatingChart : public QWidget {
    Q_OBJECT

public:
    explicit RatingChart(const Preferences& preferences);

    void setRatings(std::vector<double> ratings);

private:
    void paintEvent(QPaintEvent* event) override;

    const Preferences& m_preferences;
    std::vector<double> m_ratings;
};

} // namespace snakelab
