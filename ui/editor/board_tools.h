#pragma once

#include "ui/debugger/inspection.h"
#include "ui/session/active_session.h"
#include "ui/session/playback_controller.h"
#include "ui/widgets/panel.h"

#include <QActionGroup>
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
    /// After these comes a tool for each kind of item.
    enum class Tool { Food, Hazard, Draw, Drag, Erase, FirstItem };

    void refresh() override;
    Tool tool() const
    {
        return static_cast<Tool>(m_tools->actions().indexOf(m_tools->checkedAction()));
    }
    /// Returns whether the tool places items that have this layout.
    bool places(ItemType::Layout layout) const;
    ItemKind itemKind() const
    {
        return static_cast<ItemKind>(static_cast<int>(tool()) - static_cast<int>(Tool::FirstItem));
    }
    void applyStroke();
    void edit(const QString& name, const Position& position, int gesture);

    ActiveSession& m_session;
    PlaybackController& m_playback;
    Inspection& m_inspection;
    QActionGroup* m_tools;
    QSpinBox* m_health;
    QLabel* m_snake;
    QLabel* m_verdict;
    /// The position when the stroke began, and the cells that it has passed.
    std::optional<Position> m_base;
    std::vector<Cell> m_stroke;
    int m_gesture = 0;
    /// The last gesture that was made with a tool for pairs.
    int m_pairGesture = -1;
};

} // namespace snakelab
