#include "ui/play/scoreboard.h"

#include "core/levels/campaign.h"
#include "core/maps/game_map.h"
#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "core/replay/wording.h"
#include "ui/library/game_list.h"
#include "ui/play/direction_pad.h"
#include "ui/render/chart_painter.h"
#include "ui/render/score_painter.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace snakelab {

namespace {

ScorePainter scoresOf(ActiveSession& session, Inspection& inspection, const GameStyle& style)
{
    return {session->replay(), inspection.shownPosition(), style.theme()};
}

/// Returns the snake whose score stands above the list in large figures, if one does.
std::optional<SnakeId> featuredSnake(const GameSession& session, const Workspaces& workspaces)
{
    const Replay& replay = session.replay();
    const auto people = session.people();
    const bool isShown = workspaces.current() == Workspace::Play &&
                         (people.size() == 1 || replay.info.players.count() == 1) &&
                         (replay.rules().scoring != Scoring::Rounds || replay.rules().goal > 0);
    return isShown ? std::optional(people.empty() ? SnakeId() : people.front()) : std::nullopt;
}

class ScoreDelegate final : public QStyledItemDelegate {
public:
    ScoreDelegate(ActiveSession& session, Workspaces& workspaces, Inspection& inspection,
                  const GameStyle& style, QObject* parent)
        : QStyledItemDelegate(parent), m_session(session), m_workspaces(workspaces),
          m_inspection(inspection), m_style(style)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        if (index.row() >= m_style.skins().count()) {
            return;
        }
        if (m_workspaces.current() != Workspace::Play && m_style.skins().count() > 1) {
            paintRowGround(*painter, option, m_style.theme());
        }
        const SnakeId id = snakeId(index.row());
        const bool isLegend = m_workspaces.current() != Workspace::Play;
        const bool isCharted = m_session->chartedSnakes().contains(id);
        painter->save();
        painter->setOpacity(isLegend && !isCharted ? 0.45 : 1);
        ScorePainter scores = scoresOf(m_session, m_inspection, m_style);
        scores.omitScoreOf(featuredSnake(*m_session, m_workspaces));
        scores.paint(*painter, option.rect, id, m_style.skins()[id]);
        if (isLegend && isCharted && m_style.theme().hasPixels) {
            painter->setPen(ChartPainter::penOf(id, m_style.skins()[id], m_style.theme()));
            painter->drawLine(QLine(10, 25, 52, 25).translated(option.rect.topLeft()));
        }
        painter->restore();
    }

private:
    ActiveSession& m_session;
    Workspaces& m_workspaces;
    Inspection& m_inspection;
    const GameStyle& m_style;
};

} // namespace

Scoreboard::Scoreboard(ActiveSession& session, PlaybackController& playback, Workspaces& workspaces,
                       Inspection& inspection, LibraryModel& library, const GameStyle& style,
                       Preferences& preferences)
    : m_session(session), m_workspaces(workspaces), m_inspection(inspection), m_library(library),
      m_style(style), m_mode(named(wrappedLabel({}, "muted"), "mode")),
      m_score(named(plainLabel({}, "score"), "score")),
      m_best(named(wrappedLabel({}, "muted"), "best")),
      m_list(named(new QListView, "snakes", tr("Snakes")))
{
    m_model = new ListModel(this, [this](int row, int role) -> QVariant {
        if (role == Qt::SizeHintRole) {
            return QSize(100, m_rowHeight);
        }
        if (row >= m_style.skins().count() ||
            (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const QString summary = scoresOf(m_session, m_inspection, m_style).summaryOf(snakeId(row));
        const QString help =
            m_workspaces.current() == Workspace::Play
                ? QString()
                : '\n' +
                      tr("Click its picture to hide it in the charts, or double-click to single it out.");
        return role == Qt::ToolTipRole ? plainTooltip(summary + help) : summary;
    });
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ScoreDelegate(session, workspaces, inspection, style, this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(ScorePainter::rowHeight);

    QBoxLayout* column = columnIn(this, 4, 2);
    for (QLabel* label : {m_mode, m_score, m_best}) {
        label->setContentsMargins(10, label == m_mode ? 4 : 0, 10, label == m_best ? 10 : 0);
        column->addWidget(label);
    }
    column->addWidget(m_list, 1);
    column->addWidget(new DirectionPad(session, playback, workspaces, preferences), 0,
                      Qt::AlignHCenter);
    QPushButton* pause = pushButton("pause", {}, [&playback] { playback.toggle(); });
    pause->setFocusPolicy(Qt::NoFocus);
    column->addWidget(pause);
    const auto showPause = [pause, &session, &playback, &workspaces] {
        pause->setText(playback.isPaused() ? tr("Play") : tr("Pause"));
        pause->setEnabled(session->isLive());
        pause->setVisible(workspaces.current() == Workspace::Play && session->source() != nullptr &&
                          !session->isRemote());
    };
    connect(&playback, &PlaybackController::changed, this, showPause);
    connect(&workspaces, &Workspaces::changed, this, showPause);
    showPause();

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [&session, &style](const QModelIndex& index) {
                if (index.isValid() && index.row() < style.skins().count()) {
                    session->selectSnake(snakeId(index.row()));
                }
            });
    m_list->viewport()->installEventFilter(this);
    // A double click, or Enter.
    connect(m_list, &QListView::activated, this, [this](const QModelIndex& index) {
        const SnakeIds alone = SnakeIds::only(snakeId(index.row()));
        m_chartedBeforeClick = m_chartedBeforeClick == alone ? m_style.skins().ids() : alone;
        m_session->setChartedSnakes(m_chartedBeforeClick);
    });
    connect(&session, &ActiveSession::switched, this, [this] {
        m_rowHeight = 0;
        m_bestText.reset();
    });
    connect(&library, &LibraryModel::changed, this, [this] { m_bestText.reset(); });
    refreshOn(session, &ActiveSession::chartedSnakesChanged);
    refreshOn(inspection, &Inspection::changed);
    refreshOnChange(session, Change::Variations);
    refreshOn(library, &LibraryModel::changed);
    refreshOn(style, &GameStyle::changed);
    refreshOn(workspaces, &Workspaces::changed);
}

void Scoreboard::addAroundList(QWidget* above, QWidget* below)
{
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_list), above);
    column->insertWidget(column->indexOf(m_list) + 1, below, 1000);
}

