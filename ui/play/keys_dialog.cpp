#include "ui/play/keys_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace snakelab {

KeysDialog::KeysDialog(QWidget* parent, Preferences& preferences)
    : QDialog(parent), m_keys(preferences.keys()), m_help(wrappedLabel({}, "muted"))
{
    setWindowTitle(tr("Steering Keys"));
    const QStringList rows{tr("Up"),    tr("Down"),      tr("Left"),
                           tr("Right"), tr("Turn left"), tr("Turn right")};
    auto* grid = new QGridLayout;
    for (int row = 0; row < rows.size(); ++row) {
        grid->addWidget(plainLabel(rows[row]), row + 1, 0);
    }
    for (int person = 0; person < maxPeople; ++person) {
        grid->addWidget(plainLabel(tr("Person %1").arg(person + 1), "muted"), 0, person + 1,
                        Qt::AlignCenter);
        for (int row = 0; row < rows.size(); ++row) {
            auto* button =
                named(new QPushButton, "key", tr("Person %1: %2").arg(person + 1).arg(rows[row]));
            button->setAutoDefault(false);
            button->setMinimumWidth(110);
            button->installEventFilter(this);
            connect(button, &QPushButton::clicked, this, [this, button] {
                m_listening = button;
                button->setFocus();
                showKeys();
            });
            m_buttons << button;
            grid->addWidget(button, row + 1, person + 1);
        }
    }
    auto* reset = named(new QPushButton(tr("Default Keys")), "defaults");
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_keys = {};
        showKeys();
    });
    QBoxLayout* column = columnIn(this, 16, 12);
    column->addLayout(grid);
    column->addWidget(m_help);
    column->addLayout(rowOf({reset, nullptr}));
    addButtons(this, tr("Use These Keys"));
    connect(this, &QDialog::accepted, this, [this, &preferences] { preferences.setKeys(m_keys); });
    showKeys();
}

void KeysDialog::showKeys()
{
    for (int index = 0; index < m_buttons.size(); ++index) {
        const auto key = m_keys.key(index / KeyBindings::steeringCount,
                                    static_cast<Steering>(index % KeyBindings::steeringCount));
        const QString name = key == 0 ? "–" : KeyBindings::nameOf(key).replace('&', "&&");
        m_buttons[index]->setText(m_buttons[index] == m_listening ? tr("Press a key…") : name);
    }
    m_help->setText(tr(
        "Click a button, then press a key; Backspace clears it. One person alone has the first two columns."));
}

bool KeysDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_listening || event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto key = KeyBindings::keyOf(static_cast<QKeyEvent&>(*event));
    if (KeyBindings::isReserved(key) && key != Qt::Key_Escape) {
        m_help->setText(tr("The window needs that key. Press another, or Esc."));
        return true;
    }
    const auto index = static_cast<int>(m_buttons.indexOf(std::exchange(m_listening, nullptr)));
    const auto owner = m_keys.find(key, maxPeople);
    if (key != Qt::Key_Escape) {
        m_keys.bind(index / KeyBindings::steeringCount,
                    static_cast<Steering>(index % KeyBindings::steeringCount),
                    key == Qt::Key_Backspace ? 0 : key);
    }
    showKeys();
    if (owner && m_keys.key(owner->person, owner->steering) == 0) {
        m_help->setText(tr("%1 was taken from person %2, who now lacks a key.")
                            .arg(KeyBindings::nameOf(key))
                            .arg(owner->person + 1));
    }
    return true;
}

} // namespace snakelab
