#include "ui/workbench/shown_reply.h"

#include "core/platform/translation.h"

namespace snakelab {

ShownReply::ShownReply(ActiveSession& session, const Workspaces& workspaces,
                       const BotQueries& queries, const Preferences& preferences)
    : m_session(session), m_workspaces(workspaces), m_preferences(preferences),
      m_hidden(preferences.hiddenLayers())
{

    connect(&session, &ActiveSession::playheadMoved, this, &ShownReply::refresh);
    connect(&session, &ActiveSession::snakeSelected, this, &ShownReply::refresh);
    session.onChange(this, [this] { trailIfDrawing(); }, Change::TurnsAppended);
    connect(&workspaces, &Workspaces::changed, this, &ShownReply::refresh);
    connect(&queries, &BotQueries::answered, this, &ShownReply::choose);
    connect(&queries, &ViewLayer::changed, this, &ShownReply::refresh);
    connect(&preferences, &Preferences::themeChanged, this, &ShownReply::refresh);
    connect(&preferences, &Preferences::changed, this, [this] {
        m_hidden = m_preferences.hiddenLayers();
        refresh();
    });
}

const std::map<QString, Answer>* ShownReply::answers() const
{
    const auto& replies = m_session->part<BotAnswers>().replies;
    const auto found = replies.find({m_session->turn(), m_session->selectedSnake()});
    return found == replies.end() ? nullptr : &found->second;
}

QStringList ShownReply::askedSnakes() const
{
    return answers() == nullptr ? QStringList() : QMap(*answers()).keys();
}

QString ShownReply::source() const
{
    const QStringList asked = askedSnakes();
    if (asked.contains(m_chosen)) {
        return m_chosen;
    }
    // A position without a recorded move has only the answers to show.
    return m_session->isAtEnd() ? asked.value(0) : QString();
}

void ShownReply::choose(const QString& source)
{
    m_chosen = source;
    refresh();
}

const Answer* ShownReply::askedAnswer() const
{
    const QString name = source();
    return name.isEmpty() ? nullptr : &answers()->at(name);
}

void ShownReply::refresh()
{
    const SnakeId id = m_session->selectedSnake();
    const Answer* asked = askedAnswer();
    std::vector<ReplyLayer> layers = layersIn(
        asked != nullptr ? asked->reply : replyTo(m_session->line(), m_session->turn(), id),
        m_session->position(), id);
    m_names.clear();
    for (const ReplyLayer& layer : layers) {
        m_names << toQString(layer.name);
    }
    // A person who plays against the snake must not see its plans.
    const bool isPlayed = m_workspaces.current() == Workspace::Play && m_session->hasLivingPerson();
    m_layers =
        colouredLayers(std::move(layers), m_preferences.theme(), [&](const std::string& name) {
            return !isPlayed && !m_hidden.contains(toQString(name));
        });
    emit changed();
}

/// A layer belongs to the position that was answered, which a live game leaves at once.
void ShownReply::trailIfDrawing()
{
    const SnakeId id = m_session->selectedSnake();
    const Line& line = m_session->line();
    const std::vector<ReplyLayer> layers =
        layersIn(line.reply(line.lastTurn(), id), line.last(), id);
    const bool draws = std::ranges::any_of(layers, [this](const ReplyLayer& layer) {
        return !m_hidden.contains(toQString(layer.name));
    });
    // It stays so for the game, or one reply without layers would make the playhead jump.
    if (draws && !m_session->hasLivingPerson()) {
        m_session->setTrails(true);
    }
}

} // namespace snakelab
