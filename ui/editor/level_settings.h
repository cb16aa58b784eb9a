#pragma once

#include "core/levels/drafts.h"
#include "ui/session/game_launcher.h"
#include "ui/session/job.h"
#include "ui/setup/rules_form.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace snakelab {

/// The settings of the level that is being made, and whether its goal can be reached.
class LevelSettings : public Panel {
    Q_OBJECT

public:
    LevelSettings(ActiveSession& session, GameLauncher& launcher, Notices& notices, QAction* save);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    QWidget* buildForm();
    QLineEdit* wordsField(const char* name, const QString& label, std::string LevelInfo::* part,
                          int longest);
    QSpinBox* numberField(const char* name, const QString& label, const QString& none, int& value);
    /// Makes the draft agree with `m_setup`. Edits of one field in a row are one step.
    void commit();
    void refresh() override;
    void assess();

    ActiveSession& m_session;
    Notices& m_notices;
    /// The draft's rules and seed, which the fields edit in place.
    Setup m_setup;
    RulesForm* m_rules;
    QLineEdit* m_title = nullptr;
    QLineEdit* m_hint = nullptr;
    QSpinBox* m_goal = nullptr;
    QSpinBox* m_par = nullptr;
    QComboBox* m_mode = nullptr;
    QPushButton* m_suggestion = nullptr;
    QLabel* m_status;
    LevelAssessment m_assessment;
    /// The revision of the draft that was last assessed.
    int m_assessed = 0;
    const QWidget* m_editedField = nullptr;
    int m_gesture = 0;
    Job m_assessing;
};

} // namespace snakelab
