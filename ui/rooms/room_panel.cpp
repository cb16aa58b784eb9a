#include "ui/rooms/room_panel.h"

#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

#include <QListView>
#include <QMenu>
#include <QPushButton>

namespace snakelab {

using host::Phase;
using host::SeatState;

RoomPanel::RoomPanel(RoomController& room, const GameStyle& style, Preferences& preferences,
                     const RoomActions& actions)
    : m_room(room), m_style(style), m_code(named(plainLabel({}, "code"), "code", tr("Room code"))),
      m_address(named(wrappedLabel({}, "muted"), "address")),
      m_status(named(wrappedLabel(), "roomStatus")),
      m_list(named(new QListView, "roomSeats", tr("Seats"))),
      m_model(
          new ListModel(this, [this](int row, int role) { return dataOf(snakeId(row), role); })),
      m_ready(
          pushButton("ready", {}, [&room] { room.setReady(room.ownState() != SeatState::Ready); })),
      m_back(pushButton("backToRound", tr("Back to the Round"), [&room] { room.showRound(); }))
{
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->setModel(m_model);
    m_list->setIconSize(badgeSize);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    new DetailDelegate(preferences, m_list);
    auto* menu = named(new QMenu(this), "seatMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerSeats(*menu); });
    m_seats = buttonFor(menu, tr("Empty Seats"));

    QBoxLayout* column = columnIn(this, 10);
    for (QLabel* label : {plainLabel(tr("Room code"), "muted"), m_code, m_address}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addLayout(textButtons({actions.copyInvitation}));
    column->addWidget(m_list, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_seats, m_status, m_back, m_ready}) {
        column->addWidget(widget);
    }
    column->addLayout(textButtons({actions.leave}));

    refreshOn(room, &RoomController::changed);
    refreshOn(style, &GameStyle::changed);
}

QString RoomPanel::stateOf(SnakeId id) const
{
    switch (m_lobby.states[id]) {
    case SeatState::Open: return tr("Waiting for a guest");
    case SeatState::Waiting: return m_lobby.phase == Phase::Lobby ? tr("Not ready") : tr("Playing");
    case SeatState::Ready: return m_lobby.phase == Phase::Lobby ? tr("✓ Ready") : tr("Playing");
    case SeatState::Away: return tr("Away; the seat is kept");
    case SeatState::Bot: break;
    }
    return tr("Bot: %1").arg(toQString(m_lobby.players[id].seat.storedName()));
}

QVariant RoomPanel::dataOf(SnakeId id, int role) const
{
    const bool isOpen = m_lobby.states[id] == SeatState::Open;
    const QString name = toQString(nameOf(m_lobby.players, id));
    const Theme& theme = m_style.theme();
    switch (role) {
    case Qt::DisplayRole:
        if (isOpen) {
            return tr("Empty seat");
        }
        return id == m_you ? tr("%1 (you)").arg(name) : name;
    case DetailDelegate::DetailRole: return stateOf(id);
    case DetailDelegate::AsideRole:
        return isOpen ? QString() : QString::number(m_lobby.players[id].roundsWon);
    case Qt::ToolTipRole:
        return plainTooltip(tr("Rounds won: %1").arg(m_lobby.players[id].roundsWon));
    case Qt::DecorationRole: {
        const Skin skin = skinsFor(m_lobby.players, theme)[id];
        return badgeIcon(isOpen ? skin.faded(theme) : skin, theme);
    }
    default: return {};
    }
}

QString RoomPanel::status() const
{
    const auto own = m_room.ownState();
    if (m_room.client()->isReconnecting()) {
        return tr("The connection broke. Connecting again…");
    }
    if (!own) {
        return tr("You are watching.");
    }
    if (m_lobby.phase != Phase::Lobby) {
        return tr("A round cannot be paused.");
    }
    if (std::ranges::count(m_lobby.states, SeatState::Open) > 0) {
        return tr(
            "Send the invitation to a friend. The round begins when every seat is taken and ready.");
    }
    return own == SeatState::Ready ? tr("Waiting for the others.")
                                   : tr("The round begins when all are ready.");
}

void RoomPanel::offerSeats(QMenu& menu)
{
    menu.clear();
    for (const SnakeId id : m_lobby.states.ids()) {
        if (m_lobby.states[id] == SeatState::Waiting || m_lobby.states[id] == SeatState::Ready) {
            continue;
        }
        const auto offer = [&](const QString& text, const SeatSpec& holder) {
            menu.addAction(tr("Seat %1: %2").arg(indexOf(id) + 1).arg(text), this,
                           [this, assign = guest::Assign{id, holder}] { m_room.send(assign); });
        };
        offer(tr("A guest"), SeatSpec::Guest());
        for (const BotKind bot : botNames.values()) {
            offer(tr("Bot: %1").arg(toQString(botNames(bot))), bot);
        }
        menu.addSeparator();
    }
}

void RoomPanel::refresh()
{
    const RoomController& room = m_room;
    if (!room.isInRoom()) {
        return;
    }
    m_lobby = room.client()->lobby();
    m_you = room.client()->seat();
    m_model->update(m_lobby.players.count());
    m_code->setText(toQString(room.invitation().code).left(roomCodeLength));
    // There is room for the widest code, so that the panel's width does not depend on the letters.
    m_code->setMinimumWidth(m_code->fontMetrics().horizontalAdvance(QString(roomCodeLength, 'W')));
    QStringList facts{room.invitation().address(),
                      translated(modeTitle(m_lobby.mode, m_lobby.players.count()))};
    for (const Twist twist : m_lobby.twists.list()) {
        facts << translated(typeOf(twist).title);
    }
    if (m_lobby.watchers > 0) {
        facts << tr("%n watching", nullptr, m_lobby.watchers);
    }
    m_address->setText(facts.join("  ·  "));
    m_status->setText(status());

    const bool isLobby = m_lobby.phase == Phase::Lobby;
    const bool isReady = room.ownState() == SeatState::Ready;
    const auto isTaken = [](SeatState state) {
        return state == SeatState::Waiting || state == SeatState::Ready;
    };
    m_seats->setVisible(isLobby && m_you && m_you == m_lobby.owner &&
                        !std::ranges::all_of(m_lobby.states, isTaken));
    m_back->setVisible(!isLobby && !room.isShown());
    m_ready->setVisible(isLobby && m_you);
    m_ready->setText(isReady ? tr("Not Ready") : tr("Ready  (R)"));
    setRole(m_ready, isReady ? "" : "primary");
}

} // namespace snakelab
