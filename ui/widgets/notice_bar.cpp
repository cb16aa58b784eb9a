#include "ui/widgets/notice_bar.h"

#include "ui/widgets/parts.h"

#include <QPushButton>
#include <QTimer>

namespace snakelab {

NoticeBar::NoticeBar(ActiveSession& session, Notices& notices) : m_rows(columnIn(this, 6, 4))
{
    setObjectName("notices");
    hide();
    connect(&notices, &Notices::posted, this, &NoticeBar::add);
    connect(&session, &ActiveSession::aboutToSwitch, this, [this] { keepLatest(0); });
}

void NoticeBar::add(const Notice& notice)
{
    constexpr int longest = 420;
    const QString shown =
        notice.text.size() > longest ? notice.text.left(longest) + "…" : notice.text;
    for (int index = m_rows->count() - 1; index >= 0; --index) {
        if (QWidget* row = m_rows->itemAt(index)->widget();
            row->findChild<QLabel*>()->text() == shown || row->property("isPassing").toBool() ||
            (!notice.topic.isEmpty() && row->property("topic") == notice.topic)) {
            dismiss(row);
        }
    }
    keepLatest(1);

    auto* row = new QFrame;
    row->setProperty("isLasting", notice.isLasting);
    row->setProperty("isPassing", notice.isPassing);
    row->setProperty("topic", notice.topic);
    row->setProperty("goesByItself", !notice.accept);
    if (!notice.accept) {
        const auto timeToRead = std::chrono::milliseconds(
            (notice.kind == Notice::Kind::Note ? 4000 : 20'000) + 60 * shown.size());
        QTimer::singleShot(timeToRead, row, [this, row] { dismiss(row); });
    }
    row->setProperty("role",
                     std::array{"note", "warning", "error"}[static_cast<std::size_t>(notice.kind)]);
    QLabel* text = wrappedLabel(shown);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
    text->setToolTip(
        shown == notice.text ? QString() : plainTooltip(notice.text.left(qsizetype{10} * longest)));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 3, 3, 3);
    layout->addWidget(text, 1);
    const auto addButton = [&](const char* name, const QString& label,
                               const std::function<void()>& choose) {
        if (choose) {
            QPushButton* button = pushButton(name, label, [this, row, choose] {
                dismiss(row);
                choose();
            });
            button->setFocusPolicy(Qt::TabFocus);
            layout->addWidget(button);
        }
    };
    addButton("offer", notice.offer, notice.accept);
    addButton("alternative", notice.alternative, notice.chooseAlternative);
    layout->addWidget(buttonFor(
        makeAction(row, "dismiss", tr("Close"), {}, [this, row] { dismiss(row); }, "close")));
    m_rows->addWidget(row);
    showLatest();
}

/// Earlier notices wait out of sight, so that the board keeps its room.
void NoticeBar::showLatest()
{
    constexpr int mostShown = 3;
    for (int index = 0; index < m_rows->count(); ++index) {
        m_rows->itemAt(index)->widget()->setVisible(index >= m_rows->count() - mostShown);
    }
    setVisible(m_rows->count() > 0);
}

void NoticeBar::keepLatest(int count)
{
    for (int index = m_rows->count() - 1; index >= 0; --index) {
        if (QWidget* row = m_rows->itemAt(index)->widget();
            !row->property("isLasting").toBool() && --count < 0) {
            dismiss(row);
        }
    }
}

void NoticeBar::dismiss(QWidget* row)
{
    m_rows->removeWidget(row);
    row->hide();
    row->deleteLater();
    showLatest();
}

} // namespace snakelab
