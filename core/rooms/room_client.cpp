#include "core/rooms/room_client.h"

#include <QNetworkProxy>

namespace snakelab {

namespace {

constexpr int mostAttempts = 5;

Text describe(const host::Refused& refused)
{
    using enum host::Reason;
    switch (refused.reason) {
    case UnknownCode: return Text::tr("There is no room with that code. Check it with the host.");
    case RoomFull:
        return Text::tr("The room is full. You can still join to watch, if there is a place.");
    case Version:
        return Text::tr(
            "The host speaks another version of the room protocol. Update the older program.");
    case ServerFull: return Text::tr("The server has no place for another room or connection.");
    case Replaced: return Text::tr("Your seat was taken back from another connection.");
    case Closed: return Text::tr("The host has closed the room.");
    case TooFrequent: return Text::tr("The host dropped this connection for sending too much.");
    case BadSetup:
    case BadMessage:
    case Other: break;
    }
    return Text::tr("The host refused: %1").arg(refused.detail);
}

} // namespace

RoomClient::RoomClient(QUrl server, guest::Message greeting, const RoomLimits& limits)
    : m_server(std::move(server)), m_greeting(std::move(greeting)), m_limits(limits)
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &RoomClient::linkEnded);
    open();
}

RoomClient::~RoomClient()
{
    send(guest::Leave());
    delete m_link;
}

void RoomClient::open()
{
    auto* socket = new QWebSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_link = new RoomLink(socket, m_limits.hostMessageBytes, m_limits, this);
    connect(socket, &QWebSocket::connected, this, [this] { m_link->send(jsonOf(m_greeting)); });
    connect(m_link, &RoomLink::received, this, &RoomClient::receive);
    connect(m_link, &RoomLink::ended, this, &RoomClient::linkEnded);
    m_deadline.start(m_limits.greeting);
    socket->open(m_server);
}

void RoomClient::send(const guest::Message& message)
{
    if (m_isIn) {
        m_link->send(jsonOf(message));
    }
}

void RoomClient::receive(const std::string& text)
{
    const auto message = readHostMessage(text);
    std::optional<Problem> problem;
    if (!message) {
        problem = message.problem();
    } else if (!std::holds_alternative<host::Refused>(*message) &&
               m_isIn == std::holds_alternative<host::Welcome>(*message)) {
        problem = {Text::tr("a message came out of order")};
    } else {
        problem = std::visit([this](const auto& each) { return take(each); }, *message);
    }
    if (problem) {
        end(Text::tr("The host sent something that cannot be used: %1.").arg(problem->cause));
    }
}

std::optional<Problem> RoomClient::take(const host::Welcome& welcome)
{
    const auto* creation = std::get_if<guest::Create>(&m_greeting);
    const std::string name =
        creation != nullptr ? creation->name : std::get<guest::Join>(m_greeting).name;
    if (welcome.seat != seat()) {
        // They were checked against the seat that it had.
        m_lobby = {};
        m_round.reset();
    }
    m_welcome = welcome;
    m_greeting = guest::Join{welcome.code, name, !welcome.seat, welcome.token, true};
    m_isIn = true;
    m_deadline.stop();
    emit welcomed();
    return std::nullopt;
}

std::optional<Problem> RoomClient::take(const host::Lobby& lobby)
{
    if ((seat() && !lobby.players.ids().contains(*seat())) ||
        (lobby.phase != host::Phase::Lobby && !m_round)) {
        return Problem{Text::tr("a message came out of order")};
    }
    m_attempts = 0;
    m_lobby = lobby;
    emit lobbyChanged();
    return std::nullopt;
}

std::optional<Problem> RoomClient::take(const host::Game& game)
{
    auto round = readRound(game);
    if (!round) {
        return round.problem();
    }
    if (seat() && !round->info.players.ids().contains(*seat())) {
        return Problem{Text::tr("it is not one round of a room")};
    }
    const bool isSame = m_round && m_round->info == round->info &&
                        m_round->line() == round->line().upTo(m_round->line().lastTurn());
    if (m_roundsMinute.hasExpired()) {
        m_roundsMinute.setRemainingTime(std::chrono::minutes(1));
        m_recentRounds = 0;
    }
    if (++m_recentRounds > m_limits.roundsPerMinute) {
        return Problem{Text::tr("more than %1 rounds in a minute").arg(m_limits.roundsPerMinute)};
    }
    m_round = std::move(*round);
    isSame ? emit roundGrew() : emit roundBegan();
    return std::nullopt;
}

std::optional<Problem> RoomClient::take(const host::NextTurn& turn)
{
    auto problem =
        m_round ? addTurn(*m_round, turn) : Problem{Text::tr("a message came out of order")};
    if (!problem) {
        emit roundGrew();
    }
    return problem;
}

std::optional<Problem> RoomClient::take(const host::Refused& refused)
{
    const bool hasGone = m_welcome && refused.reason == host::Reason::UnknownCode;
    end(describe(hasGone ? host::Refused{host::Reason::Closed} : refused));
    return std::nullopt;
}

void RoomClient::linkEnded()
{
    const QWebSocket& socket = m_link->socket();
    const bool isRefused = socket.error() == QAbstractSocket::ConnectionRefusedError;
    const Text cause = m_deadline.isActive() ? Text::verbatim(socket.errorString().toStdString())
                                             : Text::tr("it did not answer in time");
    m_isIn = false;
    m_deadline.stop();
    m_link->disconnect(this);
    m_link->deleteLater();
    if (!m_welcome) {
        end(Text::tr("%1 cannot be reached: %2.")
                .arg(Invitation{m_server}.address().toStdString())
                .arg(cause));
    } else if ((isRefused && m_attempts > 0) || m_attempts == mostAttempts) {
        end(Text::tr("The connection to the host is lost."));
    } else {
        QTimer::singleShot(m_limits.countStep * m_attempts++, this, &RoomClient::open);
        emit interrupted();
    }
}

void RoomClient::end(const Text& why)
{
    m_isIn = false;
    m_deadline.stop();
    if (m_link) {
        m_link->disconnect(this);
        m_link->close();
    }
    if (!std::exchange(m_hasEnded, true)) {
        emit ended(why);
    }
}

} // namespace snakelab
