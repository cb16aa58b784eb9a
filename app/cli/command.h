#pragma once

#include "core/storage/game_files.h"

#include <functional>

namespace CLI {
class App;
}

namespace snakelab {

enum class ExitStatus { Success = 0, CheckFailed = 1, BadInput = 2 };

/// What a command needs of Qt.
enum class Needs { Core, Fonts, Display };

/// A command whose options have been declared. `run` is called once they have been parsed.
struct Command {
    CLI::App* parser;
    Needs needs;
    std::function<ExitStatus()> run;
    /// If set, it is called first, before Qt needs a display, and may fail.
    std::function<ExitStatus()> prepare;
    /// If set, it says whether the options ask for a display after all.
    std::function<bool()> wantsDisplay;
};

Command windowCommand(CLI::App& app);
Command infoCommand(CLI::App& app);
Command verifyCommand(CLI::App& app);
Command showCommand(CLI::App& app);
Command convertCommand(CLI::App& app);
Command gifCommand(CLI::App& app);
Command stepCommand(CLI::App& app);
/// `isOfficial` is read once the arguments have been parsed.
Command playCommand(CLI::App& app, const bool& isOfficial);
Command mapCommand(CLI::App& app);
Command levelsCommand(CLI::App& app);
Command puzzlesCommand(CLI::App& app);
Command analyseCommand(CLI::App& app);
Command judgeCommand(CLI::App& app);
Command askCommand(CLI::App& app);
Command checkCommand(CLI::App& app);
Command arenaCommand(CLI::App& app);
Command compareCommand(CLI::App& app);
Command tuneCommand(CLI::App& app);
Command pullCommand(CLI::App& app);
Command datasetCommand(CLI::App& app);
Command challengeCommand(CLI::App& app);
Command serveCommand(CLI::App& app);
Command hostCommand(CLI::App& app);
Command joinCommand(CLI::App& app);

/// The words of `--help`, in the user's language.
class Help {
    SNAKELAB_TR_CONTEXT(snakelab::Help)

public:
    static std::string tr(const char* source);
};

} // namespace snakelab
