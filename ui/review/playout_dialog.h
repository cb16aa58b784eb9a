#pragma once

#include "core/match/playouts.h"
#include "ui/session/game_session.h"
#include "ui/session/job.h"

#include <QDialog>

namespace snakelab {

class TextTable;

/// Play It Out: plays the position under the playhead many times after each move of the selected
/// snake, and shows the tallies as they grow.
class PlayoutDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int gamesPerMove = 20;

    /// The selected snake must be alive, in a position that the engine can search.
    PlayoutDialog(QWidget* parent, const GameSession& session);

private:
    using Tallies = std::array<Tally, 4>;

    void playRound();
    void showTallies();

    Position m_position;
    Rules m_rules;
    SnakeId m_snake;
    Move m_played;
    Tallies m_tallies;
    TextTable* m_table;
    Job m_job;
};

} // namespace snakelab
