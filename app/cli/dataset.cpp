#include "core/arena/dataset.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/seat_options.h"

namespace snakelab {

namespace {

struct DatasetFlags {
    std::vector<std::string> paths;
    std::string output;
    bool judges = false;
    SearchLimits limits;
    Input input;
};

ExitStatus makeDataset(const DatasetFlags& flags)
{
    makeRoomForOutput(flags.output);
    const std::vector<FilePath> paths(flags.paths.begin(), flags.paths.end());
    const auto summary = writeDataset(paths, flags.output,
                                      {flags.input.options(), flags.input.game(),
                                       flags.judges ? std::optional(flags.limits) : std::nullopt},
                                      ProgressBar().reporter());
    if (!summary) {
        return fail(summary.problem());
    }
    std::ranges::for_each(summary->notes, printNote);
    ExitStatus status = ExitStatus::Success;
    for (const auto& [file, problem] : summary->unreadFiles) {
        status = fail(file.native().string(), problem);
    }
    printLine(describe(*summary));
    return status;
}

} // namespace

Command datasetCommand(CLI::App& app)
{
    const auto flags = std::make_shared<DatasetFlags>();
    CLI::App* parser = app.add_subcommand(
        "dataset",
        Help::tr("Write a line of JSON for each decision in recordings, as training data"));
    parser->add_option("PATH", flags->paths, Help::tr("Recordings, or folders of them"))
        ->required();
    parser
        ->add_option("-o,--output", flags->output,
                     Help::tr("The file to write; a name that ends in .gz or .zst is compressed"))
        ->required();
    parser->add_flag("--judge", flags->judges,
                     Help::tr("Add the engine's verdict on each position"));
    addSearchOptions(*parser, flags->limits);
    flags->input.addOptions(*parser);
    return {parser, Needs::Core, [flags] { return makeDataset(*flags); }};
}

} // namespace snakelab
