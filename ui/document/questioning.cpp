#include "ui/document/questioning.h"

#include "core/platform/translation.h"

namespace snakelab {

Questioning::Questioning(Document& document, Roster& roster, Notices& notices)
    : m_document(document), m_roster(roster), m_notices(notices)
{
    const auto forget = [this] {
        m_asking.cancel();
        take({});
    };
    connect(&document, &Document::aboutToOpen, this, forget);
    // A comment or a bookmark leaves the positions as they were.
    connect(&document, &Document::aboutToRevise, this, [this, forget](const Replay& next) {
        if ((m_asking.isRunning() || !m_opinions.empty()) && next.line != m_document.line()) {
            forget();
        }
    });
}

std::optional<Respondent> Questioning::respondent() const
{
    if (const Roster::Entry* snake = m_roster.chosen()) {
        return Respondent{snake->url, {}, m_roster.patience()};
    }
    m_notices.note(tr("Add your snake to the roster first."));
    return std::nullopt;
}

void Questioning::ask(SnakeId you, std::optional<Turn> turn)
{
    const auto snake = respondent();
    if (!snake) {
        return;
    }
    m_asking.start(
        tr("Asking %1").arg(m_roster.chosen()->title()),
        [snake, replay = Replay{m_document.replay().info, m_document.line()}, you,
         turn](const Progress& progress) mutable {
            return askAgain(*snake, std::move(replay), you, turn, progress);
        },
        [this, you, turn, url = snake->url](Result<std::vector<SecondOpinion>> opinions) {
            if (!opinions) {
                m_notices.note(translated(opinions.problem().cause));
                return;
            }
            // One turn asked anew keeps the marks of the others, while it is the same question.
            if (turn && you == m_you && url == m_askedUrl) {
                std::ranges::copy_if(m_opinions, std::back_inserter(*opinions),
                                     [&](const SecondOpinion& old) { return old.turn != turn; });
                std::ranges::sort(*opinions, {}, &SecondOpinion::turn);
            }
            m_you = you;
            m_askedUrl = url;
            take(std::move(*opinions));
        });
}

void Questioning::take(std::vector<SecondOpinion> opinions)
{
    m_opinions = std::move(opinions);
    m_differences.clear();
    for (const SecondOpinion& opinion : m_opinions) {
        if (opinion.differs()) {
            m_differences.push_back({opinion.turn, m_you});
        }
    }
    emit opinionsChanged();
}

const SecondOpinion* Questioning::opinionHere() const
{
    const auto found =
        std::ranges::lower_bound(m_opinions, m_document.turn(), {}, &SecondOpinion::turn);
    return found != m_opinions.end() && found->turn == m_document.turn() ? &*found : nullptr;
}

void Questioning::runTests(const QString& folder)
{
    if (const auto snake = respondent()) {
        m_testing.start(
            tr("Asking %1").arg(m_roster.chosen()->title()),
            [snake, folder](const Progress& progress) {
                return runPositionTests(*snake, {folder}, progress);
            },
            [this](Result<std::vector<TestResult>> results) {
                if (!results) {
                    m_notices.note(translated(results.problem().cause));
                }
                m_testResults = results ? std::move(*results) : std::vector<TestResult>();
                emit testsFinished();
            });
    }
}

} // namespace snakelab
