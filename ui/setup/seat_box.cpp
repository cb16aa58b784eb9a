#include "ui/setup/seat_box.h"

#include "core/bots/bot.h"
#include "core/platform/translation.h"
#include "ui/setup/snake_dialog.h"
#include "ui/widgets/parts.h"

namespace snakelab {

SeatBox::SeatBox(std::vector<Choice> others, Roster* roster, const std::string& seat)
    : m_others(std::move(others)), m_roster(roster), m_seat(seat)
{
    named(this, "seat", tr("Who plays"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    setMaxVisibleItems(20);
    fill();
    connect(this, &QComboBox::activated, this, [this] {
        if (currentData().isValid()) {
            m_seat = this->seat();
            emit chosen();
        } else {
            askForUrl();
        }
    });
}

void SeatBox::fill()
{
    const auto add = [this](const QString& title, std::string_view seat, const QString& tip = {}) {
        addItem(title, toQString(seat));
        setItemData(count() - 1, plainTooltip(tip), Qt::ToolTipRole);
    };
    clear();
    for (const Choice& choice : m_others) {
        add(choice.title, choice.seat);
    }
    for (const BotKind bot : botNames.values()) {
        add(tr("Bot: %1").arg(toQString(botNames(bot))), botNames(bot), translated(describe(bot)));
    }
    if (m_roster != nullptr) {
        for (const Roster::Entry& entry : m_roster->entries()) {
            add(entry.title(), entry.url, toQString(shortNameOf(entry.url)));
        }
        if (Player::isUrl(m_seat) && m_roster->find(m_seat) == nullptr) {
            add(toQString(shortNameOf(m_seat)), m_seat);
        }
        addItem(tr("Snake at a URL…"));
    }
    setCurrentIndex(std::max(0, findData(toQString(m_seat))));
}

void SeatBox::askForUrl()
{
    setCurrentIndex(findData(toQString(m_seat)));
    askForSnake(this, *m_roster, nullptr, [this](const std::string& url) {
        m_seat = url;
        fill();
        emit chosen();
    });
}

} // namespace snakelab