bool Scoreboard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress && m_workspaces.current() != Workspace::Play) {
        const QPoint point = static_cast<QMouseEvent*>(event)->pos();
        SnakeIds charted = m_chartedBeforeClick = m_session->chartedSnakes();
        if (const QModelIndex index = m_list->indexAt(point);
            index.isValid() && point.x() < badgeSize.width() + 14) {
            const SnakeId id = snakeId(index.row());
            charted.contains(id) ? charted.erase(id) : charted.insert(id);
            m_session->setChartedSnakes(charted);
        }
    }
    return false;
}

void Scoreboard::refresh()
{
    const Replay& replay = m_session->replay();
    const Rules& rules = replay.rules();
    QStringList facts{translated(modeTitle(rules.mode, replay.info.players.count())),
                      QString("%1×%2").arg(rules.grid.width).arg(rules.grid.height)};
    if (!rules.level.title.empty()) {
        facts = {translated(titleOf(rules.level))};
    }
    if (!isOnStandardMap(rules)) {
        facts << translated(mapTitle(rules.map)).left(30);
    }
    if (std::ranges::any_of(replay.info.players, &Player::isPerson)) {
        facts << tr("speed %1").arg(rules.speedLevel);
    }
    if (replay.info.firstTo > 1) {
        facts << tr("first to %1").arg(replay.info.firstTo);
    }
    if (replay.variations.size() > 1) {
        facts << translated(nameOf(replay.shown())).left(30);
    } else if (replay.info.isPractice && replay.shown().isRecorded) {
        facts << tr("practice");
    }
    for (const Twist twist : rules.twists.list()) {
        facts << translated(typeOf(twist).title);
    }
    // A line may break between two facts, but not within a short one.
    for (QString& fact : facts) {
        fact.replace(' ', fact.size() < 16 ? QChar::Nbsp : QChar::Space);
    }
    m_mode->setText(facts.join("  ·  "));
    refreshScore();

    int height = std::max(m_rowHeight, ScorePainter::rowHeight);
    for (const SnakeId id : replay.info.players.ids()) {
        if (!replay.line().failedAnswers().isEmpty() ||
            !scoresOf(m_session, m_inspection, m_style).remarkOf(id).isEmpty()) {
            height = ScorePainter::rowHeight + ScorePainter::remarkHeight;
        }
    }
    const int count = replay.info.players.count();
    m_model->update(count);
    // In Play, what stands below the list must leave it the room for a few rows.
    m_list->setMinimumHeight(m_workspaces.current() == Workspace::Play
                                 ? std::min(count, 4) * height + 4
                                 : ScorePainter::rowHeight);
    if (std::exchange(m_rowHeight, height) != height) {
        m_list->doItemsLayout();
    }
    // Above the debugger or the editor it takes the room that its rows need, up to a point.
    const int wanted = std::min(count * height, std::max(window()->height() * 7 / 20, 2 * height)) +
                       m_mode->heightForWidth(width() - 8) + 14;
    emit heightWanted(wanted);
    m_list->setCurrentIndex(m_model->index(indexOf(m_session->selectedSnake())));
}

void Scoreboard::refreshScore()
{
    const auto id = featuredSnake(*m_session, m_workspaces);
    m_score->setVisible(id.has_value());
    m_best->setVisible(id.has_value());
    if (!id) {
        return;
    }
    const Replay& replay = m_session->replay();
    const Rules& rules = replay.rules();
    const Position& position = m_session->position();
    const int apples = growthOf(position.snakes[*id], rules);
    const int wanted = rules.goal > 0 ? rules.goal : roomToFill(position) - rules.startLength;
    m_score->setText(isRace(rules) ? QString("%1/%2").arg(apples).arg(wanted)
                                   : QString::number(replay.score(position, *id)));
    if (!m_bestText) {
        const auto scores = m_library.scores(scoreTableOf(replay));
        m_bestText = scores.empty() ? tr("No best score yet")
                                    : tr("Best %1").arg(GameList::figureOf(scores.front().summary));
    }
    const QString turn = rules.level.par > 0
                             ? tr("Turn %1, par %2").arg(position.turn).arg(rules.level.par)
                             : tr("Turn %1").arg(position.turn);
    m_best->setText(isRace(rules) ? turn + '\n' + *m_bestText : *m_bestText);
}

} // namespace snakelab
