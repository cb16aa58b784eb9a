#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace snakelab {

/// The program's arguments, in the form and the order in which CLI11 takes them.
struct Arguments {
    std::vector<std::string> reversed;
    /// `--official` is among them, or the program was started under the official one's name.
    bool isOfficial = false;
};

/// The official program also takes `-W=11` for `-W 11`, and `-v=true` for `-v`. A word that is the
/// value of an option stays as it is, whatever it looks like.
Arguments readArguments(const CLI::App& app, int argc, char** argv);

} // namespace snakelab
