#pragma once

#include "core/base/names.h"
#include "core/base/result.h"

#include <chrono>
#include <string>
#include <variant>

namespace snakelab {

/// The built-in bots. All but `Perfect` are a ladder, weakest first.
enum class BotKind { Random, Careful, Hungry, Hunter, Perfect, Champion };
inline constexpr Names<BotKind, 6> botNames{
    {"random", "careful", "hungry", "hunter", "perfect", "champion"}};

/// Says who plays a snake. `makeSeats` turns it into the `Seat` that gives the moves.
class SeatSpec {
public:
    /// A file says who played, but not in a way that can take the seat again.
    struct Unknown {
        std::string storedName;
        bool operator==(const Unknown&) const = default;
    };
    /// Somebody at this keyboard.
    struct Person {
        bool operator==(const Person&) const = default;
    };
    /// A person or a program that plays over the network, in a room.
    struct Guest {
        bool operator==(const Guest&) const = default;
    };
    /// The snake keeps to its recorded moves while the others play on.
    struct Recorded {
        bool operator==(const Recorded&) const = default;
    };
    /// A Battlesnake server.
    struct Url {
        std::string address;
        bool operator==(const Url&) const = default;
    };
    /// A Battlesnake server that we start ourselves, with a shell command.
    struct Process {
        std::string command;
        /// It is empty for the current folder.
        std::string folder;
        std::chrono::seconds startupTime{30};
        bool operator==(const Process&) const = default;
    };
    using Kind = std::variant<Unknown, Person, Guest, Recorded, BotKind, Url, Process>;

    SeatSpec() = default;
    template <std::convertible_to<Kind> Alternative>
    SeatSpec(Alternative kind) : m_kind(std::move(kind))
    {
    }

    /// Reads the name of a bot. One that searches may have a budget of nodes, as in "champion:300".
    static Result<SeatSpec> botNamed(std::string_view name);
    /// Reads the name of a seat in a file or a message. It never gives a server, since a stranger's
    /// address must not be called, and a stranger's command must not be run.
    static SeatSpec fromStoredName(std::string_view name);
    /// Returns the name for a file or a message. An address or a command may hold a secret, so it
    /// is left out.
    std::string storedName() const;

    /// The user's own settings do keep a server whole. The key of any other seat is empty.
    static SeatSpec fromSettingsKey(const std::string& key);
    std::string settingsKey() const;

    const Kind& kind() const { return m_kind; }
    template <typename Alternative>
    bool is() const
    {
        return std::holds_alternative<Alternative>(m_kind);
    }
    bool isServer() const { return is<Url>() || is<Process>(); }
    /// Returns whether a file says that a server played here, without saying which.
    bool wasServer() const;
    /// Returns null for any other kind.
    const Process* process() const { return std::get_if<Process>(&m_kind); }
    /// Returns the address of a `Url`, and an empty text for any other kind.
    std::string url() const { return is<Url>() ? std::get<Url>(m_kind).address : std::string(); }

    /// Returns the nodes that a bot may search for a move, if it has a budget of its own.
    std::optional<int> budget() const { return m_budget; }

    bool operator==(const SeatSpec&) const = default;

private:
    Kind m_kind;
    std::optional<int> m_budget;
};

} // namespace snakelab
