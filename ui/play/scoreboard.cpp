#include "ui/play/scoreboard.h"

#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "core/replay/wording.h"
#include "ui/play/direction_pad.h"
#include "ui/render/score_painter.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

namespace snakelab {

namespace {

ScorePainter scoresOf(const Studio& studio)
{
    return {studio.replay(), studio.inspection.shownPosition(), studio.theme()};
}

class ScoreDelegate final : public QStyledItemDelegate {
public:
    ScoreDelegate(const Studio& studio, QObject* parent)
        : QStyledItemDelegate(parent), m_studio(studio)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        if (index.row() >= m_studio.skins().count()) {
            return;
        }
        if (m_studio.workspace() != Workspace::Play && m_studio.skins().count() > 1) {
            paintRowGround(*painter, option, m_studio.theme());
        }
        scoresOf(m_studio).paint(*painter, option.rect, snakeId(index.row()),
                                 m_studio.skins()[snakeId(index.row())]);
    }

private:
    const Studio& m_studio;
};

} // namespace

Scoreboard::Scoreboard(Studio& studio)
    : Panel(studio), m_mode(named(wrappedLabel({}, "muted"), "mode")),
      m_score(named(plainLabel({}, "score"), "score")),
      m_best(named(plainLabel({}, "muted"), "best")),
      m_list(named(new QListView, "snakes", tr("Snakes")))
{
    m_model = new ListModel(this, [this](int row, int role) -> QVariant {
        if (role == Qt::SizeHintRole) {
            return QSize(100, m_rowHeight);
        }
        if (row >= m_studio.skins().count() ||
            (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const QString summary = scoresOf(m_studio).summaryOf(snakeId(row));
        return role == Qt::ToolTipRole ? plainTooltip(summary) : summary;
    });
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ScoreDelegate(studio, this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(ScorePainter::rowHeight);

    QBoxLayout* column = columnIn(this, 4, 2);
    for (QLabel* label : {m_mode, m_score, m_best}) {
        label->setContentsMargins(10, label == m_mode ? 4 : 0, 10, label == m_best ? 10 : 0);
        column->addWidget(label);
    }
    column->addWidget(m_list, 1);
    column->addWidget(new DirectionPad(studio), 0, Qt::AlignHCenter);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [&studio](const QModelIndex& index) {
                if (index.isValid() && index.row() < studio.skins().count()) {
                    studio.inspection.selectSnake(snakeId(index.row()));
                }
            });
    connect(&studio.document, &Document::opened, this, [this] { m_rowHeight = 0; });
    refreshOn(studio.inspection, &Inspection::changed);
    refreshOn(studio.shelf, &Shelf::changed);
    refreshOn(studio, &Studio::looksChanged, &Studio::workspaceChanged);
}

void Scoreboard::refresh()
{
    const Replay& replay = m_studio.replay();
    const Rules& rules = replay.rules();
    QStringList facts{translated(modeTitle(rules.mode)),
                      QString("%1×%2").arg(rules.grid.width).arg(rules.grid.height)};
    if (rules.map != Rules().map) {
        facts << toQString(printable(rules.map)).left(30);
    }
    if (std::ranges::any_of(replay.info.players, &Player::isPerson)) {
        facts << tr("speed %1").arg(rules.speedLevel);
    }
    if (!replay.others.empty()) {
        facts << translated(nameOf(replay.branch)).left(30);
    } else if (replay.info.isPractice && replay.branch.isRecorded) {
        facts << tr("practice");
    }
    m_mode->setText(facts.join("  ·  "));
    refreshScore();

    int height = std::max(m_rowHeight, ScorePainter::rowHeight);
    for (const SnakeId id : replay.info.players.ids()) {
        if (!replay.line.failedAnswers().empty() || !scoresOf(m_studio).remarkOf(id).isEmpty()) {
            height = ScorePainter::rowHeight + ScorePainter::remarkHeight;
        }
    }
    const int count = replay.info.players.count();
    m_model->update(count);
    if (std::exchange(m_rowHeight, height) != height) {
        m_list->doItemsLayout();
    }
    // Above the debugger or the editor it takes the room that its rows need, up to a point.
    const int wanted = std::min(count * height, std::max(window()->height() * 3 / 10, 2 * height)) +
                       m_mode->heightForWidth(width() - 8) + 14;
    emit heightWanted(m_studio.workspace() != Workspace::Play ? std::optional(wanted)
                                                              : std::nullopt);
    m_list->setCurrentIndex(m_model->index(indexOf(m_studio.inspection.selectedSnake())));
}

void Scoreboard::refreshScore()
{
    const Replay& replay = m_studio.replay();
    const auto people = m_studio.live.people();
    const bool hasOneScore = people.size() == 1 || replay.info.players.count() == 1;
    const bool isShown = m_studio.workspace() == Workspace::Play && hasOneScore &&
                         replay.rules().scoring != Scoring::Rounds;
    m_score->setVisible(isShown);
    m_best->setVisible(isShown);
    if (isShown) {
        const auto best = m_studio.shelf.best(scoreTableOf(replay.rules()), {});
        m_score->setNum(replay.score(m_studio.document.position(),
                                     people.empty() ? SnakeId() : people.front()));
        m_best->setText(best ? tr("Best %1").arg(*best) : tr("No best score yet"));
    }
}

} // namespace snakelab
