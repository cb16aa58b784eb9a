#pragma once

#include "core/arena/arena.h"
#include "core/review/defeat.h"
#include "ui/session/job.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/text_table.h"

#include <QLabel>
#include <QListView>

namespace snakelab {

/// The games that one snake has lost.
struct Losses {
    QString heading;
    std::span<const Loss> games;
    std::function<QString(int game)> titleOf;
    std::function<std::pair<Replayer, SnakeId>(int game)> find;
};

/// The arena must outlast the result.
Losses lossesInArena(const QString& heading, const ArenaResult& arena, std::size_t seat,
                     std::span<const Loss> games);

/// Lists lost games beside a table of their causes, which the engine finds in the background.
/// Choosing a cause narrows the list to it.
class LossList : public QWidget {
    Q_OBJECT

public:
    LossList();

    /// What `losses` points to must last until the next call.
    void setLosses(Losses losses);
    /// Opens the game that is this many rows from the one that was opened last.
    void step(int rows);

signals:
    /// `turn` is that of the mistake, and `story` tells it.
    void opened(const snakelab::Replay& replay, const QString& title, snakelab::SnakeId you,
                snakelab::Turn turn, const QString& story);
    void failed(const QString& message);

private:
    void findCauses(std::size_t first);
    void showCauses();
    void narrowList();
    QString textOf(const Loss& loss) const;
    void open(int row);

    QLabel* m_heading;
    TextTable* m_table;
    QListView* m_list;
    ListModel* m_model;
    Losses m_losses;
    /// By the number of the game.
    std::map<int, Defeat> m_defeats;
    std::vector<DefeatCause> m_causes;
    std::vector<Loss> m_listed;
    int m_openedRow = -1;
    Job m_examining;
    Job m_opening;
};

} // namespace snakelab
