#include "ui/timeline/timeline.h"

#include "ui/widgets/parts.h"

namespace snakelab {

namespace {

/// It gives way in a narrow dock. There it shows nothing, since a number that is cut off would be
/// read as another.
class WholeLabel final : public QLabel {
public:
    WholeLabel()
    {
        setTextFormat(Qt::PlainText);
        setProperty("role", "muted");
        setMinimumWidth(1);
    }

private:
    void paintEvent(QPaintEvent* event) override
    {
        if (width() >= sizeHint().width()) {
            QLabel::paintEvent(event);
        }
    }
};

} // namespace

Timeline::Timeline(QWidget* window, ActiveSession& session, PlaybackController& playback,
                   const Workspaces& workspaces, Inspection& inspection, const ViewLayers& layers,
                   const GameStyle& style, const Reviewer& reviewer, Preferences& preferences,
                   QMenu& menu)
    : m_session(session), m_playback(playback),
      m_choice(new ChartChoice(this, session, workspaces, reviewer, preferences)),
      m_charts(new ChartView(session, playback, inspection, layers, style, reviewer, *m_choice)),
      m_speed(field("speed", tr("Turns a second"),
                    [&playback](int speed) { playback.setSpeed(speed); })),
      m_turn(field("turn", tr("Turn"), [&playback](int turn) { playback.seek(turn); })),
      m_lastTurn(named(new WholeLabel, "lastTurn")), m_selection(named(new WholeLabel, "selection"))
{
    QBoxLayout* controls = rowOf({}, 0);
    for (QAction* action : addPlayheadActions(window, menu)) {
        QToolButton* button = buttonFor(action);
        button->setIconSize({16, 16});
        controls->addWidget(button);
    }
    addViewActions(window, menu);
    const QSignalBlocker blocker(m_speed);
    m_speed->setRange(PlaybackController::minSpeed, PlaybackController::maxSpeed);
    m_speed->setSuffix(tr(" /s"));

    m_speed->setFixedWidth(fontMetrics().horizontalAdvance("120" + m_speed->suffix()) + 22);
    m_selection->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_selection->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    controls->addLayout(rowOf({buttonFor(m_loop), m_speed, m_turn, m_lastTurn}, 5));
    controls->addWidget(m_selection, 1);
    QMenu* charts = menu.addMenu(tr("&Charts"));
    charts->setObjectName("chartMenu");
    m_choice->fill(*charts);
    QToolButton* showAll = buttonFor(m_showAll);
    controls->addWidget(showAll);
    connect(m_showAll, &QAction::enabledChanged, showAll, &QWidget::setVisible);
    controls->addWidget(buttonFor(charts, tr("Charts")));
    QBoxLayout* column = columnIn(this, 2, 0);
    column->addLayout(controls);
    column->addWidget(m_charts, 1);

    connect(m_charts, &ChartView::viewChanged, this,
            [this] { m_showAll->setEnabled(m_charts->isZoomed()); });
    m_showAll->setEnabled(false);
    refreshOn(session, &ActiveSession::playheadMoved, &ActiveSession::selectionChanged);
    refreshOnChange(session, Change::TurnsAppended);
    refreshOn(playback, &PlaybackController::changed);
}

QSpinBox* Timeline::field(const char* name, const QString& meaning,
                          const std::function<void(int)>& set)
{
    auto* box = named(new QSpinBox, name, meaning);
    box->setToolTip(meaning);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, set);
    // Enter hands the keys back to the game.
    connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
    return box;
}

