#include "ui/editor/editor_dialogs.h"

#include "core/match/match.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/setup/seat_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace snakelab {

namespace {

class EditorDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(snakelab::EditorDialog)

public:
    EditorDialog(QWidget* parent, const QString& title, const QString& about, const QString& accept)
        : QDialog(parent), form(new QFormLayout)
    {
        setWindowTitle(title);
        setMinimumWidth(420);
        auto* fields = new QWidget;
        fields->setLayout(form);
        QWidget* area = scrolling(fields);
        area->setMinimumHeight(160);
        columnIn(this, 14, 10)->addWidget(wrappedLabel(about));
        layout()->addWidget(area);
        addButtons(this, accept);
    }

    QFormLayout* const form;
};

} // namespace

void askPlayOn(QWidget* parent, ActiveSession& session, PlaybackController& playback,
               GameLauncher& launcher, Roster& roster, Notices& notices)
{
    playback.pause();
    const Position& position = session->position();
    if (!goesOn(position, session->replay().rules())) {
        notices.note(
            std::ranges::all_of(position.snakes, &Snake::isAbsent)
                ? EditorDialog::tr("Draw a snake first.")
                : EditorDialog::tr(
                      "The game is over on this turn. Step back to play on from an earlier one."));
        return;
    }
    auto* dialog = new EditorDialog(
        parent, EditorDialog::tr("Play On From Here"),
        EditorDialog::tr(
            "Who takes each snake from turn %1? When recorded moves run out, the careful bot takes over.")
            .arg(position.turn),
        EditorDialog::tr("Play"));
    std::map<SnakeId, SeatBox*> choices;
    const SnakeId selected = session->selectedSnake();
    for (const SnakeId id : position.living()) {
        const bool isYours =
            id == (position.snakes[selected].isAlive() ? selected : position.living().front());
        auto* box = choices[id] = named(
            new SeatBox(
                {{session->replay().shown().isRecorded ? EditorDialog::tr("Its recorded moves")
                                                       : EditorDialog::tr("Its moves in this line"),
                  SeatSpec::Recorded()},
                 {EditorDialog::tr("A person"), SeatSpec::Person()}},
                &roster, isYours ? SeatSpec(SeatSpec::Person()) : SeatSpec::Recorded()),
            "takenBy", toQString(session->replay().nameOf(id)));
        dialog->form->addRow(plainLabel(box->accessibleName().left(30)), box);
    }
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [&session, &launcher, choices, count = position.snakes.size(),
                      revision = session->history().revision()] {
                         PerSnake<SeatSpec> seats(count, SeatSpec(SeatSpec::Recorded()));
                         for (const auto& [id, box] : choices) {
                             seats[id] = box->seat();
                         }
                         if (revision == session->history().revision() &&
                             !session->history().job().isRunning()) {
                             launcher.playOn(seats);
                         }
                     });
    present(dialog);
}

} // namespace snakelab
