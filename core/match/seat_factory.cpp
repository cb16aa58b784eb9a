#include "core/match/seat_factory.h"

#include "core/base/overloaded.h"
#include "core/battlesnake/export.h"
#include "core/match/bot_factory.h"
#include "core/match/setup.h"
#include "core/replay/edits.h"

namespace snakelab {

namespace {

class RecordedBot final : public Bot {
public:
    explicit RecordedBot(RecordedMoves moves) : m_moves(std::move(moves)) {}

    Direction choose(const Situation& situation) override
    {
        const Move move = m_moves.leadingTo(situation.position.turn + 1, situation.you);
        return move ? *move : m_standIn->choose(situation);
    }

private:
    RecordedMoves m_moves;
    std::unique_ptr<Bot> m_standIn = makeBot(BotKind::Careful);
};

/// Returns null if the seat cannot be made.
std::unique_ptr<Seat> makeSeat(const SeatSpec& spec, const SeatContext& context)
{
    using Made = std::unique_ptr<Seat>;
    const auto seatFor = [&context](std::unique_ptr<Bot> bot) -> Made {
        if (context.thinksInBackground) {
            return std::make_unique<BackgroundBotSeat>(std::move(bot));
        }
        return std::make_unique<BotSeat>(std::move(bot));
    };
    const auto server = [&] { return context.serverSeats ? context.serverSeats(spec) : Made(); };
    return std::visit(
        Overloaded{[](const SeatSpec::Unknown&) { return Made(); },
                   [](SeatSpec::Person) -> Made { return std::make_unique<KeyboardSeat>(); },
                   [](SeatSpec::Guest) -> Made { return std::make_unique<KeyboardSeat>(); },
                   [&](SeatSpec::Recorded) {
                       return context.recorded
                                  ? seatFor(std::make_unique<RecordedBot>(*context.recorded))
                                  : Made();
                   },
                   [&](BotKind bot) {
                       return seatFor(makeBot(bot, context.championLimits, spec.budget()));
                   },
                   [&](const SeatSpec::Url&) { return server(); },
                   [&](const SeatSpec::Process&) { return server(); }},
        spec.kind());
}

} // namespace

Result<Seats> makeSeats(const PerSnake<SeatSpec>& specs, const SeatContext& context)
{
    Seats seats;
    seats.reserve(specs.size());
    for (const SeatSpec& spec : specs) {
        if (!seats.emplace_back(makeSeat(spec, context))) {
            return Problem{Text::tr("Seat %1 is “%2”, which cannot play here.")
                               .arg(seats.size())
                               .arg(printable(spec.storedName()))};
        }
    }
    return seats;
}

PerSnake<SeatSpec> seatsOf(const PerSnake<Player>& players)
{
    PerSnake<SeatSpec> specs;
    std::ranges::transform(players, std::back_inserter(specs), &Player::seat);
    return specs;
}

std::optional<Problem> validateSeats(const PerSnake<SeatSpec>& specs, const Position& position,
                                     const Rules& rules)
{
    return std::ranges::any_of(specs, &SeatSpec::isServer) ? validateForServers(position, rules)
                                                           : std::nullopt;
}

Result<Seats> forkAndSeat(Replay& replay, Turn turn, const PerSnake<SeatSpec>& specs,
                          SeatContext context)
{
    for (const auto& problem :
         {validatePeopleCount(std::ranges::count(specs, SeatSpec(SeatSpec::Person()))),
          validateSeats(specs, replay.line().positionAt(turn), replay.rules())}) {
        if (problem) {
            return *problem;
        }
    }
    context.recorded = forkToPlay(replay, turn);
    return makeSeats(specs, context);
}

std::vector<Text> seatServersAgain(PerSnake<Player>& players, const PerSnake<Player>& servers)
{
    std::vector<Text> left;
    auto unnamed = std::ranges::find(servers, "", &Player::name);
    for (Player& player : players) {
        if (!player.seat.wasServer()) {
            continue;
        }
        if (!player.name.empty() && std::ranges::count(servers, player.name, &Player::name) == 1) {
            player.seat = std::ranges::find(servers, player.name, &Player::name)->seat;
        } else if (unnamed != servers.end()) {
            player.seat = unnamed->seat;
            unnamed = std::ranges::find(unnamed + 1, servers.end(), "", &Player::name);
        } else {
            left.push_back(Text::verbatim(player.name));
        }
    }
    return left;
}

} // namespace snakelab