QList<QAction*> Timeline::addPlayheadActions(QWidget* window, QMenu& menu)
{
    PlaybackController& playback = m_playback;
    const ActiveSession& session = m_session;
    const auto toElimination = [&](auto find) {
        return [&playback, &session, find] {
            playback.seek(find(session->line(), session->turn()).value_or(session->turn()));
        };
    };
    QAction* play = makeAction(
        window, "play", tr("&Play or Pause"), {Qt::Key_Space}, [&] { playback.toggle(); }, "play");
    QAction* back = makeAction(
        window, "back", tr("One Turn &Back"), {Qt::Key_Comma, Qt::Key_Left},
        [&] { playback.stepBack(); }, "back");
    QAction* forward = makeAction(
        window, "forward", tr("One Turn &Forward"), {Qt::Key_Period, Qt::Key_Right},
        [&] { playback.stepForward(); }, "forward");
    QAction* first = makeAction(
        window, "first", tr("First Turn"), {Qt::Key_Home},
        [&] { playback.seek(session->turns().first); }, "first");
    QAction* last = makeAction(
        window, "last", tr("Last Turn"), {Qt::Key_End},
        [&] { playback.seek(session->turns().last); }, "last");
    QAction* previous =
        makeAction(window, "previousElimination", tr("Before the Previous Elimination"),
                   {Qt::Key_Q}, toElimination(beforePreviousElimination));
    QAction* next = makeAction(window, "nextElimination", tr("Before the Next Elimination"),
                               {Qt::Key_E}, toElimination(beforeNextElimination));
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    menu.addActions({play, back, forward, first, last, previous, next});
    connect(&playback, &PlaybackController::changed, this, [&playback, play, previous, next] {
        play->setIcon(themedIcon(playback.isPaused() ? "play" : "pause"));
        previous->setEnabled(!playback.isPersonPlaying());
        next->setEnabled(!playback.isPersonPlaying());
    });
    return {first, back, play, forward, last};
}

void Timeline::addViewActions(QWidget* window, QMenu& menu)
{
    PlaybackController& playback = m_playback;
    ActiveSession& session = m_session;
    m_loop = makeToggle(
        window, "loop", tr("&Loop"), {Qt::CTRL | Qt::Key_L},
        [&](bool loops) { playback.setLoops(loops); }, "loop");
    m_showAll = makeAction(
        window, "showAll", tr("Show the Whole Game"), {Qt::CTRL | Qt::Key_0},
        [this] { m_charts->showAll(); }, "fit");
    menu.addSeparator();
    menu.addActions({makeAction(window, "faster", tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal},
                                [&] { playback.setSpeed(playback.speed() * 3 / 2 + 1); }),
                     makeAction(window, "slower", tr("Slower"), {Qt::Key_Minus},
                                [&] { playback.setSpeed(playback.speed() * 2 / 3); }),
                     m_loop});
    menu.addSeparator();
    menu.addActions(
        {makeAction(window, "selectFrom", tr("Select from Here"), {Qt::Key_BracketLeft},
                    [&] {
                        session->select(session->turn(),
                                        session->selection().value_or(session->turns()).last);
                    }),
         makeAction(window, "selectTo", tr("Select up to Here"), {Qt::Key_BracketRight},
                    [&] {
                        session->select(session->selection().value_or(session->turns()).first,
                                        session->turn());
                    }),
         makeAction(window, "selectNone", tr("Select Nothing"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                    [&] { session->clearSelection(); })});
    menu.addSeparator();
    menu.addActions({makeAction(window, "zoomIn", tr("Zoom In"),
                                {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                                [this] { m_charts->zoom(0.5); }),
                     makeAction(window, "zoomOut", tr("Zoom Out"), {QKeySequence::ZoomOut},
                                [this] { m_charts->zoom(2); }),
                     m_showAll});
}

void Timeline::refresh()
{
    const GameSession& session = *m_session;
    const std::array blockers{QSignalBlocker(m_turn), QSignalBlocker(m_speed)};
    // A field that is being typed in keeps its text while the game runs.
    if (!m_turn->hasFocus() || m_playback.isPaused()) {
        m_turn->setRange(session.turns().first, session.turns().last);
        m_turn->setValue(session.turn());
    }
    if (m_speed->value() != m_playback.speed()) {
        m_speed->setValue(m_playback.speed());
    }
    m_speed->setEnabled(!m_playback.isPersonPlaying());
    m_turn->setFixedWidth(
        fontMetrics().horizontalAdvance(QString::number(std::max(session.turns().last, 999))) + 26);
    m_lastTurn->setText(tr("of %1").arg(session.turns().last));
    const auto& selection = session.selection();
    m_selection->setText(
        selection ? tr("%1 to %2 selected").arg(selection->first).arg(selection->last) : QString());
}

} // namespace snakelab
