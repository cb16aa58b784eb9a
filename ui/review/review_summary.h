#pragma once

#include "ui/review/review_actions.h"
#include "ui/review/route_review.h"
#include "ui/session/game_style.h"

#include <QListWidget>

namespace snakelab {

/// For each snake, how it ended and its mistakes, the decisive one first. A click goes to the turn.
class ReviewSummary : public QListWidget {
    Q_OBJECT

public:
    ReviewSummary(ActiveSession& session, const Reviewer& reviewer, const RouteReview& routes,
                  ReviewActions& actions, const GameStyle& style, const Preferences& preferences);

    void refresh();

private:
    struct Row {
        Turn turn;
        SnakeId snake;
        /// A snake's own row has none.
        std::optional<Mistake::Kind> kind;
        QString title;
        QString aside;
        QString detail;
        /// It tells of the turns that were wasted on an apple.
        bool isLeg = false;

        bool operator==(const Row&) const = default;
    };

    Row rowOfSnake(SnakeId id) const;
    std::vector<Row> rows() const;
    QIcon iconOf(const Row& row) const;

    ActiveSession& m_session;
    const Reviewer& m_reviewer;
    const RouteReview& m_routes;
    const GameStyle& m_style;
    std::vector<Row> m_rows;
    bool m_isStale = true;
};

} // namespace snakelab
