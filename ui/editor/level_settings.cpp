#include "ui/editor/level_settings.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace snakelab {

LevelSettings::LevelSettings(ActiveSession& session, GameLauncher& launcher, Notices& notices,
                             QAction* save)
    : m_session(session), m_notices(notices), m_rules(new RulesForm(m_setup, true)),
      m_status(named(wrappedLabel(), "levelStatus"))
{

    QPushButton* saving =
        pushButton("saveLevel", tr("Save to My Levels"), [save] { save->trigger(); });
    setRole(saving, "primary");
    QBoxLayout* column = columnIn(this, 8, 8);
    column->addWidget(scrolling(buildForm()), 1);
    column->addWidget(m_status);
    column->addLayout(rowOf(
        {pushButton("tryLevel", tr("Try It Out"), [&launcher] { launcher.tryOut(); }), saving}));
    // Otherwise the first digit of a new width would cut the board down.
    for (QSpinBox* field : findChildren<QSpinBox*>()) {
        field->setKeyboardTracking(false);
        field->installEventFilter(this);
    }
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        field->installEventFilter(this);
    }
    connect(m_rules, &RulesForm::edited, this, &LevelSettings::commit);
    refreshOn(session, &ActiveSession::historyChanged);
}

/// Each change of a field is a step of the level's history, so Undo belongs to that.
bool LevelSettings::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

QWidget* LevelSettings::buildForm()
{
    m_title = wordsField("levelTitle", tr("Title"), &LevelInfo::title, 60);
    m_hint = wordsField("levelHint", tr("Hint"), &LevelInfo::hint, 200);
    m_hint->setPlaceholderText(tr("Shown before the start"));
    m_goal = numberField("levelGoal", tr("Goal"), tr("None"), m_setup.rules.goal);
    m_par = numberField("levelPar", tr("Par"), tr("No stars"), m_setup.rules.level.par);
    m_suggestion =
        pushButton("suggestPar", {}, [this] { m_par->setValue(m_assessment.suggestedPar()); });
    m_mode = named(new QComboBox, "levelMode", tr("Mode"));
    for (const std::string_view name : modeNames.all) {
        m_mode->addItem(translated(modeTitle(name)));
    }
    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        m_setup.rules = levelRulesIn(static_cast<Mode>(index), m_setup.rules);
        commit();
    });
    m_rules->addLeadingRows(
        {{tr("Title"), rowOf({m_title})},
         {tr("Hint"), rowOf({m_hint})},
         {tr("Goal"), rowOf({m_goal, plainLabel(tr("apples"), "muted"), nullptr})},
         {tr("Par"), rowOf({m_par, m_suggestion, nullptr})},
         {tr("Mode"), rowOf({m_mode, nullptr})}});
    return m_rules;
}

QLineEdit* LevelSettings::wordsField(const char* name, const QString& label,
                                     std::string LevelInfo::* part, int longest)
{
    auto* field = named(new QLineEdit, name, label);
    field->setMaxLength(longest);
    connect(field, &QLineEdit::textEdited, this, [this, part](const QString& text) {
        m_setup.rules.level.*part = text.toStdString();
        commit();
    });
    return field;
}

QSpinBox* LevelSettings::numberField(const char* name, const QString& label, const QString& none,
                                     int& value)
{
    auto* field = named(new QSpinBox, name, label);
    field->setRange(0, maxTurn);
    field->setSpecialValueText(none);
    field->setFixedWidth(96);
    connect(field, &QSpinBox::valueChanged, this, [this, &value](int edited) {
        if (std::exchange(value, edited) != edited) {
            commit();
        }
    });
    return field;
}

void LevelSettings::commit()
{
    if (!isDraft(m_session->replay())) {
        return;
    }
    History& history = m_session->history();
    const auto countThings = [this] {
        const Position& board = m_session->position();
        return board.living().size() + board.food.size() + board.hazards.size() +
               board.items().size();
    };
    const int things = countThings();
    if (std::exchange(m_editedField, focusWidget()) != focusWidget() || focusWidget() == nullptr) {
        m_gesture = history.newGesture();
    }
    history.make({tr("Change the Level’s Settings"),
                  [setup = m_setup](Replay& draft, const Progress&) {
                      setDraft(draft, setup.rules, draft.line().first());
                      draft.info.seed = setup.seed.value_or(Seed());
                      return EditResult();
                  },
                  {},
                  m_gesture});
    if (countThings() < things) {
        m_notices.note(
            tr("What no longer fits has been taken off the board. Ctrl+Z brings it back."));
    }
}

void LevelSettings::refresh()
{
    const Replay& draft = m_session->replay();
    if (!isDraft(draft)) {
        return;
    }
    m_setup.rules = draft.rules();
    m_setup.rules.start = Start::Drawn;
    m_setup.seed =
        draft.info.seed == Seed() && !m_setup.seed ? std::nullopt : std::optional(draft.info.seed);
    m_rules->load();
    const LevelInfo& level = draft.rules().level;
    for (const auto& [field, text] :
         {std::pair(m_title, toQString(level.title)), {m_hint, toQString(level.hint)}}) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    m_goal->setValue(draft.rules().goal);
    m_par->setValue(level.par);
    m_par->setEnabled(draft.rules().goal > 0);
    m_mode->setCurrentIndex(static_cast<int>(modeOf(draft.rules())));
    if (std::exchange(m_assessed, m_session->history().revision()) !=
        m_session->history().revision()) {
        assess();
    }
}

void LevelSettings::assess()
{
    m_suggestion->setEnabled(false);
    m_assessing.start(
        {},
        [draft = m_session->replay()](const Progress& progress) {
            return assessLevel(draft, progress);
        },
        [this](LevelAssessment assessment) {
            m_assessment = std::move(assessment);
            const std::optional<Turn> turns = m_assessment.botTurns;
            m_suggestion->setText(tr("Use %1").arg(m_assessment.suggestedPar()));
            m_suggestion->setVisible(turns.has_value());
            m_suggestion->setEnabled(true);
            if (!m_assessment.warning.isEmpty()) {
                m_status->setText(translated(m_assessment.warning));
            } else {
                m_status->setText(
                    turns ? translated(
                                Text::tr("A bot reaches the goal in %1 {turn|turns}.").arg(*turns))
                          : tr("There is no goal, so the game ends as its mode does."));
            }
            setRole(m_status, m_assessment.warning.isEmpty() ? "muted" : "problem");
        });
}

} // namespace snakelab
