#pragma once

#include "core/arena/saved_run.h"
#include "core/arena/tuning.h"

namespace snakelab {

/// A saved tuning is the file `tuning.json` in a folder. It holds no address and no command.

/// Prepares a folder for a tuning. If it holds another one, that is moved into a subfolder.
Result<RunFolder> claimTuningFolder(const std::string& folder, const Tuning& tuning);
/// Writes the tuning into its plan's folder.
std::optional<Problem> saveTuning(const Tuning& tuning);

bool holdsTuning(const std::string& folder);
/// Its servers come back as unknown seats, which must be filled before it can go on.
Result<Tuning> openTuning(const std::string& folder);
/// Reads the content of that file.
Result<Tuning> tuningIn(std::string bytes);

} // namespace snakelab
