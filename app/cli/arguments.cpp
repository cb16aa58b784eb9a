#include "app/cli/arguments.h"

#include "core/platform/file_path.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace snakelab {

namespace {

/// Adds a word of one or more short options. Returns whether the next word is a value.
bool addShortOptions(const CLI::App& parser, const std::string& word,
                     std::vector<std::string>& words)
{
    for (std::size_t at = 1; at < word.size(); ++at) {
        const std::string name{'-', word[at]};
        const CLI::Option* option = parser.get_option_no_throw(name);
        const std::string rest = word.substr(at + 1);
        if (option == nullptr) {
            words.push_back(name + rest);
            break;
        }
        if (option->get_items_expected_min() > 0) {
            words.push_back(name);
            if (!rest.empty()) {
                words.push_back(rest.substr(rest.size() > 1 && rest.front() == '=' ? 1 : 0));
            }
            return rest.empty();
        }
        if (rest.starts_with('=')) {
            words.push_back(option->get_name() + rest);
            break;
        }
        words.push_back(name);
    }
    return false;
}

} // namespace

Arguments readArguments(const CLI::App& app, int argc, char** argv)
{
    Arguments arguments{.isOfficial =
                            FilePath(std::string(argv[0])).native().stem() == "battlesnake"};
    std::vector<std::string>& words = arguments.reversed;
    const CLI::App* parser = &app;
    bool isValue = false;
    bool hasOptionsEnded = false;
    for (int index = 1; index < argc; ++index) {
        const std::string word = argv[index];
        if (std::exchange(isValue, false) || hasOptionsEnded) {
            words.push_back(word);
        } else if (word.size() > 1 && word[0] == '-' && word[1] != '-') {
            isValue = addShortOptions(*parser, word, words);
        } else {
            words.push_back(word);
            hasOptionsEnded = word == "--";
            arguments.isOfficial =
                arguments.isOfficial || word == "--official" || word == "--official=true";
            const CLI::Option* option =
                word.starts_with("--") ? parser->get_option_no_throw(word) : nullptr;
            isValue = option != nullptr && option->get_items_expected_min() > 0;
            for (const CLI::App* command : parser->get_subcommands({})) {
                parser = command->get_name() == word ? command : parser;
            }
        }
    }
    std::ranges::reverse(words);
    return arguments;
}

} // namespace snakelab
