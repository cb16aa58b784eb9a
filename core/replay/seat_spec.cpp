#include "core/replay/seat_spec.h"

#include "core/base/overloaded.h"

namespace snakelab {

SeatSpec SeatSpec::fromStoredName(std::string_view name)
{
    for (const SeatSpec& seat : std::array<SeatSpec, 2>{Person(), Guest()}) {
        if (seat.storedName() == name) {
            return seat;
        }
    }
    if (const auto bot = botNames.find(name)) {
        return *bot;
    }
    const bool isAddress = name.find("://") != std::string_view::npos;
    return Unknown{isAddress ? SeatSpec(Url()).storedName() : std::string(name)};
}

std::string SeatSpec::storedName() const
{
    using Name = std::string_view;
    return std::string(std::visit(
        Overloaded{
            [](const Unknown& seat) { return Name(seat.storedName); },
            [](Person) { return Name("person"); }, [](Guest) { return Name("guest"); },
            [](Recorded) { return Name("recorded"); }, [](BotKind bot) { return botNames(bot); },
            [](const Url&) { return Name("http"); }, [](const Process&) { return Name("http"); }},
        m_kind));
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
