#pragma once

#include "core/platform/file_path.h"
#include "ui/render/board_painter.h"
#include "ui/render/turn_scale.h"

#include <QCoreApplication>

namespace snakelab {

struct PictureOptions {
    /// The side of a cell in pixels; 0 for one that suits the board.
    int cell = 0;
    ThemeName theme = ThemeName::Dark;
    bool hasScoreboard = false;
    bool hasCharts = false;
};

/// Paints turns of a replay as pictures of one size, for PNG and GIF. The replay must outlive it.
class Picture {

public:
    static constexpr int maxSide = 4096;

    /// The charts show `charted`.
    Picture(const Replay& replay, const PictureOptions& options, TurnRange charted);

    static int defaultCell(Grid grid);
    /// Checks that such a picture can be made. The problem names the cell sizes that would work.
    static std::optional<Problem> validate(const Replay& replay, const PictureOptions& options);

    QSize size() const { return m_size; }
    const BoardLayout& layout() const { return m_layout; }
    /// Returns the picture in `Format_RGB32`. It is valid until the next call.
    const QImage& paint(const Position& position);
    QList<QColor> flatColours() const;

private:
    void paintBackdrop();
    void paintScoreboard(QPainter& painter, const Position& position) const;

    const Replay& m_replay;
    const Theme& m_theme;
    BoardPainter m_board;
    BoardLayout m_layout;
    QRect m_scoreboard;
    QRect m_charts;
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
