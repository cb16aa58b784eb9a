#include "ui/setup/setup_dialog.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/render/picture.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace snakelab {

namespace {

constexpr QSize previewSize(290, 240);

} // namespace

SetupDialog::SetupDialog(QWidget* parent, Roster& roster, Preferences& preferences, Setup setup,
                         Purpose purpose)
    : QDialog(parent), m_preferences(preferences), m_setup(std::move(setup)),
      m_purpose(std::move(purpose)), m_rules(new RulesForm(m_setup, m_purpose.hasClock)),
      m_seats(new SeatsForm(m_setup.players, m_purpose.people,
                            m_purpose.hasServers ? &roster : nullptr)),
      m_seatsArea(scrolling(m_seats)), m_preview(named(new ImageView, "preview", tr("Preview"))),
      m_about(wrappedLabel({}, "muted")), m_problem(named(wrappedLabel({}, "problem"), "problem"))
{
    setWindowTitle(m_purpose.title);
    resize(960, 590);
    m_preview->setFixedSize(previewSize);
    QPushButton* addSeat = pushButton("addSeat", tr("Add a Seat"), [this] { m_seats->addSeat(); });

    auto* middle = new QHBoxLayout;
    middle->addWidget(scrolling(m_rules), 1);
    middle->addWidget(m_preview, 0, Qt::AlignTop);
    auto* right = new QVBoxLayout;
    right->addWidget(m_about);
    right->addLayout(middle, 5);
    right->addLayout(rowOf({plainLabel(tr("Seats"), "heading"), nullptr, addSeat}));
    right->addWidget(m_seatsArea);
    right->addLayout(m_ownRows);
    right->addWidget(m_problem);
    QBoxLayout* both = rowOf({modeList()}, 16);
    both->addLayout(right, 1);
    right->setSpacing(8);
    columnIn(this, 14)->addLayout(both);
    m_start = addButtons(this, m_purpose.accept);

    // A seat that is added must come into view.
    connect(m_seatsArea->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*min*/, int max) { m_seatsArea->verticalScrollBar()->setValue(max); });
    connect(m_rules, &RulesForm::edited, this, &SetupDialog::preview);
    connect(m_rules, &RulesForm::mapChosen, m_seats, &SeatsForm::load);
    connect(m_seats, &SeatsForm::edited, this, &SetupDialog::preview);
    connect(m_seats, &SeatsForm::edited, m_rules, &RulesForm::load);
    m_rules->load();
    m_seats->load();
    preview();
}

QWidget* SetupDialog::modeList()
{
    auto* list = named(new QListWidget, "modes", tr("Mode"));
    list->setFixedWidth(176);
    for (const std::string_view name : modeNames.all) {
        (new QListWidgetItem(translated(modeTitle(name)), list))->setSizeHint({1, 32});
    }
    for (const Mode mode : modeNames.values()) {
        list->setRowHidden(static_cast<int>(mode), m_purpose.offers && !m_purpose.offers(mode));
    }
    list->setCurrentRow(m_setup.start ? -1
                                      : static_cast<int>(modeOf(m_setup.rules, Mode::Classic)));
    // A list without a current row would pick its first when it gets the focus.
    list->setFocusPolicy(m_setup.start ? Qt::NoFocus : Qt::StrongFocus);
    connect(list, &QListWidget::currentRowChanged, this,
            [this](int row) { chooseMode(static_cast<Mode>(std::max(row, 0))); });
    return list;
}

void SetupDialog::chooseMode(Mode mode)
{
    m_setup = m_purpose.remembersModes ? m_preferences.setupOf(mode) : inMode(m_setup, mode);
    m_rules->load();
    m_seats->load();
    preview();
}

void SetupDialog::preview()
{
    m_about->setText(m_setup.start
                         ? tr("This is the level that is open. Choose a mode to play that instead.")
                         : translated(describe(m_setup.rules)));
    m_rules->setEnabled(!m_setup.start);
    m_seatsArea->setFixedHeight(std::min(m_setup.players.count(), 5) *
                                (fontMetrics().height() + 19));
    Setup shown = m_purpose.firstGame ? m_purpose.firstGame(m_setup) : m_setup;
    shown.seed = shown.seed.value_or(Seed{1});
    const auto replay = beginGame(shown);
    const auto problem = m_purpose.validate ? m_purpose.validate(m_setup) : std::nullopt;
    const QString other = replay ? m_rules->seedProblem() : translated(replay.problem().cause);
    m_problem->setText(problem ? translated(problem->cause) : other);
    m_problem->setVisible(!m_problem->text().isEmpty());
    m_start->setEnabled(m_problem->text().isEmpty());
    if (replay) {
        const int cell =
            BoardLayout::fitted(shown.rules.grid, {{}, previewSize * devicePixelRatio()}).cell;
        m_preview->setImage(
            Picture(*replay, {cell, m_preferences.themeName()}, {}).paint(replay->line().first()));
    } else {
        m_preview->setImage({});
    }
}

} // namespace snakelab
