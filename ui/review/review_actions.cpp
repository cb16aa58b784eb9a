#include "ui/review/review_actions.h"

#include "core/match/match.h"
#include "core/platform/translation.h"
#include "core/replay/recorded_moves.h"
#include "core/review/post_mortem.h"
#include "ui/review/playout_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace snakelab {

ReviewActions::ReviewActions(QWidget* window, ActiveSession& session, PlaybackController& playback,
                             Workspaces& workspaces, Reviewer& reviewer, ReviewLayer& layer,
                             Preferences& preferences, Notices& notices)
    : QObject(window), m_session(session), m_playback(playback), m_workspaces(workspaces),
      m_reviewer(reviewer), m_layer(layer), m_notices(notices)
{
    whereLost = makeAction(window, "analyse", tr("&Where Was It Lost?"), {Qt::Key_F6},
                           [this] { findWhereLost(); });
    previous = makeAction(
        window, "previousMistake", tr("&Previous Mistake"), {Qt::Key_P}, [this] { step(false); },
        "back");
    next = makeAction(
        window, "nextMistake", tr("&Next Mistake"), {Qt::Key_N}, [this] { step(true); }, "forward");
    showWhy = makeAction(window, "showWhy", tr("Show Wh&y"), {Qt::Key_Y}, [this] { explain(); });
    keep =
        makeAction(window, "keepWhy", tr("&Keep as a Variation"), {}, [&layer] { layer.keep(); });
    keep->setIconText(tr("Keep"));
    playOut = makeAction(window, "playOut", tr("Play It &Out"), {}, [this, window] {
        m_playback.pause();
        present(new PlayoutDialog(window, *m_session));
    });
    tryAgain = makeAction(window, "tryAgain", tr("&Try It Again"), {Qt::Key_T}, [this] {
        if (const Mistake* mistake = mistakeToRetry(); mistake != nullptr && mistake->better) {
            emit secondTryWanted(Mistake(*mistake));
        }
    });
    judging =
        makeAction(window, "judgeGame", {}, {}, [&reviewer] { reviewer.setOn(!reviewer.isOn()); });
    automatic = makeToggle(window, "judgeEveryGame", tr("Judge &Every Game"), {},
                           [&preferences](bool isOn) { preferences.setReviewsGames(isOn); });
    connect(&preferences, &Preferences::changed, this,
            [this, &preferences] { automatic->setChecked(preferences.reviewsGames()); });
    automatic->setChecked(preferences.reviewsGames());

    connect(&reviewer, &Reviewer::changed, this, &ReviewActions::showWhereLost);
    connect(&session, &ActiveSession::playheadMoved, this, [this] {
        m_sought.reset();
        enable();
    });
    connect(&session, &ActiveSession::snakeSelected, this, &ReviewActions::enable);
    connect(&playback, &PlaybackController::changed, this, &ReviewActions::enable);
    connect(&layer, &ViewLayer::changed, this, &ReviewActions::enable);

    enable();
}

void ReviewActions::addTo(QMenu& menu) const
{
    menu.addActions({whereLost, previous, next});
    menu.addSeparator();
    menu.addActions({showWhy, keep, playOut, tryAgain});
    menu.addSeparator();
    menu.addActions({judging, automatic});
}

void ReviewActions::enable()
{
    // A slip of the hand must not take a player out of a game.
    const bool isSafe =
        !m_playback.isPersonPlaying() && m_playback.state() != PlaybackController::State::Remote;
    const auto mistakes = m_reviewer.mistakes();
    previous->setEnabled(isSafe && !mistakes.empty());
    next->setEnabled(isSafe && !mistakes.empty());
    showWhy->setEnabled(isSafe && m_reviewer.verdict() != nullptr &&
                        goesOn(m_session->position(), m_session->replay().rules()));
    playOut->setEnabled(showWhy->isEnabled());
    keep->setEnabled(m_layer.shownMove().has_value());

    tryAgain->setEnabled(isSafe && mistakeToRetry() != nullptr && mistakeToRetry()->better);
    judging->setText(m_reviewer.isOn() ? tr("&Stop Judging This Game") : tr("&Judge This Game"));
    judging->setIconText(m_reviewer.isOn() ? tr("Stop Judging") : tr("Judge"));
}

void ReviewActions::goTo(Turn turn, SnakeId id)
{
    m_playback.pause();
    m_workspaces.setCurrent(Workspace::Review);
    m_session->selectSnake(id);
    m_playback.seek(turn);
    m_reviewer.request(JudgeTurn{m_session->turn(), Depth::Deep});
}

const Mistake* ReviewActions::mistakeToRetry() const
{
    if (m_reviewer.mistake() != nullptr) {
        return m_reviewer.mistake();
    }
    const auto people = m_session->people();
    const bool isOwnGame = people.size() == 1 && m_workspaces.current() == Workspace::Play;
    return m_reviewer.review().decisiveMistakeOf(isOwnGame ? people.front()
                                                           : m_session->selectedSnake());
}

void ReviewActions::findWhereLost()
{
    m_playback.pause();
    const auto deaths = lossesIn(m_session->line());
    if (deaths.empty()) {
        m_notices.note(tr("No snake has lost in this game."));
        return;
    }
    const SnakeId selected = m_session->selectedSnake();
    const SnakeId id =
        std::ranges::count(deaths, selected, &Event::snake) > 0 ? selected : deaths.back().snake;
    m_workspaces.setCurrent(Workspace::Review);
    m_session->selectSnake(id);
    emit panelWanted();
    m_sought = id;
    m_reviewer.request(id);
    showWhereLost();
}

void ReviewActions::showWhereLost()
{
    const auto& deaths = m_reviewer.review().deaths;
    const auto death = m_sought ? deaths.find(*m_sought) : deaths.end();
    if (death == deaths.end()) {
        return;
    }
    m_sought.reset();
    const auto& [turn, mistake] = death->second;
    if (mistake) {
        goTo(*mistake ? (*mistake)->turn : turn, death->first);
    } else {
        m_notices.error(describe(plainTextOf(*whereLost), mistake.problem()));
    }
}

void ReviewActions::step(bool goesForward)
{
    // Two snakes can go wrong on one turn, so the selected snake says which of them is being shown.
    const auto placeOf = [](const Mistake& mistake) {
        return std::pair(mistake.turn, indexOf(mistake.snake));
    };
    const int selected = m_reviewer.mistake() != nullptr ? indexOf(m_session->selectedSnake()) : -1;
    const std::pair here(m_session->turn(), selected);
    const auto mistakes = m_reviewer.mistakes();
    const auto count = std::ssize(mistakes);
    const auto index =
        goesForward ? std::ranges::upper_bound(mistakes, here, {}, placeOf) - mistakes.begin()
                    : std::ranges::lower_bound(mistakes, here, {}, placeOf) - mistakes.begin() - 1;
    const Mistake& mistake = mistakes[(index + count) % count];
    goTo(mistake.turn, mistake.snake);
}

void ReviewActions::explain()
{
    const Mistake* mistake = m_reviewer.mistake();
    const Move played =
        moveMadeFrom(m_session->line(), m_session->position(), m_session->selectedSnake());
    const bool hasMissedWin = mistake != nullptr && mistake->winsIn;
    m_layer.showWhy(played && !hasMissedWin ? *played : m_reviewer.verdict()->best);
}

} // namespace snakelab
