#include "core/net/game_pull.h"

#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/net/arena_account.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/storage/game_files.h"

#include <QDateTime>
#include <QRegularExpression>

#include <set>

namespace snakelab {

namespace {

struct NamedSnake {
    std::string id;
    std::string name;
};

struct ListedGame {
    std::string id;
    std::string status;
    QDateTime began;
    /// The user's snake, and whether somebody else's in this game has its name.
    std::string ownName;
    bool hasNamesake = false;
};

/// An id goes into an address and into a file's name.
std::string readId(const Json& json)
{
    static const QRegularExpression form(R"(\A[\w-]{1,64}\z)");
    std::string id = json.text();
    if (!form.match(toQString(id)).hasMatch()) {
        throwReadError({});
    }
    return id;
}

/// Returns the id and the author of each snake with this name in a game's first frame.
std::vector<std::pair<std::string, std::string>> authorsOf(const std::string& details,
                                                           const std::string& name)
{
    std::vector<std::pair<std::string, std::string>> found;
    tryReadMessage(details, [&](const Json& game) {
        bool isFirst = true;
        game["frames"].forEachItem([&](const Json& frame) {
            if (std::exchange(isFirst, false)) {
                frame["snakes"].forEachItem([&](const Json& snake) {
                    if (snake["name"].view() == name) {
                        found.emplace_back(snake["id"].text(), snake["author"].text());
                    }
                });
            }
        });
    });
    return found;
}

class Pull {
public:
    Pull(const PullRequest& request, const Progress& progress)
        : m_request(request), m_account(request),
          m_mayGoOn([this, &progress](double) { return reportProgress(progress, m_share); })
    {
    }

    Result<PulledGames> run()
    {
        if (auto problem = listGames()) {
            return std::move(*problem);
        }
        const auto lock = claimFolder(m_request.folder);
        if (!lock) {
            return lock.problem();
        }
        std::string names;
        for (const FilePath& file : recordingsIn(std::array{m_request.folder})) {
            names += '-' + file.native().filename().string() + '/';
        }
        for (double done = 0; const ListedGame& game : m_games) {
            m_share = done++ / static_cast<double>(m_games.size());
            if (names.find('-' + game.id + '.') != std::string::npos) {
                ++m_pulled.known;
            } else if (game.status != "finished") {
                note(game, m_pulled.unavailable,
                     game.status == "failed" ? Text::tr("it failed on the server")
                                             : Text::tr("it is not over yet"));
            } else if (fetch(game); m_pulled.problem) {
                break;
            }
        }
        return m_pulled;
    }

private:
    std::optional<Problem> list(const QString& path, const QString& query,
                                const std::function<void(const Json&)>& visit)
    {
        const auto body = m_account.get(path, query, m_mayGoOn);
        if (!body) {
            return body.problem();
        }
        if (tryReadMessage("{\"list\":" + *body + '}',
                           [&visit](const Json& json) { json["list"].forEachItem(visit); })) {
            return Problem{Text::tr("the server’s answer is not one of the live arena")};
        }
        return std::nullopt;
    }

    Result<std::vector<NamedSnake>> listSnakes()
    {
        std::vector<NamedSnake> snakes;
        std::vector<Text> names;
        if (auto problem = list("/snakes", {}, [&](const Json& item) {
                const NamedSnake snake{readId(item["id"]), item["name"].text()};
                names.push_back(Text::verbatim(printable(snake.name)));
                if (m_request.snake.empty() || m_request.snake == snake.name ||
                    m_request.snake == snake.id) {
                    snakes.push_back(snake);
                }
            })) {
            return std::move(*problem);
        }
        if (snakes.empty()) {
            return Problem{names.empty()
                               ? Text::tr("this account has no snakes")
                               : Text::tr("none of your snakes is called “%1”; there are %2")
                                     .arg(m_request.snake)
                                     .arg(Text::joined(std::move(names), ", "))};
        }
        return snakes;
    }

    std::optional<Problem> listGames()
    {
        const auto snakes = listSnakes();
        if (!snakes) {
            return snakes.problem();
        }
        std::set<std::string> seen;
        for (const NamedSnake& own : *snakes) {
            if (auto problem =
                    list("/games", toQString("snake_id=" + own.id + "&limit=100"),
                         [&](const Json& item) {
                             ListedGame game{readId(item["id"]), item["status"].text(),
                                             QDateTime::fromString(
                                                 toQString(item["created_at"].text()), Qt::ISODate),
                                             own.name};
                             item["snakes"].forEachItem([&](const Json& snake) {
                                 game.hasNamesake |= snake["name"].view() == own.name &&
                                                     snake["id"].text() != own.id;
                             });
                             if (seen.insert(game.id).second) {
                                 m_games.push_back(std::move(game));
                             }
                         })) {
                return problem;
            }
        }
        return std::nullopt;
    }

