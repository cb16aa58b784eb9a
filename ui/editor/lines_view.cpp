#include "ui/editor/lines_view.h"

#include "core/bots/bot.h"
#include "core/engine/engine.h"
#include "core/platform/translation.h"
#include "core/replay/variations.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollBar>

namespace snakelab {
namespace {

QString linkTo(LineId id, Turn turn, const QString& html, const QString& style)
{
    return QString("<a href='#%1.%2' style='text-decoration:none;%3'>")
               .arg(static_cast<int>(id))
               .arg(turn)
               .arg(style) +
           html + "</a>";
}

} // namespace

LinesView::LinesView(QWidget* window, ActiveSession& session, const Reviewer& reviewer,
                     ReviewLayer& layer, const GameStyle& style)
    : m_session(session), m_reviewer(reviewer), m_layer(layer), m_style(style),
      m_text(named(new QTextBrowser, "lines", tr("Lines")))
{
    m_text->setOpenLinks(false);
    m_text->setFocusPolicy(Qt::TabFocus);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_text->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    columnIn(this, 0)->addWidget(m_text);
    addCommands(window);
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const auto [variation, turn] = targetOf(link); variation != nullptr) {
            m_session->history().show(variation->id);
            m_session->seek(turn);
        }
    });
    connect(m_text, &QTextBrowser::highlighted, this, [this](const QUrl& link) {
        const auto [variation, turn] = targetOf(link);
        const bool isElsewhere =
            variation != nullptr &&
            (variation->id != m_session->replay().shownId || turn != m_session->turn());
        m_layer.preview(isElsewhere ? std::optional(variation->line.positionAt(turn))
                                    : std::nullopt);
    });
    connect(&session, &ActiveSession::switched, this, [this] {
        m_judging.cancel();
        m_verdicts.clear();
    });
    session.onChange(
        this, [this] { readTree(); }, Change::TurnsReplaced, Change::LineSwitched,
        Change::Variations);
    refreshOn(session, &ActiveSession::changed, &ActiveSession::playheadMoved,
              &ActiveSession::snakeSelected);
    refreshOn(style, &GameStyle::changed);
    readTree();
}

void LinesView::addCommands(QWidget* window)
{
    const auto rename = [this, window] {
        askText(window, tr("Rename the Line"), tr("Name:"),
                translated(nameOf(m_session->replay().shown())), [this](const QString& name) {
                    m_session->history().makeNow(tr("Rename Line"), [&](Replay& replay) {
                        replay.shown().name = name.toStdString();
                    });
                });
    };
    m_commands = {
        makeAction(window, "previousLine", tr("Previous Line"), {Qt::ALT | Qt::Key_Up},
                   [this] { showNeighbour(-1); }),
        makeAction(window, "nextLine", tr("Next Line"), {Qt::ALT | Qt::Key_Down},
                   [this] { showNeighbour(1); }),
        makeAction(window, "renameLine", tr("Rename This Line…"), {}, rename),
        makeAction(window, "promoteLine", tr("Make This the Main Line"), {},
                   [this] { m_session->history().makeNow(tr("Make the Main Line"), promote); }),
        makeAction(window, "deleteLine", tr("Delete This Line"), {Qt::ALT | Qt::Key_Delete},
                   [this] { m_session->history().makeNow(tr("Delete Line"), deleteShownLine); })};
    m_text->addActions(m_commands.mid(2));
}

void LinesView::readTree()
{
    const Replay& replay = m_session->replay();
    m_rows.clear();
    for (const auto& [variation, depth] : treeOf(replay)) {
        m_rows.push_back({variation->id, depth, branchTurnOf(replay, *variation)});
    }
    for (QAction* command : m_commands) {
        command->setEnabled(m_rows.size() > 1);
    }
    m_commands[3]->setEnabled(replay.shown().parent.has_value());
    m_commands[4]->setEnabled(canDelete(replay.shown()));
    setVisible(m_rows.size() > 1 && parentWidget() != nullptr);
}

void LinesView::showNeighbour(int by)
{
    const auto shown =
        std::ranges::find(m_rows, m_session->replay().shownId, &Row::id) - m_rows.begin();
    const Row row = m_rows[(shown + by + std::ssize(m_rows)) % std::ssize(m_rows)];
    const Turn turn = (row.depth > 0 ? row.branch : m_rows[shown].branch) + 1;
    m_session->history().show(row.id);
    m_session->seek(turn);
}

std::pair<const Variation*, Turn> LinesView::targetOf(const QUrl& link) const
{
    const QStringList parts = link.fragment().split('.');
    return {parts.size() == 2 ? m_session->replay().find(LineId{parts[0].toInt()}) : nullptr,
            parts.value(1).toInt()};
}

