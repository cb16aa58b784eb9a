#include "core/replay/seat_spec.h"

#include "core/base/overloaded.h"

#include <charconv>

namespace snakelab {

Result<SeatSpec> SeatSpec::botNamed(std::string_view name)
{
    const std::size_t colon = name.find(':');
    const auto bot = botNames.find(name.substr(0, colon));
    if (!bot) {
        return Problem{Text::tr("“%1” is not one of %2").arg(name).arg(botNames.listed())};
    }
    SeatSpec seat = *bot;
    if (colon == std::string_view::npos) {
        return seat;
    }
    if (bot != BotKind::Hunter && bot != BotKind::Champion) {
        return Problem{Text::tr("%1 does not search, so it takes no budget; hunter and champion do")
                           .arg(botNames(*bot))};
    }
    constexpr int mostNodes = 1'000'000'000;
    const std::string_view digits = name.substr(colon + 1);
    int nodes = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), nodes).ptr !=
            digits.data() + digits.size() ||
        nodes < 1 || nodes > mostNodes) {
        return Problem{Text::tr("a budget is a number of nodes from 1 to %1, not “%2”")
                           .arg(mostNodes)
                           .arg(digits)};
    }
    seat.m_budget = nodes;
    return seat;
}

SeatSpec SeatSpec::fromStoredName(std::string_view name)
{
    for (const SeatSpec& seat : std::array<SeatSpec, 2>{Person(), Guest()}) {
        if (seat.storedName() == name) {
            return seat;
        }
    }
    if (const auto bot = botNamed(name)) {
        return *bot;
    }
    const bool isAddress = name.find("://") != std::string_view::npos;
    return Unknown{isAddress ? SeatSpec(Url()).storedName() : std::string(name)};
}

std::string SeatSpec::storedName() const
{
    using Name = std::string_view;
    return std::string(
               std::visit(Overloaded{[](const Unknown& seat) { return Name(seat.storedName); },
                                     [](Person) { return Name("person"); },
                                     [](Guest) { return Name("guest"); },
                                     [](Recorded) { return Name("recorded"); },
                                     [](BotKind bot) { return botNames(bot); },
                                     [](const Url&) { return Name("http"); },
                                     [](const Process&) { return Name("http"); }},
                          m_kind)) +
           (m_budget ? ':' + std::to_string(*m_budget) : "");
}

bool SeatSpec::wasServer() const
{
    return is<Unknown>() && storedName() == SeatSpec(Url()).storedName();
}

// A key is an address, or else a folder and a command on a line each.
SeatSpec SeatSpec::fromSettingsKey(const std::string& key)
{
    const std::size_t end = key.find('\n');
    return end == std::string::npos ? SeatSpec(Url{key})
                                    : Process{key.substr(end + 1), key.substr(0, end)};
}

std::string SeatSpec::settingsKey() const
{
    return is<Process>() ? process()->folder + '\n' + process()->command : url();
}

} // namespace snakelab
