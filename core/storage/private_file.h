#pragma once

#include "core/platform/file_path.h"
#include "core/replay/replay.h"

namespace snakelab {

/// A `.snake` file is passed on to others, so it holds only the public part of each reply. The rest
/// lies in a private file beside it: see the manual's page on formats.

inline constexpr std::string_view privateSuffix = ".private";

/// Returns a reply without what the snake printed, the body of a failed answer, and any path or
/// address in the words about a failure.
Reply publicPartOf(Reply reply);

FilePath privatePathOf(const FilePath& game);

/// Returns the whole private file of a game, or an empty text if it needs none.
std::string privateFileOf(const Replay& replay);
/// Returns the lines that the shown line's turns after `lastWritten` add to that file.
std::string privateLinesAfter(const Replay& replay, Turn lastWritten);

/// Gives the game's replies their private parts. What belongs to another game is passed over.
std::optional<Problem> addPrivateParts(Replay& replay, std::string privateFile);

/// Writes the private file beside `game`, or removes it if `content` is empty.
std::optional<Problem> savePrivateFile(const FilePath& game, std::string_view content);

} // namespace snakelab
