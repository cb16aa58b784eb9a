#include "ui/setup/seats_form.h"

#include "core/platform/translation.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QColorDialog>
#include <QLineEdit>

namespace snakelab {

SeatsForm::SeatsForm(PerSnake<Player>& players, std::vector<SeatBox::Choice> people, Roster* roster)
    : m_players(players), m_people(std::move(people)), m_roster(roster),
      m_rows(columnIn(this, 0, 4))
{
    if (roster != nullptr) {
        connect(roster, &Roster::answered, this, [this](const SeatSpec& server) {
            for (Player& player : m_players) {
                if (player.seat == server) {
                    m_roster->find(server)->details.applyLooks(player);
                }
            }
            // New rows would take the focus, or the row from under a dialog that is asking for it.
            if (window()->isActiveWindow() &&
                qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr) {
                load();
            }
            emit edited();
        });
    }
}

void SeatsForm::load()
{
    while (const auto item = std::unique_ptr<QLayoutItem>(m_rows->takeAt(0))) {
        // The click that asked for this may still be inside one of these rows.
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater();
    }
    for (const SnakeId id : m_players.ids()) {
        // Another mode may have brought a person to where there can be none.
        if (m_players[id].isPerson() && m_people.empty()) {
            m_players[id].seat = BotKind::Hungry;
        }
        m_rows->addWidget(rowFor(id));
    }
}

void SeatsForm::addSeat()
{
    if (m_players.count() < maxSnakes) {
        m_players.push_back(
            newcomerAmong(m_players, m_people.size() > 1 ? m_people.back().seat : BotKind::Hungry));
    }
    load();
    emit edited();
}

QWidget* SeatsForm::rowFor(SnakeId id)
{
    auto* row = new QWidget;
    auto* name = named(new QLineEdit(toQString(m_players[id].name)), "name", tr("Name"));
    name->setMaxLength(40);
    name->setCursorPosition(0);
    connect(name, &QLineEdit::textEdited, this,
            [this, id](const QString& text) { m_players[id].name = text.trimmed().toStdString(); });
    QAction* remove = makeAction(
        row, "removeSeat", tr("Remove This Seat"), {},
        [this, id] {
            m_players.erase(m_players.begin() + indexOf(id));
            load();
            emit edited();
        },
        "close");
    remove->setEnabled(m_players.count() > 1);
    row->setLayout(rowOf({seatChoice(id), name, colourChoice(id),
                          named(drawingChoice(id, &Player::head, headNames()), "head", tr("Head")),
                          named(drawingChoice(id, &Player::tail, tailNames()), "tail", tr("Tail")),
                          buttonFor(remove)}));
    return row;
}

QComboBox* SeatsForm::seatChoice(SnakeId id)
{
    auto* box = new SeatBox(m_people, m_roster, m_players[id].seat);
    connect(box, &SeatBox::chosen, this, [this, id, box] { seat(id, SeatSpec(box->seat())); });
    // Settings that name no usable seat must not show one thing and start another.
    m_players[id].seat = box->seat();
    return box;
}

void SeatsForm::seat(SnakeId id, const SeatSpec& seat)
{
    Player& player = m_players[id];
    const Player before = player;
    if (const Roster::Entry* entry = m_roster != nullptr ? m_roster->find(seat) : nullptr) {
        player = entry->seated(player);
    } else if (before.isServer() || before.name == before.seat.storedName()) {
        // The name belonged to who sat here before.
        player = defaultPlayer(id, seat);
        player.name = m_people.empty() ? seat.storedName() : player.name;
    }
    player.seat = seat;
    if (player.name != before.name) {
        load();
        m_rows->itemAt(indexOf(id))->widget()->findChild<SeatBox*>()->setFocus();
    }
    emit edited();
}

QWidget* SeatsForm::colourChoice(SnakeId id)
{
    const QColor colour(toQString(m_players[id].colour));
    auto* button = named(new QToolButton, "colour", tr("Colour"));
    button->setToolTip(tr("Colour"));
    button->setIcon(themedIcon("swatch", colour));
    button->setIconSize({20, 20});
    connect(button, &QToolButton::clicked, this, [this, id, colour] {
        auto* dialog = new QColorDialog(colour, this);
        connect(dialog, &QColorDialog::colorSelected, this, [this, id](const QColor& chosen) {
            m_players[id].colour = chosen.name().toStdString();
            load();
            emit edited();
        });
        present(dialog);
    });
    return button;
}

QComboBox* SeatsForm::drawingChoice(SnakeId id, std::string Player::* part,
                                    const QStringList& names)
{
    auto* box = new QComboBox;
    box->setIconSize(badgeSize);
    const QString pattern = part == &Player::head ? tr("%1 head") : tr("%1 tail");
    const Theme& theme = themeOf(ThemeName::Dark);
    Player trial{.colour = m_players[id].colour};
    for (const QString& name : names) {
        trial.*part = name.toStdString();
        box->addItem(badgeIcon(skinsFor({trial}, theme).front(), theme), pattern.arg(name));
    }
    box->setCurrentIndex(
        std::max(0, static_cast<int>(names.indexOf(toQString(m_players[id].*part)))));
    connect(box, &QComboBox::activated, this, [this, id, part, names](int index) {
        m_players[id].*part = names[index].toStdString();
        emit edited();
    });
    return box;
}

} // namespace snakelab
