#include "ui/review/second_try.h"

#include "core/engine/engine.h"
#include "core/platform/translation.h"
#include "core/replay/recorded_moves.h"
#include "core/replay/wording.h"
#include "core/review/classifier.h"

namespace snakelab {

SecondTry::SecondTry(QObject* parent, ActiveSession& session, PlaybackController& playback,
                     GameLauncher& launcher, Workspaces& workspaces, Notices& notices)
    : QObject(parent), m_session(session), m_playback(playback), m_launcher(launcher),
      m_workspaces(workspaces), m_notices(notices)
{
    connect(&session, &ActiveSession::aboutToSwitch, &m_judging, &Job::cancel);
}

void SecondTry::start(const Mistake& mistake)
{
    Replay practice(m_session->replay().info, m_session->line().upTo(mistake.turn));

    practice.info.statedOutcome.reset();
    for (const SnakeId id : practice.info.players.ids()) {
        practice.info.players[id].seat =
            id == mistake.snake ? SeatSpec(SeatSpec::Person()) : SeatSpec(BotKind::Champion);
    }
    if (!isShown()) {
        m_session->selectSnake(mistake.snake);
        m_playback.seek(mistake.turn);
    }
    play(practice, mistake);
}

void SecondTry::play(const Replay& practice, const Mistake& mistake)
{
    if (!m_launcher.practise(practice, GameSession::Role::SecondTry)) {
        return;
    }
    GameSession* attempt = &*m_session;
    m_workspaces.setCurrent(Workspace::Play);
    attempt->selectSnake(mistake.snake);
    emit started();
    const QString turn = QString::number(mistake.turn);
    tell(mistake.kind == Mistake::Kind::Outplayed
             ? tr("This is turn %1. Try to do better from here.").arg(turn)
             : tr("This is turn %1, where %2 went %3. Find a better move.")
                   .arg(turn, toQString(practice.nameOf(mistake.snake)),
                        translated(describe(mistake.played))),
         practice, mistake);
    connect(attempt, &GameSession::changed, this, [this, practice, mistake](const Change& change) {
        if (change.has(Change::TurnsAppended) && change.firstTurn() == mistake.turn + 1) {
            judgeFirstMove(practice, mistake);
        }
    });
}

void SecondTry::judgeFirstMove(const Replay& practice, const Mistake& mistake)
{
    const Move made = moveMadeFrom(m_session->line(), practice.line().last(), mistake.snake);
    if (!made || validateForEngine(practice, practice.line().last())) {
        return;
    }
    m_judging.start(
        {},
        [line = practice.line(), id = mistake.snake](const Progress&) {
            return (*Engine().judge(line.last(), line.rules()))[id].value();
        },
        [this, practice, mistake, move = *made](const Verdict& verdict) {
            const bool isAcceptable =
                acceptableMoves(practice.line().last(), practice.rules(), mistake.snake, verdict)
                    .contains(move);
            QString text = isAcceptable && !verdict.of(move).loses()
                               ? tr("Going %1 holds (%2).")
                               : tr("Going %1 does not hold (%2).");
            if (verdict.of(move).isGuessed) {
                text = tr("Going %1 is a guess: no move holds here (%2).");
            }
            tell(text.arg(translated(describe(move)), translated(describe(verdict, move))),
                 practice, mistake);
        });
}

void SecondTry::tell(const QString& text, const Replay& practice, const Mistake& mistake)
{
    emit m_notices.posted({.text = text,
                           .offer = tr("Start Over"),
                           .accept = [this, practice, mistake] { play(practice, mistake); },
                           .alternative = tr("Back to the Review"),
                           .chooseAlternative = [this] { backToReview(); },
                           .topic = "secondTry"});
}

bool SecondTry::isShown() const
{
    return m_session->role() == GameSession::Role::SecondTry;
}

void SecondTry::backToReview()
{
    m_session.close(*m_session);
    m_workspaces.setCurrent(Workspace::Review);
}

} // namespace snakelab
