#include "core/replay/replay.h"

namespace snakelab {

Replay::Replay(GameInfo gameInfo, Line recorded)
    : info(std::move(gameInfo)), variations{{std::move(recorded)}}
{
}

const Variation* Replay::find(LineId id) const
{
    const auto found = std::ranges::lower_bound(variations, id, {}, &Variation::id);
    return found != variations.end() && found->id == id ? &*found : nullptr;
}

std::optional<Outcome> Replay::outcome() const
{
    return info.statedOutcome && shown().isRecorded ? info.statedOutcome
                                                    : outcomeOf(line().last(), rules());
}

int Replay::roundsWon(const Position& position, SnakeId id) const
{
    const bool counts = !info.isPractice && shown().isRecorded && !line().hasFault();
    const auto result =
        position.turn == line().lastTurn() ? outcome() : outcomeOf(position, rules());
    return info.players[id].roundsWon + (counts && winnerOf(result) == id ? 1 : 0);
}

std::optional<SnakeId> Replay::matchWinner() const
{
    for (const SnakeId id : info.firstTo > 0 ? info.players.ids() : SnakeIds()) {
        if (roundsWon(line().last(), id) >= info.firstTo) {
            return id;
        }
    }
    return std::nullopt;
}

std::chrono::milliseconds Replay::playingTime() const
{
    if (!rules().twists.has(Twist::SpeedUp)) {
        return (line().rowCount() - 1) * tickOf(rules());
    }
    std::chrono::milliseconds time{0};
    for (Position position = line().first(); position.turn < line().lastTurn();
         line().seek(position, line().turnOf(line().rowOf(position.turn) + 1))) {
        time += tickAt(position, rules());
    }
    return time;
}

bool Replay::isLevel() const
{
    return rules().start == Start::Drawn ||
           (line().firstTurn() == 0 && (line().first().terrain.hasObstacles() ||
                                        std::ranges::none_of(variations, &Variation::isRecorded)));
}

SnakeId Replay::ownSnake(std::span<const std::string> ownNames) const
{
    const auto claimOf = [&](const Player& player) {
        return std::tuple(player.isPerson(), std::ranges::count(ownNames, player.name) > 0,
                          player.isServer() || player.seat.wasServer());
    };
    return info.you.value_or(
        snakeId(std::ranges::max_element(info.players, {}, claimOf) - info.players.begin()));
}

int Replay::score(const Position& position, SnakeId id) const
{
    return rules().scoring == Scoring::Rounds ? roundsWon(position, id)
                                              : scoreOf(position, rules(), id);
}

Player defaultPlayer(SnakeId id, const SeatSpec& seat)
{
    static const std::array<Player, 8> looks{{
        {"", "Fern", "#4cc26b", "default", "default"},
        {"", "Amber", "#f0a824", "fang", "bolt"},
        {"", "Sky", "#3fa9f5", "silly", "round-bum"},
        {"", "Plum", "#b669e0", "smile", "curled"},
        {"", "Rose", "#f274a8", "shades", "hook"},
        {"", "Teal", "#1fbfb3", "evil", "small-rattle"},
        {"", "Lime", "#c3d438", "tongue", "sharp"},
        {"", "Slate", "#8c9bc4", "pixel", "block-bum"},
    }};
    const auto index = static_cast<std::size_t>(id);
    Player player = looks[index % looks.size()];
    player.name += index < looks.size() ? "" : ' ' + std::to_string(index / looks.size() + 1);
    player.seat = seat;
    return player;
}

Player newcomerAmong(const PerSnake<Player>& players, const SeatSpec& seat)
{
    std::vector<Player> candidates;
    for (const SnakeId id : SnakeIds::firstOf(maxSnakes)) {
        candidates.push_back(defaultPlayer(id, seat));
    }
    return std::ranges::min(candidates, {}, [&](const Player& player) {
        return std::pair(std::ranges::count(players, player.name, &Player::name),
                         std::ranges::count(players, player.colour, &Player::colour));
    });
}

std::string numberedNameOf(const PerSnake<Player>& players, SnakeId id)
{
    const std::string& name = players[id].name;
    const auto namesakes =
        std::ranges::count(std::span(players).first(indexOf(id)), name, &Player::name);
    return namesakes == 0 || name.empty() ? name
                                          : name + " (" + std::to_string(namesakes + 1) + ')';
}

std::string nameOf(const PerSnake<Player>& players, SnakeId id)
{
    return players[id].name.empty() ? '#' + std::to_string(indexOf(id) + 1)
                                    : printable(numberedNameOf(players, id));
}

Result<SnakeId> Replay::findSnake(std::string_view idOrName) const
{
    SnakeIds named;
    std::vector<Text> choices;
    for (const SnakeId id : info.players.ids()) {
        const Player& player = info.players[id];
        // In an arena with servers, "snake-1" has the game's id appended.
        if (player.id == idOrName || player.id == std::string(idOrName) + '-' + info.id) {
            return id;
        }
        if (player.name == idOrName || nameOf(id) == idOrName) {
            named.insert(id);
        }
        choices.push_back(Text::tr("%1 (id %2)").arg(player.name).arg(player.id));
    }
    if (named.size() == 1) {
        return named.front();
    }
    if (named.isEmpty() && idOrName == "you") {
        return info.you ? Result(*info.you)
                        : Problem{Text::tr("the recording has no one “you”; there are %1")
                                      .arg(Text::joined(std::move(choices), ", "))};
    }
    Text cause = named.isEmpty() ? Text::tr("no snake is called “%1”; there are %2")
                                 : Text::tr("several snakes are called “%1”, so give an id: %2");
    return Problem{std::move(cause).arg(idOrName).arg(Text::joined(std::move(choices), ", "))};
}

} // namespace snakelab
