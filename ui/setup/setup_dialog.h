#pragma once

#include "ui/settings/preferences.h"
#include "ui/setup/roster.h"
#include "ui/setup/rules_form.h"
#include "ui/setup/seats_form.h"
#include "ui/widgets/image_view.h"

#include <QDialog>
#include <QLabel>
#include <QScrollArea>

namespace snakelab {

/// Chooses mode, rules and seats, with a preview of the first position.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    /// What the setup is for.
    struct Purpose {
        QString title;
        QString accept;
        /// Who can take a seat besides the bots.
        std::vector<SeatBox::Choice> people;
        bool hasServers = false;
        /// Whether the game is played at a speed.
        bool hasClock = true;
        /// Makes further checks of a setup, beyond those of `beginGame`.
        std::function<std::optional<Problem>(const Setup&)> validate;
        /// Gives the setup of the first game, where not all seats play at once.
        std::function<Setup(const Setup&)> firstGame;
        std::function<bool(Mode)> offers;
        /// Each mode comes up as it was last played.
        bool remembersModes = false;
    };

    SetupDialog(QWidget* parent, Roster& roster, Preferences& preferences, Setup setup,
                Purpose purpose);

    const Setup& setup() const { return m_setup; }
    /// Checks and draws the setup again.
    void preview();
    /// Fields of the caller's own, under the seats.
    void addRow(QLayout* row) { m_ownRows->addLayout(row); }

private:
    QWidget* modeList();
    void chooseMode(Mode mode);

    Preferences& m_preferences;
    Setup m_setup;
    Purpose m_purpose;
    QBoxLayout* m_ownRows = new QVBoxLayout;
    RulesForm* m_rules;
    SeatsForm* m_seats;
    QScrollArea* m_seatsArea;
    ImageView* m_preview;
    QLabel* m_about;
    QLabel* m_problem;
    QPushButton* m_start = nullptr;
};

} // namespace snakelab
