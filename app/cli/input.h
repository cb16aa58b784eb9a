#pragma once

#include "app/cli/command.h"
#include "app/cli/reports.h"
#include "core/platform/translation.h"

#include <CLI/CLI.hpp>

namespace snakelab {

/// The options that every command which reads a file takes, and the reading itself.
class Input {
public:
    void addOptions(CLI::App& parser);

    const ReadOptions& options() const { return m_options; }
    /// Returns the number given with `--game`, which counts from 1.
    std::optional<int> game() const { return m_game; }

    /// Visits the chosen game of each file, or all its games. Returns the worst status.
    ExitStatus forEachGame(const std::vector<std::string>& files,
                           const std::function<ExitStatus(const Replay&, const Origin&,
                                                          bool isOneOfSeveral)>& visit) const;
    /// The same for files and folders. Among several files, each game is one of several, and those
    /// without a snake of this name are passed over.
    ExitStatus forEachGameIn(
        const std::vector<std::string>& paths, const std::optional<std::string>& snake,
        const std::function<ExitStatus(const Replay&, const Origin&, bool isOneOfSeveral)>& visit)
        const;
    /// A file that a command is going to write.
    struct Output {
        std::string path;
        /// Whether it will hold the whole game as a `.snake` file.
        bool keepsWholeGame = false;
    };

    /// Visits the chosen game, or the first. It fails first if `output` cannot be written, or if
    /// writing it would destroy what `file` holds.
    ExitStatus withGame(const std::string& file,
                        const std::function<ExitStatus(const Replay&)>& visit,
                        const std::optional<Output>& output = {}) const;
    /// The two halves of that.
    Result<Games> load(const std::string& file) const;
    ExitStatus withGameOf(const std::string& file, const Games& games,
                          const std::function<ExitStatus(const Replay&)>& visit,
                          const std::optional<Output>& output) const;

    /// Checks that the file has the game that `--game` names. Returns the problem if it does not.
    std::optional<Problem> validateGameNumber(const Games& games) const;

private:
    ReadOptions m_options;
    std::optional<int> m_game;
};

/// Returns whether the paths name one file, and not several or a folder.
bool isOneFile(const std::vector<std::string>& paths);

/// "games.jsonl", or "games.jsonl, game 2".
std::string labelOf(const Origin& origin, bool isOneOfSeveral);

/// The turn that was asked for, or else the last.
Result<Turn> chooseTurn(const Line& line, std::optional<Turn> wanted);
/// The same, but it fails if the game is over on that turn.
Result<Turn> chooseTurnToPlayOn(const Replay& replay, std::optional<Turn> wanted);

inline CLI::Range countRange()
{
    return {0, 1'000'000'000, ""};
}

/// Adds an option whose value is looked up with `find`. A name that is not found gets an error that
/// lists the `choices`.
template <typename Target, typename Find>
CLI::Option* addChoice(CLI::App& parser, const std::string& flag, Target& target, Find find,
                       const std::string& choices, const std::string& help)
{
    const auto take = [&target, find, choices, flag](const std::string& name) {
        const auto value = find(name);
        if (!value) {
            throw CLI::ValidationError(
                flag, translated(snakelab::Text::tr("“%1” is not one of %2").arg(name).arg(choices))
                          .toStdString());
        }
        if constexpr (std::is_pointer_v<Target>) {
            target = value;
        } else {
            target = *value;
        }
    };
    return parser.add_option_function<std::string>(flag, take, help + ": " + choices)
        ->type_name("NAME");
}

/// Adds an option that takes one of an enumeration's names.
template <typename Target, typename Enum, std::size_t Count>
CLI::Option* addChoice(CLI::App& parser, const std::string& flag, Target& target,
                       const Names<Enum, Count>& names, const std::string& help)
{
    return addChoice(
        parser, flag, target, [&names](const std::string& name) { return names.find(name); },
        names.listed(), help);
}

} // namespace snakelab
