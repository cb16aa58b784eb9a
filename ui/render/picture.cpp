#include "ui/render/picture.h"

#include "core/platform/languages.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/chart_painter.h"
#include "ui/render/mistake_marks.h"
#include "ui/render/score_painter.h"

#include <QPainter>

namespace snakelab {

namespace {

constexpr int captionHeight = 54;
constexpr int scoreHeaderHeight = 34;
constexpr int plotHeight = 54;
constexpr int chartHeight = ChartPainter::titleHeight + plotHeight + 6;

int rowsThatFit(int height)
{
    return std::max(1, (height - scoreHeaderHeight) / ScorePainter::rowHeight);
}

Theme themeFor(const PictureOptions& options)
{
    Theme theme = themeOf(options.theme);
    theme.isCrisp = theme.isCrisp || options.isCrisp;
    return theme;
}

/// The scoreboard is made wide enough for how the game and each snake ended, up to a point.
int scoreColumnWidthFor(const Replay& replay, const Theme& theme)
{
    const InEnglish english;
    const ScorePainter scores(replay, replay.line().last(), theme);
    int width = QFontMetrics(theme.font(13, QFont::DemiBold))
                    .horizontalAdvance(translated(describeOutcome(replay))) +
                124;
    for (const SnakeId id : replay.info.players.ids()) {
        width =
            std::max(width, QFontMetrics(theme.font(11)).horizontalAdvance(scores.fateOf(id)) + 24);
    }
    return std::clamp(width, 270, 480);
}

} // namespace

Picture::Picture(const Replay& replay, const PictureOptions& options, TurnRange charted)
    : m_replay(replay), m_theme(themeFor(options)), m_board(m_theme, replay.info.players),
      m_layout(BoardLayout::withCell(
          replay.rules().grid, options.cell > 0 ? options.cell : defaultCell(replay.rules().grid))),
      m_layerNames(options.layers)
{
    if (options.review) {
        m_mistakes = options.review->mistakes();
        if (replay.info.players.count() > 1) {
            const InEnglish english;
            m_charts.push_back(Chart::ofChances(*options.review, replay.line()));
        }
    }
    if (options.hasCharts) {
        const InEnglish english;
        m_charts.insert(m_charts.end(),
                        {Chart::of(Measure::Length), Chart::of(foodMeasureOf(replay.rules()))});
    }
    const int margin = options.hasScoreboard || options.hasCharts || options.review ? 10 : 0;
    m_layout.origin += {margin, margin};
    m_coordinateSize = options.hasCoordinates ? std::clamp(m_layout.cell * 3 / 10, 10, 40) : 0;
    const QMargins labels(m_coordinateSize * 5 / 2, m_coordinateSize / 2, m_coordinateSize / 2,
                          m_coordinateSize * 2);
    m_layout.origin += {labels.left(), labels.top()};
    QRect whole = m_layout.framed().marginsAdded(labels + margin);
    if (options.hasScoreboard) {
        const int snakes = replay.info.players.count();
        m_columnWidth = scoreColumnWidthFor(replay, m_theme);
        const int height =
            std::max(m_layout.framed().height(),
                     scoreHeaderHeight + std::min(snakes, 8) * ScorePainter::rowHeight);
        const int columns = (snakes - 1) / rowsThatFit(height) + 1;
        m_scoreboard = QRect(whole.width(), margin, columns * m_columnWidth, height);
        whole |= m_scoreboard.adjusted(0, 0, margin, margin);
    }
    if (options.review) {
        m_caption = QRect(margin, whole.height() - 4, std::max(whole.width(), 440) - 2 * margin,
                          captionHeight);
        whole |= m_caption.adjusted(0, 0, margin, 0);
    }
    if (!m_charts.empty()) {
        m_chartArea =
            QRect(0, whole.height(), std::max(whole.width(), 300),
                  static_cast<int>(m_charts.size()) * chartHeight + ChartPainter::axisHeight);
        m_scale = {charted, ChartPainter::axisWidth, m_chartArea.width() - 16.0};
        whole |= m_chartArea;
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
    if (m_coordinateSize > 0) {
        m_board.paintCoordinates(painter, m_layout, m_coordinateSize);
    }
    const ChartPainter charts(m_replay.line(), m_theme, m_board.skins(), m_scale);
    for (int chart = 0; chart < std::ssize(m_charts); ++chart) {
        charts.paint(painter, m_charts[chart], m_replay.info.players.ids(), plotTop(chart),
                     plotTop(chart) + plotHeight);
        if (chart + 1 == std::ssize(m_charts)) {
            charts.paintTurnAxis(painter, plotTop(chart) + plotHeight);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.panel);
    painter.drawRoundedRect(m_scoreboard, 8, 8);
    m_image = QImage(m_size, QImage::Format_RGB32);
}

const QImage& Picture::paint(Scene scene)
{
    const Position& position = scene.position;
    const InEnglish english;
    if (m_backdrop.isNull()) {
        paintBackdrop();
    }
    QPainter painter(&m_image);
    if (m_layout.framed().size() != m_size) {
        painter.drawImage(0, 0, m_backdrop);
    }
    const std::vector<Marking> arrows = arrowsFor(m_mistakes, position, m_theme);
    const std::vector<ColouredLayer> layers = layersOn(position);
    scene.markings = arrows;
    scene.rules = &m_replay.rules();
    scene.layers = layers;
    m_board.paint(painter, m_layout, scene);
    paintCaption(painter, position);
    if (!m_scoreboard.isEmpty()) {
        paintScoreboard(painter, position);
    }
    for (int chart = 0; chart < std::ssize(m_charts); ++chart) {
        painter.fillRect(qRound(m_scale.xOf(position.turn)) - 1, plotTop(chart), 2, plotHeight,
                         m_theme.text);
    }
    return m_image;
}

std::vector<ColouredLayer> Picture::layersOn(const Position& position) const
{
    std::vector<ColouredLayer> all;
    for (const SnakeId id : hasLayers() ? position.living() : SnakeIds()) {
        std::ranges::move(
            colouredLayers(layersIn(replyTo(m_replay.line(), position.turn, id), position, id),
                           m_theme,
                           [this](const std::string& name) {
                               return std::ranges::count(m_layerNames, name) > 0;
                           }),
            std::back_inserter(all));
    }
    return all;
}

int Picture::plotTop(int chart) const
{
    return m_chartArea.top() + ChartPainter::titleHeight + chart * chartHeight;
}

void Picture::paintCaption(QPainter& painter, const Position& position) const
{
    if (const auto mistakes = mistakesOn(m_mistakes, position.turn); !mistakes.empty()) {
        painter.setFont(m_theme.font(12));
        painter.setPen(m_theme.text);
        painter.drawText(
            m_caption, Qt::AlignVCenter | Qt::TextWordWrap,
            translated(describe(m_replay, std::ranges::max(mistakes, {}, &Mistake::isDecisive))));
    }
}

void Picture::paintScoreboard(QPainter& painter, const Position& position) const
{
    const QRect header =
        QRect(m_scoreboard.topLeft(), QSize(m_scoreboard.width(), scoreHeaderHeight))
            .adjusted(10, 4, -10, 0);
    painter.setFont(m_theme.font(13, QFont::DemiBold));
    painter.setPen(m_theme.muted);
    painter.drawText(header, Qt::AlignVCenter, "Turn " + QString::number(position.turn));
    if (position.turn == m_replay.line().lastTurn() && m_replay.outcome()) {
        painter.setPen(m_theme.text);
        painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(translated(describeOutcome(m_replay)),
                                                          Qt::ElideRight, header.width() - 100));
    }
    const ScorePainter scores(m_replay, position, m_theme);
    const int rows = rowsThatFit(m_scoreboard.height());
    for (const SnakeId id : position.snakes.ids()) {
        const QPoint offset(indexOf(id) / rows * m_columnWidth,
                            scoreHeaderHeight + indexOf(id) % rows * ScorePainter::rowHeight);
        scores.paint(
            painter,
            {m_scoreboard.topLeft() + offset, QSize(m_columnWidth, ScorePainter::rowHeight)}, id,
            m_board.skins()[id]);
    }
}

QList<QColor> Picture::flatColours() const
{
    return m_board.flatColours() << m_theme.panel << m_theme.line << m_theme.text << m_theme.muted
                                 << m_theme.better;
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
