#pragma once

#include "app/cli/command.h"
#include "core/arena/arena_plan.h"
#include "core/net/ask.h"

namespace snakelab {

/// The flags that say how servers are called: `--timeout`, `--no-timeout` and `--startup`.
class ServerOptions {
public:
    void addOptions(CLI::App& parser);

    /// Returns the timeout that was given, if there was one.
    std::optional<std::chrono::milliseconds> timeout() const;
    TimeoutOverride timeoutOverride() const;

protected:
    /// The value of a flag that adds a seat.
    struct Given {
        enum class Flag { Url, Command, Bot } flag;
        std::string text;
    };

    Result<SeatSpec> seatOf(const Given& given, bool allowsRecorded = false) const;

private:
    std::optional<int> m_milliseconds;
    bool m_isOff = false;
    int m_startupSeconds = static_cast<int>(SeatSpec::Process().startupTime.count());
};

/// The flags for the one snake that is asked or tested.
class TargetOptions : public ServerOptions {
public:
    void addOptions(CLI::App& parser);
    /// Adds `--bot`, and the limits of `champion`.
    void addBotOptions(CLI::App& parser);
    Result<QueryTarget> target() const;

private:
    std::optional<std::string> m_url;
    std::optional<std::string> m_command;
    std::optional<BotKind> m_bot;
    SearchLimits m_championLimits;
};

/// Adds `--nodes`, `--think` and `--threads`.
void addSearchOptions(CLI::App& parser, SearchLimits& limits);

/// The flags that say who plays.
class SeatOptions : public ServerOptions {
public:
    void addOptions(CLI::App& parser);
    /// Adds `--against`, whose values are seats after all others.
    CLI::Option* addRivalsOption(CLI::App& parser);

    bool asksInTurn() const { return m_asksInTurn; }
    bool hasSeats() const { return !m_seats.empty() || !m_rivals.empty(); }
    SeatContext context() const;
    /// In the order of their flags. Each server is asked for its looks, and a note says if it does
    /// not answer. With `allowsRecorded`, `--bot recorded` is a seat too. With `mustAnswer`, a
    /// snake that is down is an error.
    Result<PerSnake<Player>> players(bool allowsRecorded = false, bool mustAnswer = false) const;
    const std::vector<std::string>& names() const { return m_names; }
    /// A plan that calls snakes as these flags say.
    ArenaPlan planFor(Setup setup) const;
    /// A saved run holds no address and no command, so this gives its players the servers of these
    /// flags, in order.
    std::optional<Problem> seatServersIn(PerSnake<Player>& players) const;
    /// Returns null unless the first seat is a `--cmd`.
    std::string* firstCommand();

private:
    std::vector<Given> m_seats;
    std::vector<Given> m_rivals;
    std::vector<std::string> m_names;
    bool m_asksInTurn = false;
    SearchLimits m_championLimits;
};

} // namespace snakelab
