#pragma once

#include "ui/document/studio.h"
#include "ui/play/rules_form.h"
#include "ui/play/seats_form.h"
#include "ui/widgets/image_view.h"

#include <QDialog>
#include <QLabel>
#include <QScrollArea>

namespace snakelab {

/// Chooses mode, rules and seats, with a preview of the first position, and starts the game.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget* parent, Studio& studio);

private:
    QWidget* modeList();
    void chooseMode(Mode mode);
    void preview();

    Studio& m_studio;
    Setup m_setup;
    RulesForm* m_rules;
    SeatsForm* m_seats;
    QScrollArea* m_seatsArea;
    ImageView* m_preview;
    QLabel* m_about;
    QLabel* m_problem;
    QPushButton* m_start = nullptr;
};

} // namespace snakelab
