#include "ui/play/direction_pad.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace snakelab {

DirectionPad::DirectionPad(Studio& studio)
{
    setObjectName("pad");
    auto* grid = new QGridLayout(this);
    grid->setSpacing(4);
    for (const Direction direction : directions) {
        auto* button = new QToolButton;
        button->setObjectName("pad-" + toQString(directionNames(direction)));
        button->setAccessibleName(translated(describe(direction)));
        button->setIcon(themedIcon(
            std::array{"up", "down", "back", "forward"}[static_cast<std::size_t>(direction)]));
        button->setIconSize({28, 28});
        button->setFixedSize(52, 52);
        button->setFocusPolicy(Qt::NoFocus);
        // On the press, since waiting for the release would cost a turn.
        connect(button, &QToolButton::pressed, this, [&studio, direction] {
            if (const auto people = studio.live.people(); !people.empty()) {
                studio.transport.steer(people.front(), static_cast<Steering>(direction));
            }
        });
        const Cell place = shifted({1, 1}, direction);
        grid->addWidget(button, 2 - place.y, place.x);
    }
    const auto showIfUseful = [this, &studio] {
        setVisible(studio.preferences.showsPad() && studio.workspace() == Workspace::Play &&
                   !studio.live.people().empty());
    };
    connect(&studio.preferences, &Preferences::changed, this, showIfUseful);
    connect(&studio, &Studio::workspaceChanged, this, showIfUseful);
    connect(&studio.document, &Document::opened, this, showIfUseful);
    connect(&studio.live, &LiveGame::started, this, showIfUseful);
    if (!studio.preferences.showsPad()) {
        hide();
    }
}

} // namespace snakelab
