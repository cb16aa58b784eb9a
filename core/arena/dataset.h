#pragma once

#include "core/engine/search_limits.h"
#include "core/storage/game_files.h"

namespace snakelab {

struct DatasetOptions {
    ReadOptions reading;
    /// The one game to take from each file, from 1.
    std::optional<int> game;
    /// If it is set, each row gets the engine's verdict.
    std::optional<SearchLimits> judging;
};

struct DatasetSummary {
    std::int64_t rows = 0;
    int games = 0;
    /// The first few notes from reading, such as that a file is cut off.
    std::vector<Text> notes;
    /// The files that were passed over, each with its problem.
    std::vector<std::pair<FilePath, Problem>> unreadFiles;
};

/// Writes a line of JSON for each move that a snake chose in the recordings at these paths, in
/// their order. It holds only a few games at a time. If it fails or is cancelled, or no file can be
/// read, `output` stays as it was.
Result<DatasetSummary> writeDataset(std::span<const FilePath> paths, const FilePath& output,
                                    const DatasetOptions& options, const Progress& progress = {});

/// "Rows: 41200. Games: 100."
Text describe(const DatasetSummary& summary);

} // namespace snakelab
