#include "ui/workbench/traffic_panel.h"

#include "core/battlesnake/export.h"
#include "core/platform/translation.h"
#include "core/replay/recorded_moves.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace snakelab {
namespace {

/// Begins a line for each key of a JSON text's first levels. A long list is broken between its
/// items too, since Qt lays out a whole line even if little of it is in view.
QString brokenIntoLines(const std::string& json, int levels)
{
    constexpr std::size_t longestLine = 400;
    std::string lines;
    std::string open;
    std::size_t lineStart = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (const char byte : json) {
        lines += byte;
        if (isInString) {
            isInString = isEscaped || byte != '"';
            isEscaped = !isEscaped && byte == '\\';
        } else if (byte == '"') {
            isInString = true;
        } else if (byte == '{' || byte == '[') {
            open += byte;
        } else if ((byte == '}' || byte == ']') && !open.empty()) {
            open.pop_back();
        } else if (byte == ',' && !open.empty() &&
                   (open.back() == '{' ? std::ssize(open) <= levels
                                       : lines.size() - lineStart > longestLine)) {
            lines += '\n';
            lineStart = lines.size();
        }
    }
    return toQString(lines).trimmed();
}

} // namespace

TrafficPanel::TrafficPanel(ActiveSession& session, ShownReply& reply, Preferences& preferences)
    : m_session(session), m_reply(reply), m_preferences(preferences),
      m_outcome(named(wrappedLabel({}, "heading"), "trafficOutcome")),
      m_source(named(new QComboBox, "replySource", tr("Whose reply is shown"))),
      m_layers(named(new QListWidget, "replyLayers", tr("Layers"))),
      m_text(named(new QPlainTextEdit, "traffic", tr("Request and reply")))
{
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->setFocusPolicy(Qt::TabFocus);
    m_layers->setFlow(QListView::LeftToRight);
    m_layers->setWrapping(true);
    m_layers->setResizeMode(QListView::Adjust);
    m_layers->setSelectionMode(QAbstractItemView::NoSelection);
    m_layers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_layers->setFocusPolicy(Qt::TabFocus);
    m_layers->setFixedHeight(2 * fontMetrics().height() + 12);
    m_text->setReadOnly(true);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setMinimumHeight(40);
    m_text->setTabChangesFocus(true);
    m_text->setFocusPolicy(Qt::StrongFocus);
    QBoxLayout* column = columnIn(this, 6, 3);
    column->addWidget(m_source);
    column->addWidget(m_outcome);
    column->addWidget(m_layers);
    column->addWidget(m_text, 1);
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(150));
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (std::exchange(m_isBehind, false)) {
            refresh();
        }
    });
    connect(m_source, &QComboBox::activated, this,
            [this](int index) { m_reply.choose(m_source->itemData(index).toString()); });
    connect(m_layers, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!m_isRefreshing) {
            m_preferences.setShowsLayer(item->text(), item->checkState() == Qt::Checked);
        }
    });
    refreshOn(reply, &ViewLayer::changed);
    refreshOnChange(session, Change::TurnsAppended, Change::Players);
}

std::optional<TrafficPanel::Exchange> TrafficPanel::exchange() const
{
    const Line& line = m_session->line();
    const SnakeId you = m_session->selectedSnake();
    if (const Answer* asked = m_reply.askedAnswer()) {
        return Exchange{m_session->position(), *asked};
    }
    const auto& out = m_session->position().snakes[you].elimination;
    const bool hasEnded = m_session->isAtEnd() && line.reply(m_session->turn(), you) != Reply();
    Position position = out || hasEnded ? line.positionAt((out ? out->turn : m_session->turn()) - 1)
                                        : m_session->position();
    if (!position.snakes[you].isAlive()) {
        return std::nullopt;
    }
    Answer answer{moveMadeFrom(line, position, you), replyTo(line, position.turn, you)};
    return Exchange{std::move(position), std::move(answer)};
}

QString TrafficPanel::outcomeOf(const Exchange& exchange) const
{
    const auto& [move, reply] = exchange.answer;
    QString what = move ? translated(describe(*move)) : tr("no move is recorded");
    if (reply.status != ReplyStatus::Answered) {
        what = translated(describeInFull(reply));
    }
    if (reply.latency) {
        what = tr("%1, after %2 ms").arg(what, QString::number(reply.latency->count()));
    }
    const QString source = m_reply.source();
    return tr("%1 on turn %2: %3")
        .arg(source.isEmpty() ? toQString(m_session->replay().nameOf(m_session->selectedSnake()))
                              : source,
             QString::number(exchange.position.turn), what);
}

void TrafficPanel::refresh()
{
    m_isBehind = m_rest.isActive();
    if (m_isBehind) {
        return;
    }
    m_rest.start();
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const auto shown = exchange();
    m_outcome->setText(
        shown ? outcomeOf(*shown)
              : tr("%1 is out, and is sent nothing.")
                    .arg(toQString(m_session->replay().nameOf(m_session->selectedSnake()))));
    showSources();
    showLayers();
    showText();
}

void TrafficPanel::showSources()
{
    const QStringList asked = m_reply.askedSnakes();
    m_source->setVisible(!asked.isEmpty());
    if (!asked.isEmpty()) {
        m_source->clear();
        m_source->addItem(tr("As recorded"), QString());
        for (const QString& name : asked) {
            m_source->addItem(tr("Asked again: %1").arg(name), name);
        }
        m_source->setCurrentIndex(static_cast<int>(asked.indexOf(m_reply.source())) + 1);
    }
}

void TrafficPanel::showLayers()
{
    const QStringList& names = m_reply.layerNames();
    const QStringList hidden = m_preferences.hiddenLayers();
    while (m_layers->count() != names.size()) {
        m_layers->count() < names.size() ? m_layers->addItem(QString())
                                         : delete m_layers->item(m_layers->count() - 1);
    }
    for (int row = 0; row < names.size(); ++row) {
        QListWidgetItem* item = m_layers->item(row);
        item->setText(names[row]);
        item->setForeground(layerColour(static_cast<std::size_t>(row), m_preferences.theme()));
        item->setCheckState(hidden.contains(names[row]) ? Qt::Unchecked : Qt::Checked);
    }
    m_layers->setVisible(!names.isEmpty());
}

void TrafficPanel::showText()
{
    QStringList parts;
    if (const auto shown = exchange()) {
        const Reply& reply = shown->answer.reply;
        if (!reply.output.empty()) {
            parts << tr("It printed:") + '\n' + toQString(reply.output).trimmed();
        }
        parts << (reply.raw.isEmpty() ? tr("No reply body is recorded.")
                                      : tr("Reply:") + '\n' + brokenIntoLines(reply.raw.text(), 1));
        parts << "POST /move\n" +
                     brokenIntoLines(sentRequestFor(m_session->replay(), shown->position,
                                                    m_session->selectedSnake()),
                                     2);
    }
    if (const QString text = parts.join("\n\n"); text != m_text->toPlainText()) {
        const int place = m_text->verticalScrollBar()->value();
        m_text->setPlainText(text);
        m_text->verticalScrollBar()->setValue(place);
    }
}

} // namespace snakelab
