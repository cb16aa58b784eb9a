#include "ui/setup/seat_box.h"

#include "core/bots/bot.h"
#include "core/match/bot_factory.h"
#include "core/platform/translation.h"
#include "ui/setup/snake_dialog.h"
#include "ui/widgets/parts.h"

namespace snakelab {

SeatBox::SeatBox(std::vector<Choice> others, Roster* roster, const SeatSpec& seat)
    : m_others(std::move(others)), m_roster(roster)
{
    named(this, "seat", tr("Who plays"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    setMaxVisibleItems(20);
    fill(seat);
    connect(this, &QComboBox::activated, this, [this] {
        if (currentIndex() < std::ssize(m_seats)) {
            m_chosenIndex = currentIndex();
            emit chosen();
        } else {
            askForServer();
        }
    });
}

void SeatBox::fill(const SeatSpec& current)
{
    const auto add = [this](const QString& title, const SeatSpec& seat, const QString& tip = {}) {
        addItem(title);
        m_seats.push_back(seat);
        setItemData(count() - 1, plainTooltip(tip), Qt::ToolTipRole);
    };
    clear();
    m_seats.clear();
    for (const Choice& choice : m_others) {
        add(choice.title, choice.seat);
    }
    for (const BotKind bot : botNames.values()) {
        add(tr("Bot: %1").arg(toQString(botNames(bot))), bot, translated(describe(bot)));
    }
    if (m_others.empty() || current.budget()) {
        // Where only programs play, weaker champions fill the gap above the hunter.
        for (const char* name : {"champion:100", "champion:1000"}) {
            add(tr("Bot: %1").arg(name), *SeatSpec::botNamed(name),
                tr("The engine with fewer nodes for each move"));
        }
    }
    if (current.budget() && std::ranges::count(m_seats, current) == 0) {
        add(tr("Bot: %1").arg(toQString(current.storedName())), current);
    }
    if (m_roster != nullptr) {
        for (const Roster::Entry& entry : m_roster->entries()) {
            add(entry.title(), entry.seat, toQString(shortNameOf(entry.seat)));
        }
        if (current.isServer() && m_roster->find(current) == nullptr) {
            add(toQString(shortNameOf(current)), current);
        }
        addItem(tr("Your Snake…"));
    }
    const auto found = std::ranges::find(m_seats, current);
    m_chosenIndex = found == m_seats.end() ? 0 : static_cast<int>(found - m_seats.begin());
    setCurrentIndex(m_chosenIndex);
}

void SeatBox::askForServer()
{
    setCurrentIndex(m_chosenIndex);
    askForSnake(this, *m_roster, nullptr, [this](const SeatSpec& server) {
        fill(server);
        emit chosen();
    });
}

} // namespace snakelab
