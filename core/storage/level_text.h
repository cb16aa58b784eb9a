#pragma once

#include "core/base/names.h"
#include "core/json/encoding.h"
#include "core/json/read_error.h"

#include <charconv>
#include <map>

/// Splits the text of a level into its settings and its board. `level_file.h` gives them meaning.
namespace snakelab {

enum class LevelKey {
    Title,
    Hint,
    Goal,
    Par,
    Mode,
    Speed,
    Edges,
    Apples,
    Twists,
    Rivals,
    Seed,
    Lengths,
    Health,
    Pairs,
    Rules
};
inline constexpr Names<LevelKey, 15> levelKeyNames{{"title", "hint", "goal", "par", "mode", "speed",
                                                    "edges", "apples", "twists", "rivals", "seed",
                                                    "lengths", "health", "pairs", "rules"}};

/// The value of one line of settings. What is wrong with it is blamed on that line.
struct LevelSetting {
    LevelKey key;
    std::string text;
    std::size_t line;

    [[noreturn]] void refuse(Text cause) const { throwReadError(std::move(cause), line); }

    std::vector<LevelSetting> words() const;

    template <typename Number>
    Number number(Number min, Number max) const
    {
        Number value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || value < min ||
            value > max) {
            refuse(Text::tr("“%1” must be a whole number from %2 to %3")
                       .arg(levelKeyNames(key))
                       .arg(min)
                       .arg(max));
        }
        return value;
    }

    auto choice(const auto& names) const
    {
        const auto value = names.find(text);
        if (!value) {
            refuse(Text::tr("“%1” must be one of %2").arg(levelKeyNames(key)).arg(names.listed()));
        }
        return *value;
    }
};

struct LevelText {
    std::map<LevelKey, LevelSetting> settings;
    std::string_view board;
    std::size_t boardLine = 1;

    const LevelSetting* find(LevelKey key) const
    {
        return settings.contains(key) ? &settings.at(key) : nullptr;
    }
    std::vector<LevelSetting> wordsOf(LevelKey key) const
    {
        return settings.contains(key) ? settings.at(key).words() : std::vector<LevelSetting>();
    }
    int numberOf(LevelKey key, int min, int max, int usual) const
    {
        return settings.contains(key) ? settings.at(key).number(min, max) : usual;
    }
    std::string textOf(LevelKey key, std::size_t longest) const
    {
        return settings.contains(key) ? firstCharacters(printable(settings.at(key).text), longest)
                                      : "";
    }
};

/// Throws a read error if a line is neither a setting, a comment nor part of the board.
LevelText splitLevel(std::string_view text);
/// Returns whether a text begins with the settings of a level, a title among them.
bool isLevelFile(std::string_view text);

} // namespace snakelab
