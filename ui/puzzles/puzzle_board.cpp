#include "ui/puzzles/puzzle_board.h"

#include "core/platform/translation.h"
#include "core/puzzles/puzzle_finder.h"

namespace snakelab {
namespace {

/// These are in turns a second.
constexpr int moveSpeed = 6;
constexpr int watchingSpeed = 3;

} // namespace

PuzzleBoard::PuzzleBoard(ActiveSession& session, PlaybackController& playback,
                         Workspaces& workspaces, PuzzleChooser& chooser, Notices& notices)
    : m_session(session), m_playback(playback), m_workspaces(workspaces), m_chooser(chooser),
      m_notices(notices)
{
    connect(&workspaces, &Workspaces::otherGameWanted, this, &PuzzleBoard::showGameFor);
    connect(&playback, &PlaybackController::steeredInPuzzle, this, [this](Steering steering) {
        const Direction heading = open().attempt->position().snakes[open().attempt->you()].heading;
        const Direction turned =
            steering == Steering::TurnLeft ? turnedLeft(heading) : turnedRight(heading);
        play(steering < Steering::TurnLeft ? static_cast<Direction>(steering) : turned);
    });
    connect(&playback, &PlaybackController::changed, this, &ViewLayer::changed);
    connect(&session, &ActiveSession::switched, this, [this] {
        m_way = shown() != nullptr ? open().way : m_way;
        m_lacksMistake = false;
        emit changed();
    });
    connect(&chooser, &PuzzleChooser::changed, this, &ViewLayer::changed);
    connect(&chooser, &PuzzleChooser::blunderFound, this, [this] {
        if (waitsForMistake()) {
            start(PuzzleWay::Mistakes);
        }
    });
}

void PuzzleBoard::showGameFor(Workspace workspace)
{
    if (workspace != Workspace::Puzzles && workspace != Workspace::Play) {
        analyse();
        return;
    }
    for (GameSession* session : m_session.all()) {
        if (session->role() ==
            (workspace == Workspace::Play ? GameSession::Role::Play : GameSession::Role::Puzzle)) {
            m_session.show(*session);
            return;
        }
    }
    workspace == Workspace::Play ? emit playWanted() : start(PuzzleWay::Rated);
}

void PuzzleBoard::start(PuzzleWay way)
{
    if (const Puzzle* puzzle = m_chooser.next(
            way, shown() != nullptr && !waitsForMistake() ? open().puzzle.id : std::string())) {
        set(*puzzle, way);
    } else {
        m_way = way;
        m_lacksMistake = true;
        emit changed();
    }
}

void PuzzleBoard::retry(const Mistake& mistake)
{
    m_session->selectSnake(mistake.snake);
    m_playback.seek(mistake.turn);
    set(puzzleFrom(m_session->replay(), mistake), std::nullopt);
}

void PuzzleBoard::set(const Puzzle& puzzle, std::optional<PuzzleWay> way)
{
    auto game = puzzle.game();
    if (!game) {
        m_notices.error(translated(game.problem().cause));
        return;
    }
    // The views read the puzzle as soon as its tab is shown.
    GameSession* earlier = m_session.tabFor(GameSession::Role::Puzzle);
    GameSession& session = m_session.add(*game, way ? tr("Puzzles") : tr("Second try"),
                                         game->line().firstTurn(), GameSession::Role::Puzzle);
    auto& opened = session.part<OpenPuzzle>();
    opened.puzzle = puzzle;
    opened.way = way;
    opened.firstTurn = game->line().lastTurn();
    opened.attempt.emplace(puzzle, std::move(*game));
    m_session.showInPlaceOf(session, earlier);
    m_playback.setSpeed(watchingSpeed);
    m_playback.play();
}

bool PuzzleBoard::awaitsMove() const
{
    return shown() != nullptr && !waitsForMistake() && !open().attempt->isSolved() &&
           open().mistake.isEmpty();
}

void PuzzleBoard::play(Direction move)
{
    if (shown() != nullptr && !open().mistake.isEmpty()) {
        // A key that was meant for the move before must not cut the refutation short.
        m_session->isAtEnd() ? takeBack() : void();
        return;
    }
    if (!awaitsMove() || turnsBack(open().attempt->position(), open().attempt->you(), move)) {
        return;
    }
    OpenPuzzle& puzzle = open();
    Replay game = puzzle.attempt->game();
    const Turn turn = game.line().lastTurn();
    const PuzzleAttempt::Step step = puzzle.attempt->play(move);
    puzzle.hintedMove.reset();
    puzzle.mistake = step.reason;
    for (const TurnRecord& record : step.turns) {
        game.line().append(record);
    }
    m_session->revise(std::move(game), turn);
    m_playback.playAtOnce(step.isRight ? moveSpeed : watchingSpeed);
    if (!step.isRight || puzzle.attempt->isSolved()) {
        settle(step.isRight ? PuzzleResult::Kind::Solved : PuzzleResult::Kind::Missed);
    }
    emit changed();
}

void PuzzleBoard::press(Cell cell)
{
    if (shown() != nullptr && !open().mistake.isEmpty()) {
        takeBack();
    } else if (const Move move = awaitsMove() ? moveTowards(open().attempt->position(),
                                                            open().attempt->you(), cell)
                                              : Move()) {
        play(*move);
    }
}

void PuzzleBoard::settle(PuzzleResult::Kind kind)
{
    OpenPuzzle& puzzle = open();
    if (puzzle.result) {
        return;
    }
    puzzle.result = kind;
    if (puzzle.way) {
        const int before = qRound(m_chooser.progress().glicko().rating);
        puzzle.endedStreak = m_chooser.streak();
        m_chooser.record(puzzle.puzzle, *puzzle.way, kind);
        puzzle.ratingChange = qRound(m_chooser.progress().glicko().rating) - before;
    }
}

void PuzzleBoard::takeBack()
{
    if (shown() != nullptr) {
        OpenPuzzle& puzzle = open();
        puzzle.mistake = {};
        m_session->revise(puzzle.attempt->game(), puzzle.attempt->position().turn);
        emit changed();
    }
}

void PuzzleBoard::hint()
{
    takeBack();
    if (awaitsMove()) {
        OpenPuzzle& puzzle = open();
        if (++puzzle.hints > 1) {
            puzzle.hintedMove = puzzle.attempt->rightMove();
        }
        settle(PuzzleResult::Kind::Hinted);
        emit changed();
    }
}

void PuzzleBoard::analyse()
{
    if (shown() == nullptr) {
        return;
    }
    // The engine gives the answer away.
    if (!waitsForMistake()) {
        settle(PuzzleResult::Kind::Hinted);
    }
    const OpenPuzzle& puzzle = open();
    m_session.open(puzzle.attempt->game(), tr("Puzzle %1").arg(toQString(puzzle.puzzle.id)),
                   puzzle.firstTurn, GameSession::Role::Test);
    m_workspaces.setCurrent(Workspace::Review);
}

void PuzzleBoard::goOn()
{
    if (m_way) {
        start(*m_way == PuzzleWay::Daily ? PuzzleWay::Rated : *m_way);
    } else if (shown() != nullptr) {
        m_session.close(*m_session);
        if (!m_session->isPuzzle()) {
            m_workspaces.setCurrent(Workspace::Review);
        }
    }
}

std::vector<Marking> PuzzleBoard::markings(const Theme& theme) const
{
    if (shown() == nullptr || waitsForMistake()) {
        return {};
    }
    const OpenPuzzle& puzzle = open();
    const Position& position = m_session->position();
    const SnakeId you = puzzle.attempt->you();
    if (!awaitsMove() || position != puzzle.attempt->position()) {
        return {};
    }
    const Cell head = position.snakes[you].body.head();
    Marking dots{Marking::Style::Dot, translucent(theme.text, 0.3)};
    for (const Direction move : safeMoves(position, m_session->line().rules(), you)) {
        dots.cells.push_back(cellAhead(position, you, move));
    }
    std::vector<Marking> all{{Marking::Style::Tint, translucent(theme.accent, 0.45), {head}}, dots};
    if (puzzle.hintedMove) {
        all.push_back({Marking::Style::Arrow, theme.better, {head}, {}, *puzzle.hintedMove});
    }
    return all;
}

QString PuzzleBoard::turnHint() const
{
    if (shown() == nullptr) {
        return {};
    }
    if (!open().mistake.isEmpty()) {
        return translated(open().mistake) + ' ' +
               tr("Press a steering key or click the board to try again.");
    }
    return awaitsMove()
               ? tr("There is no clock. Steer with the arrow keys, or click beside your head.")
               : tr("Enter goes on. “,” and “.” step through the turns.");
}

} // namespace snakelab
