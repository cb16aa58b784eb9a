#pragma once

#include "ui/review/review_summary.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QToolButton>

namespace snakelab {

/// The verdict on each move of the selected snake, the review's commands, and its summary.
class ReviewPanel : public Panel {
    Q_OBJECT

public:
    ReviewPanel(ActiveSession& session, const Reviewer& reviewer, const RouteReview& routes,
                ReviewLayer& layer, const ViewLayer& reply, ReviewActions& actions,
                const GameStyle& style, const Preferences& preferences);

    /// Puts a widget above the summary.
    void addAboveSummary(QWidget* widget);

signals:
    void moveChosen(snakelab::Direction move);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Returns a line with the snake's own score for a move, or an empty text.
    QString ownScoreOf(Direction move) const;
    void refresh() override;
    QString headline() const;
    /// Returns two lines about a move.
    QString figuresOf(const Verdict& verdict, Direction move) const;
    static QString tooltipOf(const Verdict* verdict, Direction move);

    ActiveSession& m_session;
    const Reviewer& m_reviewer;
    const RouteReview& m_routes;
    ReviewLayer& m_layer;
    const ViewLayer& m_reply;
    QLabel* m_headline;
    QToolButton* m_judging;
    std::array<QToolButton*, 4> m_moves{};
    ReviewSummary* m_summary;
};

} // namespace snakelab