    Result<std::string> detailsOf(const ListedGame& game)
    {
        return m_account.get(toQString("/games/" + game.id + "/details"), {}, m_mayGoOn);
    }

    /// No route says who the user is, but a game in which their snake has no namesake does.
    const std::optional<std::string>& ownAuthor()
    {
        for (; !m_author && m_searchedGames < m_games.size() && m_mayGoOn(0); ++m_searchedGames) {
            if (const ListedGame& game = m_games[m_searchedGames];
                game.status == "finished" && !game.hasNamesake) {
                const auto details = detailsOf(game);
                if (const auto authors = authorsOf(details ? *details : "", game.ownName);
                    !authors.empty()) {
                    m_author = authors.front().second;
                }
            }
        }
        return m_author;
    }

    void markOwnSnake(Replay& replay, const ListedGame& game, const std::string& details)
    {
        auto candidates = authorsOf(details, game.ownName);
        if (game.hasNamesake) {
            std::erase_if(candidates,
                          [this](const auto& snake) { return snake.second != ownAuthor(); });
        }
        const bool isKnown = candidates.size() == 1 || (!candidates.empty() && !game.hasNamesake);
        const auto you = isKnown ? replay.findSnake(candidates.front().first) : Problem();
        replay.info.you = you ? std::optional(*you) : std::nullopt;
        if (!you) {
            m_pulled.notes.push_back(
                about(game, Text::tr("it is saved, but which snake is yours could not be told")));
        }
    }

    void fetch(const ListedGame& game)
    {
        const auto details = detailsOf(game);
        bool isArchived = false;
        if (details) {
            tryReadMessage(*details, [&isArchived](const Json& json) {
                isArchived = json.hasKey("frames") && json["frames"].size() == 0;
            });
        }
        if (isArchived) {
            note(game, m_pulled.unavailable,
                 Text::tr("it has been archived, so the server has no frames of it"));
            return;
        }
        auto games = details ? readGames(*details) : details.problem();
        if (!games) {
            if (const Problem::Kind kind = games.problem().kind;
                kind != Problem::Kind::Cancelled && kind != Problem::Kind::Unreachable) {
                note(game, m_pulled.failed, games.problem().cause);
            } else {
                m_pulled.problem = games.problem();
            }
            return;
        }
        markOwnSnake(games->all.front(), game, *details);
        const std::string name =
            (game.began.isValid() ? game.began.toUTC().toString("yyyy-MM-dd-HHmm-").toStdString()
                                  : "") +
            game.id + ".snake";
        const std::string path = (m_request.folder.native() / FilePath(name).native()).string();
        if (!m_mayGoOn(0)) {
            m_pulled.problem = Problem::cancelled();
        } else if (const auto problem = saveGame(games->all.front(), path, GameFormat::Snake)) {
            m_pulled.problem = {Text::tr("%1: %2").arg(path).arg(problem->cause)};
        } else {
            ++m_pulled.fetched;
        }
    }

    static Text about(const ListedGame& game, const Text& what)
    {
        return Text::tr("Game %1: %2").arg(game.id).arg(what);
    }
    void note(const ListedGame& game, int& count, const Text& what)
    {
        ++count;
        m_pulled.notes.push_back(about(game, what));
    }

    const PullRequest& m_request;
    ArenaAccount m_account;
    double m_share = 0;
    Progress m_mayGoOn;
    std::vector<ListedGame> m_games;
    std::optional<std::string> m_author;
    std::size_t m_searchedGames = 0;

    PulledGames m_pulled;
};

} // namespace

Result<PulledGames> pullGames(const PullRequest& request, const Progress& progress)
{
    if (auto problem = ArenaAccount::validate(request)) {
        return std::move(*problem);
    }
    return Pull(request, progress).run();
}

Text describe(const PulledGames& pulled)
{
    std::vector parts{
        Text::tr("New games: %1. Already there: %2.").arg(pulled.fetched).arg(pulled.known)};
    if (pulled.unavailable > 0) {
        parts.push_back(Text::tr("Failed, archived or not over: %1.").arg(pulled.unavailable));
    }
    if (pulled.failed > 0 || pulled.problem) {
        parts.push_back(
            Text::tr("Some games are still missing. Fetching again goes on with them."));
    }
    return Text::joined(std::move(parts), " ");
}

} // namespace snakelab
