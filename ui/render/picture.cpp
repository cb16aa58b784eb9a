#include "ui/render/picture.h"

#include "core/platform/languages.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/chart_painter.h"
#include "ui/render/score_painter.h"

#include <QPainter>

namespace snakelab {

namespace {

constexpr int scoreColumnWidth = 270;
constexpr int scoreHeaderHeight = 34;
constexpr int plotHeight = 54;
constexpr int chartHeight = ChartPainter::titleHeight + plotHeight + 6;

int rowsThatFit(int height)
{
    return std::max(1, (height - scoreHeaderHeight) / ScorePainter::rowHeight);
}

} // namespace

Picture::Picture(const Replay& replay, const PictureOptions& options, TurnRange charted)
    : m_replay(replay), m_theme(themeOf(options.theme)), m_board(m_theme, replay.info.players),
      m_layout(BoardLayout::withCell(
          replay.rules().grid, options.cell > 0 ? options.cell : defaultCell(replay.rules().grid)))
{
    const int margin = options.hasScoreboard || options.hasCharts ? 10 : 0;
    m_layout.origin += {margin, margin};
    QRect whole = m_layout.framed().marginsAdded(QMargins() + margin);
    if (options.hasScoreboard) {
        const int snakes = replay.info.players.count();
        const int height =
            std::max(m_layout.framed().height(),
                     scoreHeaderHeight + std::min(snakes, 8) * ScorePainter::rowHeight);
        const int columns = (snakes - 1) / rowsThatFit(height) + 1;
        m_scoreboard = QRect(whole.width(), margin, columns * scoreColumnWidth, height);
        whole |= m_scoreboard.adjusted(0, 0, margin, margin);
    }
    if (options.hasCharts) {
        m_charts = QRect(0, whole.height(), std::max(whole.width(), 300),
                         2 * chartHeight + ChartPainter::axisHeight);
        m_scale = {charted, ChartPainter::axisWidth, m_charts.width() - 16.0};
        whole |= m_charts;
    }
    m_size = whole.size();
}

int Picture::defaultCell(Grid grid)
{
    return std::clamp(800 / std::max(grid.width, grid.height), 3, 40);
}

std::optional<Problem> Picture::validate(const Replay& replay, const PictureOptions& options)
{
    const auto fits = [&](int cell) {
        PictureOptions trial = options;
        trial.cell = cell;
        const QSize size = Picture(replay, trial, {}).size();
        return std::max(size.width(), size.height()) <= maxSide;
    };
    if (options.cell >= 0 && options.cell <= maxSide && fits(options.cell)) {
        return std::nullopt;
    }
    int largest = 1;
    for (int step = maxSide / 2; step > 0; step /= 2) {
        largest += fits(largest + step) ? step : 0;
    }
    return Problem{
        Text::tr(
            "a picture is at most %1 pixels a side, so a cell of this board is 1 to %2 pixels, not %3")
            .arg(maxSide)
            .arg(largest)
            .arg(options.cell)};
}

void Picture::paintBackdrop()
{
    m_backdrop = QImage(m_size, QImage::Format_RGB32);
    m_backdrop.fill(m_theme.window);
    QPainter painter(&m_backdrop);
    if (!m_charts.isEmpty()) {
        const ChartPainter charts(m_replay.line(), m_theme, m_board.skins(), m_scale);
        int top = m_charts.top() + ChartPainter::titleHeight;
        const auto measures = measuresOf(m_replay.line());
        for (const Measure measure : std::span(measures).first(2)) {
            charts.paint(painter, measure, m_replay.info.players.ids(), top, top + plotHeight);
            top += chartHeight;
        }
        charts.paintTurnAxis(painter, top - chartHeight + plotHeight);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.panel);
    painter.drawRoundedRect(m_scoreboard, 8, 8);
    m_image = QImage(m_size, QImage::Format_RGB32);
}

const QImage& Picture::paint(const Position& position)
{
    const InEnglish english;
    if (m_backdrop.isNull()) {
        paintBackdrop();
    }
    QPainter painter(&m_image);
    if (m_layout.framed().size() != m_size) {
        painter.drawImage(0, 0, m_backdrop);
    }
    m_board.paint(painter, m_layout, {position});
    if (!m_scoreboard.isEmpty()) {
        paintScoreboard(painter, position);
    }
    if (!m_charts.isEmpty()) {
        for (const int chart : {0, 1}) {
            const int top = m_charts.top() + ChartPainter::titleHeight + chart * chartHeight;
            painter.fillRect(qRound(m_scale.xOf(position.turn)) - 1, top, 2, plotHeight,
                             m_theme.text);
        }
    }
    return m_image;
}

void Picture::paintScoreboard(QPainter& painter, const Position& position) const
{
    const QRect header =
        QRect(m_scoreboard.topLeft(), QSize(m_scoreboard.width(), scoreHeaderHeight))
            .adjusted(10, 4, -10, 0);
    painter.setFont(m_theme.font(13, QFont::DemiBold));
    painter.setPen(m_theme.muted);
    painter.drawText(header, Qt::AlignVCenter, "Turn " + QString::number(position.turn));
    if (position.turn == m_replay.line().lastTurn() && m_replay.ending()) {
        painter.setPen(m_theme.text);
        painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(translated(describeEnding(m_replay)),
                                                          Qt::ElideMiddle, header.width() - 100));
    }
    const ScorePainter scores(m_replay, position, m_theme);
    const int rows = rowsThatFit(m_scoreboard.height());
    for (const SnakeId id : position.snakes.ids()) {
        const QPoint offset(indexOf(id) / rows * scoreColumnWidth,
                            scoreHeaderHeight + indexOf(id) % rows * ScorePainter::rowHeight);
        scores.paint(
            painter,
            {m_scoreboard.topLeft() + offset, QSize(scoreColumnWidth, ScorePainter::rowHeight)}, id,
            m_board.skins()[id]);
    }
}

QList<QColor> Picture::flatColours() const
{
    return m_board.flatColours() << m_theme.panel << m_theme.line << m_theme.text << m_theme.muted;
}

std::optional<Problem> savePng(const Replay& replay, Turn turn, const PictureOptions& options,
                               const FilePath& path, const Progress& progress)
{
    if (auto problem = Picture::validate(replay, options)) {
        return problem;
    }
    Picture picture(replay, options, {replay.line().firstTurn(), replay.line().lastTurn()});
    return saveFile(
        path,
        [&](QIODevice& device) {
            return picture.paint(replay.line().positionAt(turn)).save(&device, "PNG")
                       ? std::nullopt
                       : std::optional(problemOf(device));
        },
        progress);
}

} // namespace snakelab