QString LinesView::movesOf(const Variation& variation, Turn branch) const
{
    const Line& line = variation.line;
    const Theme& theme = m_style.theme();
    const bool isShown = variation.id == m_session->replay().shownId;
    constexpr int count = 7;
    const SnakeId own = m_session->selectedSnake();
    // A long line shows its beginning, or the stretch that the playhead is in.
    const int passed = isShown ? std::max(0, m_session->turn() - branch - 1) / count * count : 0;
    const Turn first = branch + passed;
    QString html = linkTo(variation.id, first, (passed > 0 ? "… " : "") + QString::number(first),
                          "color:" + theme.muted.name());
    for (Turn turn = first + 1; turn <= first + count && line.hasTurn(turn); ++turn) {
        const auto arrowOf = [&](SnakeId id) {
            const Move move = line.move(turn, id);
            return move ? QString("<b style='color:%1'>%2</b>")
                              .arg(m_style.skins()[id].body.name())
                              .arg(QStringView(u"↑↓←→")[static_cast<int>(*move)])
                        : QString();
        };
        // The rivals' moves are given where the line begins, since it may differ in those alone.
        QString rivals;
        for (const SnakeId id : turn == branch + 1 && line.last().snakes.count() <= 4
                                    ? line.last().snakes.ids().without(own)
                                    : SnakeIds()) {
            rivals += arrowOf(id);
        }
        const QString arrows = (line.move(turn, own) ? arrowOf(own) : QString("·")) +
                               (rivals.isEmpty() ? rivals : "<small>(" + rivals + ")</small>");
        const bool isHere = isShown && turn == m_session->turn();
        html += ' ' +
                linkTo(variation.id, turn, "<nobr>&#8239;" + arrows + "&#8239;</nobr>",
                       "color:" + theme.muted.name() +
                           (isHere ? ";background:" + blended(theme.panel, theme.text, 0.18).name()
                                   : QString()));
    }
    return line.lastTurn() > first + count
               ? html + ' ' +
                     linkTo(variation.id, line.lastTurn(), "…", "color:" + theme.muted.name())
               : html;
}

QString LinesView::resultOf(const Variation& variation) const
{
    const Line& line = variation.line;
    const SnakeId id = m_session->selectedSnake();
    const auto& stated = m_session->replay().info.statedOutcome;
    const auto outcome =
        variation.isRecorded && stated ? stated : outcomeOf(line.last(), line.rules());
    if (outcome && (outcome->winner == id || outcome->isDraw)) {
        return outcome->isDraw ? tr("draw") : tr("wins");
    }
    if (const auto& out = line.last().snakes[id].elimination; out || outcome) {
        return out ? tr("out on %1").arg(out->turn) : tr("loses");
    }
    const auto judged = m_verdicts.find(hashOf(line.last()));
    return judged != m_verdicts.end() && judged->second[id]
               ? translated(describeChance(judged->second[id]->chance))
               : QString("…");
}

void LinesView::refresh()
{
    const Replay& replay = m_session->replay();
    const Theme& theme = m_style.theme();
    QString html = "<table width='100%' cellspacing='0' cellpadding='2'>";
    for (const Row& row : m_rows) {
        const Variation& variation = *replay.find(row.id);
        const bool isShown = row.id == replay.shownId;
        QStringList parts;
        if (row.depth == 0 || variation.isRecorded || !variation.name.empty()) {
            // The main line is entered where the shown one has left it.
            const Turn turn = row.depth > 0
                                  ? row.branch
                                  : std::ranges::find(m_rows, replay.shownId, &Row::id)->branch;
            parts << linkTo(row.id, isShown ? m_session->turn() : turn,
                            translated(nameOf(variation)).left(40).toHtmlEscaped(),
                            "color:" + theme.text.name());
        }
        if (row.depth > 0) {
            parts << movesOf(variation, row.branch);
        }
        html +=
            QString("<tr%1><td style='padding-left:%2px'>")
                .arg(isShown ? " bgcolor='" + blended(theme.panel, theme.text, 0.07).name() + '\''
                             : QString())
                .arg(2 + 10 * std::min(row.depth, 6)) +
            (isShown ? "<a name='shown'></a>" : "") + parts.join(' ') +
            "</td><td align='right'><nobr><b>" + resultOf(variation).toHtmlEscaped() +
            "</b></nobr></td></tr>";
    }
    if (std::exchange(m_html, html) != html) {
        m_text->setHtml(html + "</table>");
        m_text->setFixedHeight(std::min(qCeil(m_text->document()->size().height()) + 2,
                                        std::max(70, parentWidget()->height() / 4)));
        m_text->scrollToAnchor("shown");
    }
    judgeEnds();
}

void LinesView::judgeEnds()
{
    if (m_judging.isRunning() || m_session->isLive()) {
        return;
    }
    for (const Variation& variation : m_session->replay().variations) {
        const Position& last = variation.line.last();
        if (const std::uint64_t hash = hashOf(last);
            !m_verdicts.contains(hash) || m_verdicts[hash].size() != last.snakes.size()) {
            const auto judge = [line = variation.line,
                                cache = m_reviewer.cache()](const Progress& progress) {
                const auto verdicts =
                    validateForBots(line.last(), line.rules())
                        ? Problem()
                        : cache->verdictsOn(line.last(), line.rules(), Depth::Deep, progress);
                return verdicts ? *verdicts : Verdicts(line.last().snakes.size());
            };
            m_judging.start({}, judge, [this, hash](Verdicts verdicts) {
                m_verdicts[hash] = std::move(verdicts);
                refresh();
            });
            return;
        }
    }
}

} // namespace snakelab
