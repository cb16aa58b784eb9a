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
        Overloaded{[](const Unknown& seat) { return Name(seat.storedName); },
                   [](Person) { return Name("person"); }, [](Guest) { return Name("guest"); },
                   [](Recorded) { return Name("recorded"); },
                   [](BotKind bot) { return botNames(bot); },
                   [](const Url&) { return Name("http"); }},
        m_kind));
}

} // namespace snakelab
