#pragma once

#include "core/platform/file_path.h"
#include "ui/render/board_painter.h"
#include "ui/render/chart.h"
#include "ui/render/turn_scale.h"

namespace snakelab {

struct PictureOptions {
    /// The side of a cell in pixels; 0 for one that suits the board.
    int cell = 0;
    ThemeName theme = ThemeName::Dark;
    bool hasScoreboard = false;
    bool hasCharts = false;
    /// Edges are not smoothed, which makes a GIF smaller.
    bool isCrisp = false;
    /// If it is set, mistakes get arrows and a caption, and the chances a chart.
    std::shared_ptr<const Review> review;
    /// The names of the layers in the snakes' replies that are drawn.
    std::vector<std::string> layers;
    bool hasCoordinates = false;
};

/// Paints turns of a replay as pictures of one size, for PNG and GIF. The replay must outlive it.
class Picture {

public:
    static constexpr int maxSide = 4096;

    /// The charts show `charted`.
    Picture(const Replay& replay, const PictureOptions& options, TurnRange charted);

    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    static int defaultCell(Grid grid);
    /// Checks that such a picture can be made. The problem names the cell sizes that would work.
    static std::optional<Problem> validate(const Replay& replay, const PictureOptions& options);

    QSize size() const { return m_size; }
    const std::vector<Mistake>& mistakes() const { return m_mistakes; }
    bool hasLayers() const { return !m_layerNames.empty(); }
    const BoardLayout& layout() const { return m_layout; }
    /// Returns the picture in `Format_RGB32`. It is valid until the next call.
    const QImage& paint(const Position& position) { return paint({.position = position}); }
    /// The same as the window shows it in motion, `progress` of the way from the turn before.
    const QImage& paintGliding(const Position& before, const Position& position, double progress)
    {
        return paint({.position = position,
                      .before = &before,
                      .progress = progress,
                      .mealsFrom = &m_replay.line()});
    }
    QList<QColor> flatColours() const;

private:
    const QImage& paint(Scene scene);
    void paintBackdrop();
    void paintCaption(QPainter& painter, const Position& position) const;
    std::vector<ColouredLayer> layersOn(const Position& position) const;
    int plotTop(int chart) const;
    void paintScoreboard(QPainter& painter, const Position& position) const;

    const Replay& m_replay;
    const Theme m_theme;
    BoardPainter m_board;
    BoardLayout m_layout;
    QRect m_scoreboard;
    QRect m_caption;
    QRect m_chartArea;
    std::vector<Chart> m_charts;
    std::vector<Mistake> m_mistakes;
    std::vector<std::string> m_layerNames;
    int m_columnWidth = 0;
    /// It is 0 if there are no coordinates.
    int m_coordinateSize = 0;
    TurnScale m_scale;
    QSize m_size;
    QImage m_backdrop;
    QImage m_image;
};

/// Saves one turn as a PNG file, which is written whole or not at all.
[[nodiscard]] std::optional<Problem> savePng(const Replay& replay, Turn turn,
                                             const PictureOptions& options, const FilePath& path,
                                             const Progress& progress = {});

} // namespace snakelab
