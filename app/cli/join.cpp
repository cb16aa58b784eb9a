#include "app/cli/console.h"
#include "app/cli/game_options.h"
#include "app/cli/input.h"
#include "core/platform/translation.h"
#include "core/platform/waiting.h"
#include "core/rooms/bot_guest.h"

namespace snakelab {

namespace {

struct JoinOptions {
    std::string address;
    std::string code;
    BotKind bot{};
    SearchLimits limits;
    std::string name;
    std::optional<std::uint64_t> seed;
    std::string output;
    bool json = false;
};

ExitStatus playRound(const JoinOptions& options)
{
    makeRoomForOutput(options.output);
    const auto invitation = Invitation::parse(toQString(options.address + ' ' + options.code));
    if (!invitation) {
        return fail(invitation.problem());
    }
    const std::string name =
        options.name.empty() ? std::string(botNames(options.bot)) : options.name;
    bool makesRoom = invitation->code.empty();
    const auto seed = options.seed ? std::optional(Seed{*options.seed}) : std::nullopt;
    RoomClient client(invitation->server,
                      makesRoom ? guest::Message(guest::Create{.name = name, .seed = seed})
                                : guest::Join{invitation->code, name});
    steerWithBot(client, options.bot, options.limits);

    std::optional<Text> failure;
    bool isOver = false;
    QObject::connect(&client, &RoomClient::ended, &client, [&](const Text& why) { failure = why; });
    QObject::connect(&client, &RoomClient::welcomed, &client, [&] {
        if (std::exchange(makesRoom, false)) {
            print(client.welcome()->code + '\n');
        }
        if (!client.round()) {
            client.send(guest::Ready());
        }
    });
    QObject::connect(&client, &RoomClient::lobbyChanged, &client, [&] {
        isOver = client.round() && client.lobby().phase == host::Phase::Lobby;
    });
    const Interruption interruption;
    waitFor([&] { return isOver || failure || interruption.hasCome(); });

    // A round that was cut short is still reported and written.
    const ExitStatus written = client.round()
                                   ? saveAndReport(*client.round(), options.output,
                                                   options.json ? Summary::Json : Summary::Text)
                                   : ExitStatus::Success;
    return isOver ? written : fail(failure.value_or(Problem::cancelled().cause));
}

} // namespace

Command joinCommand(CLI::App& app)
{
    const auto options = std::make_shared<JoinOptions>();
    CLI::App* parser =
        app.add_subcommand("join", Help::tr("Let a built-in bot play one round in a room"));
    parser->add_option("SERVER", options->address, Help::tr("The server"))
        ->type_name("HOST:PORT")
        ->required();
    parser->add_option("CODE", options->code,
                       Help::tr("The room. Without it, a duel room is made and its code printed."));
    addChoice(*parser, "--bot", options->bot, botNames, Help::tr("The bot"))->required();
    addSearchOptions(*parser, options->limits);
    parser->add_option("-n,--name", options->name, Help::tr("The name that the others see"));
    parser->add_option("-r,--seed", options->seed, Help::tr("The seed of the room that is made"))
        ->excludes("CODE");
    addOutputOption(*parser, options->output);
    parser->add_flag("--json", options->json, Help::tr("Print the summary as JSON"));
    return {parser, Needs::Core, [options] { return playRound(*options); }};
}

} // namespace snakelab
