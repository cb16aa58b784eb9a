#include "ui/play/direction_pad.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace snakelab {

DirectionPad::DirectionPad(ActiveSession& session, PlaybackController& playback,
                           Workspaces& workspaces, Preferences& preferences)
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
        connect(button, &QToolButton::pressed, this, [&session, &playback, direction] {
            if (const auto people = session->people(); !people.empty()) {
                playback.steer(people.front(), static_cast<Steering>(direction));
            }
        });
        const Cell place = shifted({1, 1}, direction);
        grid->addWidget(button, 2 - place.y, place.x);
    }
    const auto showIfUseful = [this, &session, &workspaces, &preferences] {
        setVisible(preferences.showsPad() && workspaces.current() == Workspace::Play &&
                   !session->people().empty());
    };
    connect(&preferences, &Preferences::changed, this, showIfUseful);
    connect(&workspaces, &Workspaces::changed, this, showIfUseful);
    connect(&session, &ActiveSession::switched, this, showIfUseful);
    connect(&session, &ActiveSession::sourceStarted, this, showIfUseful);
    if (!preferences.showsPad()) {
        hide();
    }
}

} // namespace snakelab
