#include "ui/document/live_game.h"

#include "core/platform/translation.h"

#include <QPointer>

namespace snakelab {

namespace {

/// Under a second, which is the most that a killed program may lose.
constexpr std::chrono::milliseconds recordingDelay{600};

} // namespace

LiveGame::LiveGame(Document& document, const Library& library, Notices& notices, UrlSeats urlSeats)
    : m_document(document), m_library(library), m_notices(notices), m_urlSeats(std::move(urlSeats))
{
    m_recordTimer.setSingleShot(true);
    connect(&m_recordTimer, &QTimer::timeout, this, &LiveGame::record);
    connect(&document, &Document::aboutToOpen, this, &LiveGame::stop);
    // A comment or a new name leaves the game running.
    connect(&document, &Document::aboutToRevise, this, [this](const Replay& next) {
        if (next.branch.id != m_document.replay().branch.id ||
            next.line.last() != m_document.line().last()) {
            stop();
        }
    });
}

LiveGame::~LiveGame()
{
    record();
}

void LiveGame::start(Replay replay)
{
    m_document.whenFree([this, replay = std::move(replay)]() mutable {
        replay.info.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
        const Turn turn = replay.line.lastTurn();
        m_document.open(std::move(replay), {}, turn);
        playOn(seatsFor(m_document.replay().info.players, m_urlSeats));
    });
}

void LiveGame::playOn(Seats seats)
{
    stop();
    m_match = std::make_unique<Match>(m_document.replay(), std::move(seats));
    m_startTurn = m_document.line().lastTurn();
    emit started();
}

void LiveGame::start(const Setup& setup)
{
    if (auto replay = beginGame(setup)) {
        start(std::move(*replay));
    } else {
        m_notices.error(translated(replay.problem().cause));
    }
}

void LiveGame::rematch(bool keepsSeed)
{
    Setup setup =
        rematchOf(m_document.replay(),
                  keepsSeed ? std::optional(m_document.replay().info.seed) : std::nullopt);
    const bool wasElsewhere = m_mirror && m_mirror->you;
    if (wasElsewhere) {
        // The player keeps the snake that was theirs.
        const auto person = std::ranges::find_if(setup.players, &Player::isPerson);
        if (person != setup.players.end()) {
            std::swap(person->seat, setup.players[*m_mirror->you].seat);
        }
    }
    start(setup);
    if (wasElsewhere) {
        m_notices.note(tr("This is a local game: bots stand in for the others."));
    }
}

bool LiveGame::canRewind() const
{
    return !isMirror() && m_document.replay().branch.isRecorded && !people().empty() &&
           m_document.line().rowCount() > 1;
}

void LiveGame::rewind()
{
    start(rewound(m_document.replay()));
}

void LiveGame::mirror(std::optional<SnakeId> you, std::function<void(Steering)> steer)
{
    stop();
    m_mirror = {you, std::move(steer)};
    m_startTurn = m_document.line().firstTurn();
    emit started();
}

void LiveGame::follow(const TurnRecord& turn)
{
    m_document.append(turn);
    emit mirrorChanged();
}

void LiveGame::endMirror()
{
    if (m_mirror) {
        m_mirror->steer = {};
        emit mirrorChanged();
    }
}

LiveGame::Parts LiveGame::setAside()
{
    record();
    return {std::move(m_match), std::move(m_recorder)};
}

void LiveGame::takeUp(Parts parts)
{
    m_match = std::move(parts.match);
    m_recorder = std::move(parts.recorder);
    emit keysChanged();
}

void LiveGame::stop()
{
    if (m_recorder && goesOn()) {
        record();
        emit recorded();
    }
    if (m_match) {
        m_match->finish(m_document.replay());
    }
    m_match.reset();
    m_recorder.reset();
    m_armed.reset();
    m_mirror.reset();
}

bool LiveGame::goesOn() const
{
    return (m_match || (m_mirror && m_mirror->steer)) &&
           snakelab::goesOn(m_document.line().last(), m_document.line().rules());
}

std::vector<SnakeId> LiveGame::people() const
{
    std::vector<SnakeId> ids;
    for (const SnakeId id : m_document.replay().info.players.ids()) {
        if (m_mirror ? m_mirror->you == id : m_match && m_match->keyboard(id) != nullptr) {
            ids.push_back(id);
        }
    }
    return ids;
}

bool LiveGame::hasLivingPerson() const
{
    return goesOn() && std::ranges::any_of(people(), [this](SnakeId id) {
               return m_document.line().last().snakes[id].isAlive();
           });
}

void LiveGame::steer(SnakeId id, Steering steering)
{
    if (const Snake& snake = m_document.line().last().snakes[id]; snake.isAlive()) {
        m_mirror ? m_mirror->steer(steering) : m_match->keyboard(id)->press(steering, snake);
        emit keysChanged();
    }
}

std::vector<Direction> LiveGame::pendingKeys(SnakeId id) const
{
    if (m_mirror) {
        return {};
    }
    const auto& pending = m_match->keyboard(id)->pending();
    return {pending.begin(), pending.end()};
}

bool LiveGame::playTurn()
{
    const Line& line = m_document.line();
    Position position = line.last();
    const auto wake = [self = QPointer<LiveGame>(this)] {
        if (self) {
            emit self->seatAnswered();
        }
    };
    if (!m_match->prepare(m_document.replay(), wake)) {
        return false;
    }
    const bool hadLivingPerson = hasLivingPerson();
    TurnRecord turn = m_match->playTurn(position);
    if (auto faulty =
            m_armed ? withFault(m_armed->first, line.last(), line.rules(), turn, m_armed->second)
                    : std::nullopt) {
        turn = std::move(*faulty);
        m_armed.reset();
    }
    if (!m_recorder && m_document.replay().branch.isRecorded) {
        m_recorder = std::make_unique<Recorder>(m_library.newReplayPath(m_document.replay()));
    }
    m_document.append(turn);
    if (!goesOn()) {
        m_match->finish(m_document.replay());
    }
    if (!goesOn() || hadLivingPerson != hasLivingPerson()) {
        record();
        emit recorded();
    } else if (!m_recordTimer.isActive()) {
        m_recordTimer.start(recordingDelay);
    }
    return true;
}

void LiveGame::record()
{
    m_recordTimer.stop();
    const auto problem = m_recorder ? m_recorder->catchUp(m_document.replay()) : std::nullopt;
    if (problem && !std::exchange(m_hasWarned, true)) {
        // Queued, since a game that is being replaced takes its notices with it.
        const QString text =
            tr("Games are not being recorded (%1). You can play on, and save a game elsewhere with Save As.")
                .arg(describe(m_library.replayFolder(), *problem));
        QMetaObject::invokeMethod(
            this, [this, text] { emit m_notices.posted({Notice::Kind::Warning, text}); },
            Qt::QueuedConnection);
    }
}

} // namespace snakelab
