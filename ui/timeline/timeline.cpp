#include "ui/timeline/timeline.h"

#include "ui/timeline/legend.h"
#include "ui/widgets/parts.h"

namespace snakelab {

Timeline::Timeline(QWidget* window, Studio& studio, QMenu& menu)
    : Panel(studio), m_charts(new ChartView(studio)),
      m_speed(field("speed", tr("Turns a second"),
                    [&studio](int speed) { studio.transport.setSpeed(speed); })),
      m_turn(field("turn", tr("Turn"), [&studio](int turn) { studio.transport.seek(turn); })),
      m_lastTurn(named(plainLabel({}, "muted"), "lastTurn")),
      m_selection(named(plainLabel({}, "muted"), "selection"))
{
    QBoxLayout* controls = rowOf({}, 2);
    for (QAction* action : addPlayheadActions(window, menu)) {
        controls->addWidget(buttonFor(action));
    }
    addViewActions(window, menu);
    const QSignalBlocker blocker(m_speed);
    m_speed->setRange(Transport::minSpeed, Transport::maxSpeed);
    m_speed->setSuffix(tr(" /s"));
    m_turn->setFixedWidth(84);
    m_selection->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_selection->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    controls->addLayout(rowOf(
        {buttonFor(m_loop), m_speed, plainLabel(tr("Turn"), "muted"), m_turn, m_lastTurn}, 8));
    controls->addWidget(m_selection, 1);
    controls->addWidget(buttonFor(m_showAll));
    QBoxLayout* column = columnIn(this, 6, 4);
    column->addLayout(controls);
    column->addLayout(rowOf({m_charts, new Legend(studio, *m_charts)}, 0), 1);

    connect(m_charts, &ChartView::viewChanged, this,
            [this] { m_showAll->setEnabled(m_charts->isZoomed()); });
    m_showAll->setEnabled(false);
    refreshOn(studio.document, &Document::playheadMoved, &Document::extended,
              &Document::selectionChanged);
    refreshOn(studio.transport, &Transport::changed);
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
    Transport& transport = m_studio.transport;
    const Document& document = m_studio.document;
    const auto toElimination = [&](auto find) {
        return [&transport, &document, find] {
            transport.seek(find(document.line(), document.turn()).value_or(document.turn()));
        };
    };
    QAction* play = makeAction(
        window, "play", tr("&Play or Pause"), {Qt::Key_Space}, [&] { transport.toggle(); }, "play");
    QAction* back = makeAction(
        window, "back", tr("One Turn &Back"), {Qt::Key_Comma, Qt::Key_Left},
        [&] { transport.stepBack(); }, "back");
    QAction* forward = makeAction(
        window, "forward", tr("One Turn &Forward"), {Qt::Key_Period, Qt::Key_Right},
        [&] { transport.stepForward(); }, "forward");
    QAction* first = makeAction(
        window, "first", tr("First Turn"), {Qt::Key_Home},
        [&] { transport.seek(document.turns().first); }, "first");
    QAction* last = makeAction(
        window, "last", tr("Last Turn"), {Qt::Key_End},
        [&] { transport.seek(document.turns().last); }, "last");
    QAction* previous =
        makeAction(window, "previousElimination", tr("Before the Previous Elimination"),
                   {Qt::Key_Q}, toElimination(beforePreviousElimination));
    QAction* next = makeAction(window, "nextElimination", tr("Before the Next Elimination"),
                               {Qt::Key_E}, toElimination(beforeNextElimination));
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    menu.addActions({play, back, forward, first, last, previous, next});
    connect(&transport, &Transport::changed, this, [&transport, play, previous, next] {
        play->setIcon(themedIcon(transport.isPaused() ? "play" : "pause"));
        previous->setEnabled(!transport.isPersonPlaying());
        next->setEnabled(!transport.isPersonPlaying());
    });
    return {first, back, play, forward, last};
}

void Timeline::addViewActions(QWidget* window, QMenu& menu)
{
    Transport& transport = m_studio.transport;
    Document& document = m_studio.document;
    m_loop = makeToggle(
        window, "loop", tr("&Loop"), {Qt::CTRL | Qt::Key_L},
        [&](bool loops) { transport.setLoops(loops); }, "loop");
    m_showAll = makeAction(
        window, "showAll", tr("Show the Whole Game"), {Qt::CTRL | Qt::Key_0},
        [this] { m_charts->showAll(); }, "fit");
    menu.addSeparator();
    menu.addActions({makeAction(window, "faster", tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal},
                                [&] { transport.setSpeed(transport.speed() * 3 / 2 + 1); }),
                     makeAction(window, "slower", tr("Slower"), {Qt::Key_Minus},
                                [&] { transport.setSpeed(transport.speed() * 2 / 3); }),
                     m_loop});
    menu.addSeparator();
    menu.addActions(
        {makeAction(window, "selectFrom", tr("Select from Here"), {Qt::Key_BracketLeft},
                    [&] {
                        document.select(document.turn(),
                                        document.selection().value_or(document.turns()).last);
                    }),
         makeAction(window, "selectTo", tr("Select up to Here"), {Qt::Key_BracketRight},
                    [&] {
                        document.select(document.selection().value_or(document.turns()).first,
                                        document.turn());
                    }),
         makeAction(window, "selectNone", tr("Select Nothing"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                    [&] { document.clearSelection(); })});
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
    const Document& document = m_studio.document;
    const std::array blockers{QSignalBlocker(m_turn), QSignalBlocker(m_speed)};
    // A field that is being typed in keeps its text while the game runs.
    if (!m_turn->hasFocus() || m_studio.transport.isPaused()) {
        m_turn->setRange(document.turns().first, document.turns().last);
        m_turn->setValue(document.turn());
    }
    if (m_speed->value() != m_studio.transport.speed()) {
        m_speed->setValue(m_studio.transport.speed());
    }
    m_speed->setEnabled(!m_studio.transport.isPersonPlaying());
    m_lastTurn->setText(tr("of %1").arg(document.turns().last));
    const auto& selection = document.selection();
    m_selection->setText(
        selection ? tr("%1 to %2 selected").arg(selection->first).arg(selection->last) : QString());
}

} // namespace snakelab
