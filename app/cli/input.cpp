#include "app/cli/input.h"

#include "app/cli/console.h"
#include "core/match/match.h"
#include "core/platform/files.h"
#include "core/platform/save_file.h"

#include <QRegularExpression>

namespace snakelab {

namespace {

BoardSize parseSize(const std::string& text)
{
    const auto match = QRegularExpression(R"(^(\d{1,4})[xX×](\d{1,4})$)").match(toQString(text));
    const BoardSize size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (std::min(size.width, size.height) < 1 ||
        std::max(size.width, size.height) > Grid::maxSide) {
        throw CLI::ValidationError(
            "--size", translated(Text::tr("“%1” is not a size such as 11x11, with 1 to %2 a side")
                                     .arg(text)
                                     .arg(Grid::maxSide))
                          .toStdString());
    }
    return size;
}

} // namespace

void Input::addOptions(CLI::App& parser)
{
    const std::string group = Help::tr("Reading");
    parser
        .add_option("--game", m_game, Help::tr("The game to take from a file with several, from 1"))
        ->group(group);
    parser
        .add_flag("--flip-y", m_options.flipY,
                  Help::tr("Turn over a recording from 2019, whose y points down"))
        ->group(group);
    parser
        .add_option_function<std::string>(
            "--size", [this](const std::string& text) { m_options.size = parseSize(text); },
            Help::tr("The board, where the file states none"))
        ->type_name("WxH")
        ->group(group);
    addChoice(parser, "--rules", m_options.mode, modeNames,
              Help::tr("The mode to read a recording with"))
        ->group(group);
    // `play` has it already, for the games that it starts.
    if (parser.get_option_no_throw("--hazardDamagePerTurn") == nullptr) {
        parser
            .add_option("--hazardDamagePerTurn", m_options.hazardDamage,
                        Help::tr("The hazard damage to read a recording with"))
            ->check(CLI::Range(-1000, 1000))
            ->group(group);
    }
}

std::optional<Problem> Input::validateGameNumber(const Games& games) const
{
    if (m_game && (*m_game < 1 || *m_game > std::ssize(games.all))) {
        return Problem{Text::tr("there is no game %1: the file has games 1 to %2")
                           .arg(*m_game)
                           .arg(games.all.size())};
    }
    return std::nullopt;
}

Result<Games> Input::load(const std::string& file) const
{
    // The bar takes over Ctrl+C, so it must not be up while standard input is waited for.
    auto bytes = readFile(file, m_options.limits.bytes);
    if (!bytes) {
        return bytes.problem();
    }
    ProgressBar bar;
    auto games = readGamesOf(file, std::move(*bytes), m_options, bar.reporter());
    if (const auto problem = games ? validateGameNumber(*games) : std::nullopt) {
        return *problem;
    }
    return games;
}

ExitStatus
Input::forEachGame(const std::vector<std::string>& files,
                   const std::function<ExitStatus(const Replay&, const Origin&, bool)>& visit) const
{
    ExitStatus worst = ExitStatus::Success;
    for (const std::string& file : files) {
        const auto games = load(file);
        if (!games) {
            worst = fail(file, games.problem());
            continue;
        }
        for (int number = 1; number <= std::ssize(games->all); ++number) {
            if (m_game.value_or(number) == number) {
                const bool isOneOfSeveral = games->all.size() > 1;
                printNotes(labelOf({file, number}, isOneOfSeveral), games->all[number - 1]);
                worst =
                    std::max(worst, visit(games->all[number - 1], {file, number}, isOneOfSeveral));
            }
        }
    }
    return worst;
}

ExitStatus Input::forEachGameIn(
    const std::vector<std::string>& paths, const std::optional<std::string>& snake,
    const std::function<ExitStatus(const Replay&, const Origin&, bool)>& visit) const
{
    if (isOneFile(paths)) {
        return forEachGame(paths, visit);
    }
    // Ctrl+C must end them all, and not only the game in which a progress bar is up.
    const Interruption interruption;
    std::optional<Problem> whyNone = Problem{Text::tr("there is no recording in this folder")};
    ExitStatus worst = ExitStatus::Success;
    for (const FilePath& file : recordingsIn(std::vector<FilePath>(paths.begin(), paths.end()))) {
        worst =
            std::max(worst, forEachGame({file.native().string()}, [&](const Replay& replay,
                                                                      const Origin& origin, bool) {
                         const auto found = snake ? replay.findSnake(*snake) : SnakeId();
                         whyNone =
                             found || !whyNone ? std::nullopt : std::optional(found.problem());
                         return found && !interruption.hasCome() ? visit(replay, origin, true)
                                                                 : ExitStatus::Success;
                     }));
        if (interruption.hasCome()) {
            return fail(Problem::cancelled());
        }
    }
    return whyNone && worst == ExitStatus::Success ? fail(paths.front(), *whyNone) : worst;
}

ExitStatus Input::withGame(const std::string& file,
                           const std::function<ExitStatus(const Replay&)>& visit,
                           const std::optional<Output>& output) const
{
    const auto games = load(file);
    return games ? withGameOf(file, *games, visit, output) : fail(file, games.problem());
}

ExitStatus Input::withGameOf(const std::string& file, const Games& games,
                             const std::function<ExitStatus(const Replay&)>& visit,
                             const std::optional<Output>& output) const
{
    if (output && !output->path.empty()) {
        if (const auto problem = validateSavePath(output->path)) {
            return fail(output->path, *problem);
        }
        if (isSameFile(file, output->path) && !(output->keepsWholeGame && games.isOneSnakeGame())) {
            return fail(
                output->path,
                {Text::tr(
                    "it is the file being read, and part of it would be lost; choose another name")});
        }
        makeRoomForOutput(output->path);
    }
    if (!m_game && games.all.size() > 1) {
        printNote(Text::tr("%1 holds %2 games. This is the first; --game picks another.")
                      .arg(file)
                      .arg(games.all.size()));
    }
    const Replay& replay = games.all[m_game.value_or(1) - 1];
    printNotes(file, replay);
    return visit(replay);
}

bool isOneFile(const std::vector<std::string>& paths)
{
    std::error_code ignored;
    return paths.size() == 1 &&
           !std::filesystem::is_directory(FilePath(paths.front()).native(), ignored);
}

std::string labelOf(const Origin& origin, bool isOneOfSeveral)
{
    return printable(origin.file) + (isOneOfSeveral ? ", game " + std::to_string(origin.game) : "");
}

Result<Turn> chooseTurn(const Line& line, std::optional<Turn> wanted)
{
    const Turn turn = wanted.value_or(line.lastTurn());
    if (turn < line.firstTurn() || turn > line.lastTurn()) {
        return Problem{Text::tr("there is no turn %1: the game has turns %2 to %3")
                           .arg(turn)
                           .arg(line.firstTurn())
                           .arg(line.lastTurn())};
    }
    if (!line.hasTurn(turn)) {
        return Problem{Text::tr("turn %1 is missing from the recording; the nearest are %2 and %3")
                           .arg(turn)
                           .arg(line.turnOf(line.rowOf(turn)))
                           .arg(line.turnOf(line.rowOf(turn) + 1))};
    }
    return turn;
}

Result<Turn> chooseTurnToPlayOn(const Replay& replay, std::optional<Turn> wanted)
{
    auto turn = chooseTurn(replay.line(), wanted);
    if (turn && !goesOn(replay.line().positionAt(*turn), replay.rules())) {
        return Problem{
            Text::tr("the game is over on turn %1; give an earlier one with --turn").arg(*turn)};
    }
    return turn;
}

} // namespace snakelab
