#include "ui/rooms/join_dialog.h"

#include "core/platform/translation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace snakelab {

JoinDialog::JoinDialog(QWidget* parent, RoomController& room, Preferences& preferences)
    : QDialog(parent), m_room(room), m_preferences(preferences),
      m_address(named(new QLineEdit(preferences.roomAddress()), "roomAddress", tr("Address"))),
      m_code(named(new QLineEdit, "roomCode", tr("Code"))),
      m_name(named(new QLineEdit(toQString(preferences.ownLooks().name)), "playerName",
                   tr("Your name"))),
      m_watches(named(new QCheckBox(tr("Only watch")), "watch")),
      m_status(named(wrappedLabel(), "joinStatus"))
{
    setWindowTitle(tr("Join Game"));
    setMinimumWidth(460);
    m_address->setPlaceholderText(tr("Paste the invitation, or type HOST:PORT"));
    m_address->selectAll();
    m_name->setMaxLength(static_cast<int>(maxRoomNameLength));
    m_status->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    showStatus(tr("Without a code, a new duel room is made on a server that runs “snakelab host”."),
               false);
    auto* form = new QFormLayout;
    for (QLineEdit* field : {m_address, m_code, m_name}) {
        form->addRow(field->accessibleName(), field);
    }
    form->addRow(QString(), m_watches);
    columnIn(this, 14, 10)->addLayout(form);
    layout()->addWidget(m_status);
    m_join = addButtons(this, tr("Join"));

    for (QLineEdit* field : {m_address, m_code}) {
        connect(field, &QLineEdit::textEdited, this,
                [this, field] { spreadInvitation(field->text()); });
    }
    connect(&room, &RoomController::entered, this, [this] { QDialog::accept(); });
    connect(&room, &RoomController::failed, this, [this](const QString& why) {
        m_join->setEnabled(true);
        showStatus(why, true);
    });
}

void JoinDialog::spreadInvitation(const QString& text)
{
    if (const auto invitation = Invitation::parse(text);
        invitation && invitation->code.size() == roomCodeLength) {
        m_address->setText(invitation->address());
        m_code->setText(toQString(invitation->code));
    }
}

void JoinDialog::showStatus(const QString& text, bool isProblem)
{
    m_status->setText(text);
    setRole(m_status, isProblem ? "problem" : "muted");
}

void JoinDialog::accept()
{
    spreadInvitation(m_address->text());
    auto invitation = Invitation::parse(m_address->text());
    if (!invitation) {
        showStatus(translated(invitation.problem().cause), true);
        return;
    }
    invitation->code =
        invitation->code.empty() ? normalRoomCode(m_code->text().toStdString()) : invitation->code;
    if (invitation->code.empty() && m_watches->isChecked()) {
        showStatus(tr("To watch a room you need its code."), true);
        return;
    }
    m_preferences.setRoomAddress(invitation->address());
    if (Player own = m_preferences.ownLooks(); !m_name->text().trimmed().isEmpty()) {
        own.name = m_name->text().trimmed().toStdString();
        m_preferences.setOwnLooks(own);
    }
    m_join->setEnabled(false);
    showStatus(tr("Connecting…"), false);
    m_room.join(*invitation, m_name->text().trimmed(), m_watches->isChecked());
}

void JoinDialog::reject()
{
    if (!m_join->isEnabled()) {
        m_room.leave();
    }
    QDialog::reject();
}

} // namespace snakelab
