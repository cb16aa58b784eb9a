#pragma once

#include "ui/review/review_layer.h"
#include "ui/widgets/panel.h"

#include <QTextBrowser>

namespace snakelab {

/// The tree of lines. Each shows its own moves, and how it ends for the selected snake. Pointing at
/// a move previews it, and a click goes there.
class LinesView : public Panel {
    Q_OBJECT

public:
    /// Its commands are those of `window`.
    LinesView(QWidget* window, ActiveSession& session, const Reviewer& reviewer, ReviewLayer& layer,
              const GameStyle& style);

    const QList<QAction*>& commands() const { return m_commands; }

private:
    struct Row {
        LineId id;
        int depth;
        /// The turn on which its first move of its own is made.
        Turn branch;
    };

    void leaveEvent(QEvent* /*event*/) override { m_layer.preview(std::nullopt); }
    void hideEvent(QHideEvent* /*event*/) override { m_layer.preview(std::nullopt); }
    void addCommands(QWidget* window);
    void readTree();
    void showNeighbour(int by);
    /// Returns the line and the turn that a link of ours names.
    std::pair<const Variation*, Turn> targetOf(const QUrl& link) const;
    void refresh() override;
    QString movesOf(const Variation& variation, Turn branch) const;
    QString resultOf(const Variation& variation) const;
    void judgeEnds();

    ActiveSession& m_session;
    const Reviewer& m_reviewer;
    ReviewLayer& m_layer;
    const GameStyle& m_style;
    QTextBrowser* m_text;
    QList<QAction*> m_commands;
    std::vector<Row> m_rows;
    QString m_html;
    /// The verdicts on the last positions of lines, by their hashes.
    std::map<std::uint64_t, Verdicts> m_verdicts;
    Job m_judging;
};

} // namespace snakelab
