#include "ui/workbench/traffic_panel.h"

#include "core/battlesnake/export.h"
#include "core/platform/translation.h"
#include "core/replay/recorded_moves.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace snakelab {

namespace {

/// More would make scrubbing slow. Copy Request gives the whole.
constexpr qsizetype longestShownRequest = 20'000;

/// A line for each large part. Quotes inside strings are escaped, so no name can match.
QString brokenIntoLines(const std::string& request)
{
    static const QRegularExpression parts(
        "[,\\[]\\K(?=\"(?:turn|board|food|hazards|you)\":|\\{\"id\":)");
    const QString text = toQString(request);
    return text.left(longestShownRequest).replace(parts, "\n") +
           (text.size() > longestShownRequest ? "…" : "");
}

} // namespace

TrafficPanel::TrafficPanel(ActiveSession& session)
    : m_session(session),
      m_earlier(makeToggle(this, "earlierExchange", {}, {}, [this](bool) { showExchange(true); })),
      m_present(makeToggle(this, "presentExchange", {}, {}, [this](bool) { showExchange(false); })),
      m_outcome(named(wrappedLabel({}, "heading"), "trafficOutcome")),
      m_text(named(new QPlainTextEdit, "traffic", tr("Request and reply")))
{
    m_text->setReadOnly(true);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setMinimumHeight(40);
    m_text->setTabChangesFocus(true);

    QBoxLayout* column = columnIn(this, 6, 4);
    column->addLayout(textButtons({m_earlier, m_present}));
    column->addWidget(m_outcome);
    column->addWidget(m_text, 1);
    refreshOn(session, &ActiveSession::playheadMoved, &ActiveSession::snakeSelected);
    refreshOnChange(session, Change::TurnsAppended, Change::Players);
}

void TrafficPanel::refresh()
{
    const GameSession& session = *m_session;
    const SnakeId you = m_session->selectedSnake();
    const Position* before = session.before();
    const bool wasAsked = before != nullptr && before->snakes[you].isAlive();
    const bool isAsked = session.position().snakes[you].isAlive();
    m_earlier->setEnabled(wasAsked);
    m_present->setEnabled(isAsked);
    m_earlier->setText(tr("Move to turn %1").arg(session.turn()));
    m_present->setText(tr("Move from turn %1").arg(session.turn()));
    // Scoreboard and timeline put a failure on the turn that it led to.
    const bool hasFailed =
        session.line().reply(session.turn(), you).status != ReplyStatus::Answered;
    showExchange(wasAsked && (hasFailed || !isAsked || session.isAtEnd()));
}

QString TrafficPanel::resultOf(const Position& asked, SnakeId you) const
{
    const Line& line = m_session->line();
    if (!line.hasTurn(asked.turn + 1)) {
        return tr("no move is recorded");
    }
    const Reply reply = line.reply(asked.turn + 1, you);
    const Move move = moveMadeFrom(line, asked, you);
    const QString made = move ? translated(describe(*move)) : tr("no move is recorded");
    const QString what =
        reply.status == ReplyStatus::Answered ? made : translated(describeInFull(reply));
    return reply.latency ? tr("%1, after %2 ms").arg(what, QString::number(reply.latency->count()))
                         : what;
}

void TrafficPanel::showExchange(bool isEarlier)
{
    const Replay& replay = m_session->replay();
    const SnakeId you = m_session->selectedSnake();
    const Position* before = m_session->before();
    const Position& position = isEarlier && before != nullptr ? *before : m_session->position();
    const QString name = toQString(replay.nameOf(you));
    m_earlier->setChecked(isEarlier);
    m_present->setChecked(!isEarlier);
    if (!position.snakes[you].isAlive()) {
        m_outcome->setText(tr("%1 is out, and is sent nothing.").arg(name));
        m_text->clear();
        return;
    }
    m_outcome->setText(tr("%1: %2").arg(name, resultOf(position, you)));
    const Reply reply = replay.line().hasTurn(position.turn + 1)
                            ? replay.line().reply(position.turn + 1, you)
                            : Reply();
    const QString text =
        (reply.output.empty()
             ? QString()
             : tr("It printed:") + '\n' + toQString(reply.output).trimmed() + "\n\n") +
        (reply.raw.empty() ? tr("No reply body is recorded.")
                           : tr("Reply:") + '\n' + toQString(reply.raw).trimmed()) +
        "\n\nPOST /move\n" + brokenIntoLines(sentRequestFor(replay, position, you));
    if (text != m_text->toPlainText()) {
        m_text->setPlainText(text);
    }
}

} // namespace snakelab
