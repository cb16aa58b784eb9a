#pragma once

#include "core/replay/strokes.h"
#include "ui/debugger/inspection.h"
#include "ui/widgets/panel.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace snakelab {

/// The position editor. While it is shown, presses and drags on the board edit the position under
/// the playhead, and the checks run on the result.
class BoardTools : public Panel {
    Q_OBJECT

public:
    BoardTools(ActiveSession& session, PlaybackController& playback, Inspection& inspection);

    void press(Cell cell);
    void drag(Cell cell);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* toolButtons();
    QLayout* shapeButtons();
    QLayout* snakeFields();
    void addSnake();
    void offerToDraw();
    void refresh() override;
    void applyStroke();
    void edit(const QString& name, const Position& position, int gesture);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Inspection& m_inspection;
    QActionGroup* m_tools;
    QAction* m_drawSnake = nullptr;
    QWidget* m_shapes;
    QComboBox* m_snake;
    QComboBox* m_bot;
    QSpinBox* m_health;
    QSpinBox* m_length;
    QLabel* m_verdict;
    /// The position when the stroke began.
    std::optional<Position> m_base;
    /// Between strokes it holds the choice of tool and shape.
    Stroke m_stroke;
    int m_gesture = 0;
    /// The last gesture that was made with a tool for pairs.
    int m_pairGesture = -1;
};

} // namespace snakelab
