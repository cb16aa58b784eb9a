#include "app/cli/seat_options.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/net/http_seat.h"

namespace snakelab {

void ServerOptions::addOptions(CLI::App& parser)
{
    parser
        .add_option("-t,--timeout", m_milliseconds,
                    Help::tr("The milliseconds that a snake has for a move; 0 means 500"))
        ->check(countRange());
    parser.add_flag("--no-timeout", m_isOff,
                    Help::tr("Wait for each move however long it takes, as at a breakpoint"));
    parser
        .add_option("--startup", m_startupSeconds,
                    Help::tr("The seconds that a --cmd may take to get ready"))
        ->check(CLI::Range(1, 3600, ""))
        ->capture_default_str();
}

std::optional<std::chrono::milliseconds> ServerOptions::timeout() const
{
    if (!m_milliseconds) {
        return std::nullopt;
    }
    return *m_milliseconds == 0 ? defaultTimeout : std::chrono::milliseconds(*m_milliseconds);
}

TimeoutOverride ServerOptions::timeoutOverride() const
{
    return [isOff = m_isOff] { return isOff; };
}

Result<SeatSpec> ServerOptions::seatOf(const Given& given, bool allowsRecorded) const
{
    if (given.flag == Given::Flag::Url) {
        const auto url = snakeUrlOf(given.text);
        return url ? Result<SeatSpec>(SeatSpec(SeatSpec::Url{*url}))
                   : Problem{Text::tr("%1: %2").arg("--url").arg(url.problem().cause)};
    }
    if (given.flag == Given::Flag::Command) {
        return SeatSpec(SeatSpec::Process{given.text, {}, std::chrono::seconds(m_startupSeconds)});
    }
    const SeatSpec recorded = SeatSpec::Recorded();
    if (allowsRecorded && given.text == recorded.storedName()) {
        return recorded;
    }
    auto bot = SeatSpec::botNamed(given.text);
    if (bot || given.text.find(':') != std::string::npos) {
        return bot ? bot : Problem{Text::tr("%1: %2").arg("--bot").arg(bot.problem().cause)};
    }
    return Problem{
        Text::tr("--bot: “%1” is not one of %2")
            .arg(given.text)
            .arg(botNames.listed() + (allowsRecorded ? ", " + recorded.storedName() : ""))};
}

void TargetOptions::addOptions(CLI::App& parser)
{
    CLI::Option* url = parser.add_option("-u,--url", m_url, Help::tr("The snake's address"));
    parser
        .add_option("--cmd", m_command,
                    Help::tr("The command that starts the snake on the port in PORT or {port}"))
        ->excludes(url);
    ServerOptions::addOptions(parser);
}

void TargetOptions::addBotOptions(CLI::App& parser)
{
    addChoice(parser, "--bot", m_bot, botNames, Help::tr("A built-in bot"))
        ->excludes("--url", "--cmd");
    addSearchOptions(parser, m_championLimits);
}

Result<QueryTarget> TargetOptions::target() const
{
    if (m_bot) {
        return QueryTarget{*m_bot, {}, {}, m_championLimits};
    }
    if (!m_url && !m_command) {
        return Problem{Text::tr("give the snake with --url or --cmd")};
    }
    const auto server =
        seatOf(m_url ? Given{Given::Flag::Url, *m_url} : Given{Given::Flag::Command, *m_command});
    return server ? Result<QueryTarget>({*server, timeout(), timeoutOverride()}) : server.problem();
}

void addSearchOptions(CLI::App& parser, SearchLimits& limits)
{
    CLI::Option* nodes =
        parser
            .add_option(
                "--nodes", limits.nodes,
                Help::tr(
                    "The turns that the engine may try for a move; by default about 10 ms of them"))
            ->check(CLI::Range(1, 1'000'000'000, ""));
    parser
        .add_option_function<int>(
            "--think", [&limits](int time) { limits.time = std::chrono::milliseconds(time); },
            Help::tr(
                "The milliseconds that the engine thinks about a move, in place of a number of turns"))
        ->type_name("MS")
        ->check(CLI::Range(1, 3'600'000, ""))
        ->excludes(nodes);
    parser
        .add_option(
            "--threads", limits.threads,
            Help::tr("The threads of the engine; with more than one, its results do not repeat"))
        ->check(CLI::Range(1, 64));
}

void SeatOptions::addOptions(CLI::App& parser)
{
    const auto addSeat = [&](const char* name, Given::Flag flag, const char* type,
                             const std::string& help) {
        parser
            .add_option_function<std::string>(
                name, [this, flag](const std::string& text) { m_seats.push_back({flag, text}); },
                help)
            ->trigger_on_parse()
            ->type_name(type);
    };
    addSeat("-u,--url", Given::Flag::Url, "URL",
            Help::tr("A seat for the snake at this address, once for each"));
    addSeat(
        "--cmd", Given::Flag::Command, "COMMAND",
        Help::tr("A seat for the snake that this command starts on the port in PORT or {port}"));
    addSeat(
        "--bot", Given::Flag::Bot, "NAME",
        Help::tr(
            "A seat for a bot, once for each, which may have a budget of nodes as in champion:300") +
            ": " + botNames.listed());
    parser
        .add_option("-n,--name", m_names,
                    Help::tr("The snakes' names, in the order of their seats"))
        ->allow_extra_args(false);
    ServerOptions::addOptions(parser);
    addSearchOptions(parser, m_championLimits);
    parser.add_flag("-s,--sequential", m_asksInTurn,
                    Help::tr("Ask the snakes one after the other"));
}

CLI::Option* SeatOptions::addRivalsOption(CLI::App& parser)
{
    const auto take = [this](const CLI::results_t& values) {
        for (const std::string& text : values) {
            if (!text.empty()) {
                const bool isAddress = text.find_first_of(":.") != std::string::npos &&
                                       !botNames.find(text.substr(0, text.find(':')));
                m_rivals.push_back({isAddress ? Given::Flag::Url : Given::Flag::Bot, text});
            }
        }
        return true;
    };
    return parser
        .add_option(
            "--against", take,
            Help::tr("Play among these rivals: names of bots, addresses, or further seat flags"))
        ->expected(0, maxSnakes)
        ->allow_extra_args()
        ->take_all()
        ->type_name("SEAT");
}

Result<PerSnake<Player>> SeatOptions::players(bool allowsRecorded, bool mustAnswer) const
{
    std::vector<Given> all = m_seats;
    all.insert(all.end(), m_rivals.begin(), m_rivals.end());
    if (all.size() > maxSnakes) {
        return Problem{
            Text::tr("A game has %1 to %2 snakes, not %3.").arg(1).arg(maxSnakes).arg(all.size())};
    }
    PerSnake<Player> players;
    int unnamed = 0;
    for (const Given& given : all) {
        const auto seat = seatOf(given, allowsRecorded);
        if (!seat) {
            return seat.problem();
        }
        Player player = defaultPlayer(snakeId(players.size()), *seat);
        player.name = player.isServer() ? publicNameOf(*seat) : seat->storedName();
        if (player.name == "mine" && ++unnamed > 1) {
            player.name += '-' + std::to_string(unnamed);
        }
        player.name = players.size() < m_names.size() ? m_names[players.size()] : player.name;
        players.push_back(std::move(player));
    }
    const std::chrono::milliseconds timeToAnswer =
        mustAnswer ? detailsTimeout : timeout().value_or(defaultTimeout);
    if (auto problem = fetchLooks(players, timeToAnswer, mustAnswer, {}, printNote)) {
        return std::move(*problem);
    }
    return players;
}

SeatContext SeatOptions::context() const
{
    return {.serverSeats = httpSeats(timeoutOverride()), .championLimits = m_championLimits};
}

ArenaPlan SeatOptions::planFor(Setup setup) const
{
    setup.timeout = timeout().value_or(defaultTimeout);
    return {.setup = std::move(setup),
            .serverSeats = httpSeats(timeoutOverride()),
            .asksInTurn = m_asksInTurn,
            .championLimits = m_championLimits};
}

std::optional<Problem> SeatOptions::seatServersIn(PerSnake<Player>& players) const
{
    auto given = this->players(false, true);
    if (!given) {
        return given.problem();
    }
    for (const Player& player : *given) {
        if (!player.isServer() && std::ranges::count(players, player.seat, &Player::seat) == 0) {
            return Problem{
                Text::tr("the bot %1 does not play in this run").arg(player.seat.storedName())};
        }
    }
    std::erase_if(*given, std::not_fn(&Player::isServer));
    for (Player& server : *given) {
        server.name.clear();
    }
    PerSnake<Player> unseated = players;
    std::vector<Text> names = seatServersAgain(unseated, {});
    if (names.size() == given->size()) {
        seatServersAgain(players, *given);
        return std::nullopt;
    }
    return Problem{
        names.empty()
            ? Text::tr("only built-in bots play in this run")
            : Text::tr("to go on, give a --url or a --cmd for each of these, in this order: %1")
                  .arg(Text::joined(std::move(names), ", "))};
}

std::string* SeatOptions::firstCommand()
{
    return !m_seats.empty() && m_seats.front().flag == Given::Flag::Command ? &m_seats.front().text
                                                                            : nullptr;
}

} // namespace snakelab
