#pragma once

#include "core/replay/replay.h"
#include "ui/settings/preferences.h"

#include <QListWidget>

namespace snakelab {

/// Picture cards, one for each game that can be started.
class CardList : public QListWidget {
    Q_OBJECT

public:
    struct Card {
        QString title;
        QString detail;
        /// Its last position is the picture.
        std::optional<Replay> game;
        /// It is set for a level that can be played.
        std::optional<int> stars;
        bool isLocked = false;
    };

    explicit CardList(const Preferences& preferences);

    /// Replaces the card in this row, or adds it if that is the next row.
    void setCard(int row, const Card& card);

private:
    const Preferences& m_preferences;
};

} // namespace snakelab
