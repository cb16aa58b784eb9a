#include "ui/debugger/stages_panel.h"

#include "core/platform/translation.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

namespace snakelab {

StagesPanel::StagesPanel(ActiveSession& session, Inspection& inspection, Preferences& preferences,
                         QAction* previous, QAction* next)
    : m_session(session), m_inspection(inspection), m_title(wrappedLabel({}, "heading")),
      m_list(named(new QListView, "stages", tr("Stages")))
{
    m_model = new ListModel(this, [&inspection](int row, int role) -> QVariant {
        const auto& stages = inspection.stages();
        if (row >= std::ssize(stages) ||
            (role != Qt::DisplayRole && role != DetailDelegate::DetailRole)) {
            return {};
        }
        return translated(role == Qt::DisplayRole ? nameOf(stages[row].stage) : stages[row].story);
    });
    m_list->setModel(m_model);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    new DetailDelegate(preferences, m_list, 0);
    m_title->setContentsMargins(8, 0, 0, 0);
    QBoxLayout* column = columnIn(this, 6, 2);
    column->addLayout(rowOf({m_title, buttonFor(previous), buttonFor(next)}));
    column->addWidget(m_list);

    const auto show = [&inspection](const QModelIndex& index) {
        inspection.showStage(static_cast<Stage>(index.row()));
    };
    connect(m_list, &QListView::clicked, this, show);
    connect(m_list, &QListView::activated, this, show);
    refreshOn(inspection, &Inspection::changed);
}

void StagesPanel::refresh()
{
    const Inspection& inspection = m_inspection;
    const Turn turn = m_session->turn();
    m_title->setText(inspection.stages().empty()
                         ? tr("No recorded turn leads here. Step forward.")
                         : tr("From turn %1 to %2").arg(turn - 1).arg(turn));
    m_model->update(static_cast<int>(inspection.stages().size()));
    m_list->doItemsLayout();
    m_list->setCurrentIndex(
        inspection.stage() ? m_model->index(static_cast<int>(*inspection.stage())) : QModelIndex());
}

} // namespace snakelab
