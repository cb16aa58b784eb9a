#include "core/storage/level_text.h"

#include "core/replay/text_board.h"

#include <cctype>
#include <sstream>

namespace snakelab {

namespace {

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? ""
               : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string_view afterFirstLine(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    return text.substr(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
}

bool isSetting(std::string_view line)
{
    return !line.starts_with('#') && line.find(':') != std::string_view::npos;
}

/// A row of the board may begin with a wall, so a comment is told from it by being mostly words.
bool isComment(std::string_view line)
{
    const auto isInWord = [](char byte) {
        return std::isalpha(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
    };
    const auto areInWord = [&](char a, char b) { return isInWord(a) && isInWord(b); };
    const auto isNoSymbol = [&](char byte) {
        return isInWord(byte) && byte != 'v' && headLetters.find(byte) == std::string_view::npos;
    };
    return line.starts_with('#') && std::ranges::adjacent_find(line, areInWord) != line.end() &&
           std::ranges::any_of(line, isNoSymbol) &&
           std::ranges::count_if(line, isInWord) >=
               std::ranges::count(line, '#') + std::ranges::count(line, '.');
}

/// Returns whether a setting comes first, apart from a few lines that are blank or begin with `#`.
bool startsWithSetting(std::string_view text)
{
    for (int passed = 0; passed < 20 && !text.empty(); ++passed, text = afterFirstLine(text)) {
        if (const std::string_view line = trimmed(text.substr(0, text.find_first_of("\r\n")));
            !line.empty() && !line.starts_with('#')) {
            return isSetting(line) && levelKeyNames.find(trimmed(line.substr(0, line.find(':'))));
        }
    }
    return false;
}

/// Returns whether a line begins with the name of a setting, with or without its colon.
bool namesSetting(std::string_view line)
{
    return levelKeyNames.find(line.substr(0, line.find_first_of(" \t:="))).has_value();
}

void refuseSettingsInBoard(const LevelText& level)
{
    std::size_t number = level.boardLine;
    for (std::string_view rest = level.board; !rest.empty();
         rest = afterFirstLine(rest), ++number) {
        if (namesSetting(trimmed(rest.substr(0, rest.find_first_of("\r\n"))))) {
            throwReadError(Text::tr("settings belong above the board"), number);
        }
    }
}

void addSetting(LevelText& level, std::string_view line)
{
    const std::size_t colon = line.find(':');
    const auto key = levelKeyNames.find(trimmed(line.substr(0, colon)));
    if (!key) {
        throwReadError(Text::tr("“%1” is no setting of a level; there are %2")
                           .arg(firstCharacters(line.substr(0, colon), 40))
                           .arg(levelKeyNames.listed()),
                       level.boardLine);
    }
    const LevelSetting setting{*key, std::string(trimmed(line.substr(colon + 1))), level.boardLine};
    if (!level.settings.try_emplace(*key, setting).second) {
        throwReadError(Text::tr("“%1” is set twice").arg(levelKeyNames(*key)), level.boardLine);
    }
}

/// Takes the settings off the front of `level.board`, which holds the whole text at first.
void takeSettings(LevelText& level)
{
    for (std::string_view& rest = level.board; !rest.empty(); ++level.boardLine) {
        const std::string_view line = trimmed(rest.substr(0, rest.find_first_of("\r\n")));
        if (isSetting(line)) {
            addSetting(level, line);
        } else if (!line.empty() && !isComment(line) &&
                   !(line.starts_with('#') && startsWithSetting(rest))) {
            if (namesSetting(line) || startsWithSetting(afterFirstLine(rest))) {
                throwReadError(
                    Text::tr(
                        "this line is not a setting such as “goal: 8”, or a comment that begins with #"),
                    level.boardLine);
            }
            break;
        }
        rest = afterFirstLine(rest);
    }
    for (level.board = trimmed(level.board); !level.board.empty();) {
        const std::size_t lastLine = level.board.find_last_of("\r\n") + 1;
        if (!isComment(trimmed(level.board.substr(lastLine)))) {
            break;
        }
        level.board = trimmed(level.board.substr(0, lastLine));
    }
}

} // namespace

std::vector<LevelSetting> LevelSetting::words() const
{
    std::string spaced = text;
    std::ranges::replace(spaced, ',', ' ');
    std::istringstream stream(spaced);
    std::vector<LevelSetting> all;
    for (std::string word; stream >> word;) {
        all.push_back({key, word, line});
    }
    return all;
}

LevelText splitLevel(std::string_view text)
{
    LevelText level{.board = text};
    takeSettings(level);
    if (level.board.empty()) {
        throwReadError(Text::tr("the level has no board"), level.boardLine);
    }
    refuseSettingsInBoard(level);
    return level;
}

bool isLevelFile(std::string_view text)
{
    LevelText level{.board = text.substr(0, 1 << 13)};
    // A fault further down is for `readLevel` to report.
    std::ignore = catchReadErrors([&] {
        takeSettings(level);
        return true;
    });
    return level.settings.contains(LevelKey::Title);
}

} // namespace snakelab
