#include "core/battlesnake/recordings.h"

#include "core/battlesnake/continuity.h"
#include "core/battlesnake/frozen_snakes.h"

namespace snakelab {

namespace {

Recording* lookUp(const std::unordered_map<std::string, Recording*>& games, const std::string& key)
{
    const auto found = games.find(key);
    return found == games.end() ? nullptr : found->second;
}

bool sharesASnake(const Recording& game, const ParsedFrame& parsed)
{
    return parsed.snakes.empty() ||
           std::ranges::any_of(parsed.snakes, [&](const ParsedSnake& snake) {
               return game.find(snake.id).has_value();
           });
}

/// Places in the list shift when a snake goes out, so each takes the id of the one it continues.
void identifyByPlace(const Recording& game, ParsedFrame& parsed)
{
    const auto before =
        parsed.turn ? game.frames.find(*parsed.turn - 1) : std::prev(game.frames.end());
    if (before == game.frames.end()) {
        return;
    }
    std::vector<std::string> ids;
    for (const ParsedSnake& snake : parsed.snakes) {
        const auto& known = before->second.snakes;
        const auto same = std::ranges::find_if(known, [&](const FrameSnake& was) {
            return snake.state.body.size() > 1 && was.body.front() == snake.state.body[1];
        });
        if (same == known.end() || std::ranges::count(ids, game.players[same->id].id) > 0) {
            return;
        }
        ids.push_back(game.players[same->id].id);
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
        parsed.snakes[i].id = ids[i];
    }
}

/// Returns whether `parsed` cannot be of `game`, because the two show different boards.
bool contradicts(const Recording& game, const ParsedFrame& parsed)
{
    const auto differs = [](std::optional<int> a, std::optional<int> b) {
        return a && b && a != b;
    };
    if (differs(game.facts.width, parsed.width) || differs(game.facts.height, parsed.height)) {
        return true;
    }
    const auto known = parsed.turn ? game.frames.find(*parsed.turn) : game.frames.end();
    if (known == game.frames.end()) {
        return false;
    }
    const Frame& frame = known->second;
    auto living = std::ranges::count_if(frame.snakes,
                                        [](const FrameSnake& snake) { return !snake.elimination; });
    for (const ParsedSnake& snake : parsed.snakes) {
        const auto id = game.find(snake.id);
        if (snake.state.elimination) {
            continue;
        }
        if (!id || !frame.showsAlive(*id) || frame.find(*id)->body != snake.state.body ||
            frame.find(*id)->health != snake.state.health) {
            return true;
        }
        --living;
    }
    const auto sorted = [](std::vector<Cell> cells) {
        std::ranges::sort(cells);
        return cells;
    };
    return living != 0 || sorted(frame.food) != sorted(parsed.food);
}

/// Returns whether a request's `you` is alive although the board's list lacks it, as in positions
/// written by hand. In an engine's files it is a snake that has gone out.
bool isUnlistedButAlive(const ParsedFrame& parsed, const Recording* game)
{
    const ParsedSnake& you = *parsed.departed;
    if (game != nullptr && game->find(you.id)) {
        return game->unlistedYou == you.id;
    }
    const std::vector<Cell>& body = you.state.body;
    const auto covers = [&](const ParsedSnake& other) {
        return std::ranges::count(other.state.body, body.front()) > 0;
    };
    const Grid grid{parsed.width.value_or(Grid::maxSide), parsed.height.value_or(Grid::maxSide)};
    return parsed.game["ruleset"]["version"].view() != "cli" && !you.state.elimination &&
           !hasCrashedAlone(you.state, grid) && std::ranges::none_of(parsed.snakes, covers);
}

} // namespace

std::optional<SnakeId> Recording::find(std::string_view playerId) const
{
    const auto found = std::ranges::find(players, playerId, &Player::id);
    return found == players.end() ? std::nullopt : std::optional(snakeId(found - players.begin()));
}

void Recordings::add(ParsedFrame parsed)
{
    const std::string gameId =
        m_exportFacts && !parsed.game ? m_exportFacts->id : parsed.game["id"].text();
    Recording* game = findGame(parsed, gameId);
    const bool isYouUnlisted = parsed.departed && isUnlistedButAlive(parsed, game);
    if (isYouUnlisted) {
        parsed.youIndex = parsed.snakes.size();
        parsed.snakes.push_back(*std::exchange(parsed.departed, std::nullopt));
        game = findGame(parsed, gameId);
    }
    if (game != nullptr && m_exportFacts && game->facts.contradicts(*m_exportFacts)) {
        game = nullptr;
    }
    if (game != nullptr && game->lacksIds) {
        identifyByPlace(*game, parsed);
    }
    // The frames that follow the first of an export are of one game, whatever they show.
    const bool isInExport = m_exportFacts && std::exchange(m_hasExportBegun, true);
    if (game == nullptr || contradicts(*game, parsed) ||
        (!isInExport && isUnrelated(*game, parsed))) {
        const bool isSplitOff = game != nullptr;
        game = &beginGame(parsed, gameId);
        game->isSplitOff = isSplitOff;
    }
    m_latest = game;
    if (game->frames.empty() ||
        (parsed.game && (game->facts.mode.empty() || game->facts.id.empty())) ||
        !game->facts.width) {
        game->facts.complete({.width = parsed.width, .height = parsed.height});
        game->facts.complete(readGameFacts(parsed.game, m_limits));
        if (!gameId.empty()) {
            m_byGameId.try_emplace(gameId, game);
        }
    }
    if (m_exportFacts) {
        game->facts.complete(*m_exportFacts);
    }
    if (parsed.youIndex || parsed.departed) {
        game->youIds.insert(parsed.youIndex ? parsed.snakes[*parsed.youIndex].id
                                            : parsed.departed->id);
    }
    if (isYouUnlisted) {
        game->unlistedYou = parsed.snakes.back().id;
    }
    game->isFrom2018 |= parsed.isFrom2018;
    game->facts.isServedByArena |= parsed.isServedByArena;
    game->mayBeFrom2019 |= parsed.mayBeFrom2019;
    game->lacksHealth |= parsed.lacksHealth;
    game->lacksIds |= parsed.lacksIds;
    if (parsed.departed) {
        game->finalBodies[parsed.departed->id] = std::move(parsed.departed->state.body);
    }

    const Turn next = game->frames.empty() ? 0 : game->frames.rbegin()->first + 1;
    Frame frame{parsed.turn.value_or(next),
                {},
                std::move(parsed.food),
                std::move(parsed.hazards),
                std::move(parsed.items)};
    if (frame.turn > m_limits.turn) {
        throwReadError(Text::tr("the game goes past the limit of %1 turns").arg(m_limits.turn));
    }
    game->lacksTurns |= !parsed.turn;
    if (frame.turn < next && game->frames.contains(frame.turn)) {
        ++game->doubledTurns;
        return;
    }
    game->wasOutOfOrder |= frame.turn < next;
    for (ParsedSnake& snake : parsed.snakes) {
        snake.state.id = admit(*game, snake);
    }
    frame.snakes.reserve(parsed.snakes.size());
    for (ParsedSnake& snake : parsed.snakes) {
        if (auto& elimination = snake.state.elimination) {
            elimination->by =
                elimination->cause == Cause::Self ? snake.state.id : game->find(snake.culpritId);
        }
        frame.snakes.push_back(std::move(snake.state));
    }
    game->frames.emplace_hint(game->frames.end(), frame.turn, std::move(frame));
}

void Recordings::describe(const GameFacts& facts)
{
    if (m_exportFacts) {
        return;
    }
    Recording* game = lookUp(m_byGameId, facts.id);
    if (game != nullptr && game->result) {
        m_byGameId.erase(facts.id);
        game = nullptr;
    } else if (game == nullptr && m_latest != nullptr && !m_latest->facts.width && facts.width) {
        game = m_latest;
    }
    if (game != nullptr) {
        game->facts.complete(facts);
    } else {
        m_pendingFacts = facts;
    }
}

void Recordings::finish(Recording::Result result)
{
    Recording* game = lookUp(m_bySnakeId, result.winnerId);
    if (game = game != nullptr ? game : m_latest; game != nullptr) {
        game->result = std::move(result);
    }
}

Recording* Recordings::findGame(const ParsedFrame& parsed, const std::string& gameId)
{
    if (Recording* game = lookUp(m_byGameId, gameId);
        game != nullptr && sharesASnake(*game, parsed)) {
        return game;
    }
    const auto mayBe = [&](const Recording* game) {
        return game != nullptr && (gameId.empty() || game->facts.id.empty());
    };
    for (const ParsedSnake& snake : parsed.snakes) {
        if (Recording* game = lookUp(m_bySnakeId, snake.id); mayBe(game)) {
            return game;
        }
    }
    if (!parsed.snakes.empty()) {
        return nullptr;
    }
    Recording* game = parsed.departed ? lookUp(m_bySnakeId, parsed.departed->id) : m_latest;
    return mayBe(game) ? game : nullptr;
}

Recording& Recordings::beginGame(const ParsedFrame& parsed, const std::string& gameId)
{
    Recording& game = m_all.emplace_back();
    game.facts = {.id = gameId, .width = parsed.width, .height = parsed.height};
    if (m_exportFacts) {
        game.facts.complete(*m_exportFacts);
    }
    if (m_pendingFacts && (gameId.empty() || gameId == m_pendingFacts->id)) {
        game.facts.complete(*std::exchange(m_pendingFacts, std::nullopt));
    }
    if (!game.facts.id.empty()) {
        m_byGameId[game.facts.id] = &game;
    }
    return game;
}

SnakeId Recordings::admit(Recording& game, const ParsedSnake& snake)
{
    if (const auto id = game.find(snake.id)) {
        return *id;
    }
    if (game.players.count() == m_limits.snakes) {
        throwReadError(Text::tr("it has %1 snakes, outside the limit of 1 to %2")
                           .arg(m_limits.snakes + 1)
                           .arg(m_limits.snakes));
    }
    m_bySnakeId[snake.id] = &game;
    game.players.push_back(playerOf(snake));
    return snakeId(game.players.count() - 1);
}

} // namespace snakelab
