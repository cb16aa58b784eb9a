#include "ui/workbench/loss_list.h"

#include "core/arena/arena_reports.h"
#include "core/base/tasks.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

namespace snakelab {

namespace {

/// A loss takes the engine about half a second, so the table is renewed after this many.
constexpr std::size_t lossesInBatch = 40;

struct ExaminedLoss {
    Replay replay;
    std::optional<Mistake> mistake;
};

Result<ExaminedLoss> examineLoss(const Replayer& replayer, SnakeId you, const Progress& progress)
{
    auto replay = replayer(progress);
    if (!replay) {
        return replay.problem();
    }
    ReviewCache cache(*replay);
    const auto mistake = findMistake(*replay, you, progress, &cache);
    return mistake ? Result(ExaminedLoss{std::move(*replay), *mistake}) : mistake.problem();
}

} // namespace

Losses lossesInArena(const QString& heading, const ArenaResult& arena, std::size_t seat,
                     std::span<const Loss> games)
{
    return {heading, games, [](int game) { return LossList::tr("Game %1").arg(game); },
            [&arena, seat](int game) {
                return std::pair(replayerOf(arena, game), arena.snakeOf(seat, game));
            }};
}

LossList::LossList()
    : m_heading(named(wrappedLabel({}, "muted"), "lossesHeading")),
      m_table(named(new TextTable, "causes", tr("Causes of the losses"))),
      m_list(named(new QListView, "losses", tr("Lost games"))),
      m_model(new ListModel(this, [this](int row, int role) {
          return role == Qt::DisplayRole ? textOf(m_listed[row]) : QVariant();
      }))
{
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    QBoxLayout* top =
        rowOf({m_heading, pushButton("openPreviousLoss", tr("Previous Loss"), [this] { step(-1); }),
               pushButton("openNextLoss", tr("Next Loss"), [this] { step(1); })});
    top->setStretch(0, 1);
    QBoxLayout* lists = rowOf({m_table, m_list});
    lists->setStretch(0, 4);
    lists->setStretch(1, 5);
    QBoxLayout* column = columnIn(this, 0, 8);
    column->addLayout(top);
    column->addWidget(new JobBar(m_examining));
    column->addLayout(lists, 1);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &LossList::narrowList);
    onRowChosen(m_list, [this](int row) { open(row); });
    setLosses({});
}

void LossList::setLosses(Losses losses)
{
    m_examining.cancel();
    m_losses = std::move(losses);
    m_defeats.clear();
    m_causes.clear();
    m_heading->setText(m_losses.heading.isEmpty() ? tr("The lost games will be listed here.")
                                                  : m_losses.heading);
    for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
        button->setEnabled(!m_losses.games.empty());
    }
    showCauses();
    if (!m_losses.games.empty()) {
        findCauses(0);
    }
}

void LossList::findCauses(std::size_t first)
{
    const std::size_t count = m_losses.games.size();
    const std::size_t end = std::min(count, first + lossesInBatch);
    std::vector<std::tuple<int, Replayer, SnakeId>> games;
    for (const Loss& loss : m_losses.games.subspan(first, end - first)) {
        const auto [replayer, you] = m_losses.find(loss.game);
        games.emplace_back(loss.game, replayer, you);
    }
    const auto examine = [games, first, count](const Progress& overall) {
        const Progress progress = [&](double done) {
            return overall((static_cast<double>(first) + done * static_cast<double>(games.size())) /
                           static_cast<double>(count));
        };
        std::map<int, Defeat> defeats;
        std::mutex mutex;
        forEachInParallel(static_cast<int>(games.size()), progress,
                          [&](int index, const Progress& mayGoOn) {
                              const auto& [game, replayer, you] = games[index];
                              if (const auto found = examineLoss(replayer, you, mayGoOn);
                                  found && found->mistake) {
                                  const std::lock_guard lock(mutex);
                                  defeats[game] = defeatOf(found->replay, *found->mistake);
                              }
                          });
        return defeats;
    };
    m_examining.start(tr("Finding the causes"), examine,
                      [this, end, count](std::map<int, Defeat> defeats) {
                          m_defeats.merge(defeats);
                          showCauses();
                          if (end < count) {
                              findCauses(end);
                          }
                      });
}

void LossList::showCauses()
{
    std::vector<Defeat> defeats;
    for (const auto& [game, defeat] : m_defeats) {
        defeats.push_back(defeat);
    }
    const int chosenRow = m_table->currentIndex().row();
    const std::vector<DefeatCause> before = std::exchange(m_causes, commonCauses(defeats));
    const auto chosen = chosenRow > 0 && chosenRow <= std::ssize(before)
                            ? std::ranges::find(m_causes, before[chosenRow - 1])
                            : m_causes.end();
    TextTable::Rows rows = causesTable(defeats);
    rows.insert(rows.begin() + 1,
                {Text::tr("All losses"), Text::verbatim(std::to_string(m_losses.games.size()))});
    m_table->setCurrentItem(nullptr);
    m_table->setRows(m_losses.games.empty() ? TextTable::Rows() : rows);
    m_table->setCurrentItem(m_table->topLevelItem(
        chosen == m_causes.end() ? 0 : static_cast<int>(chosen - m_causes.begin()) + 1));
    narrowList();
}

void LossList::narrowList()
{
    const int row = m_table->currentIndex().row();
    const std::vector<Loss> before = std::exchange(m_listed, {});
    std::ranges::copy_if(m_losses.games, std::back_inserter(m_listed), [&](const Loss& loss) {
        const auto found = m_defeats.find(loss.game);
        return row < 1 || row > std::ssize(m_causes) ||
               (found != m_defeats.end() && found->second.has(m_causes[row - 1]));
    });
    m_openedRow = m_listed == before ? m_openedRow : -1;
    m_model->update(static_cast<int>(m_listed.size()));
}

QString LossList::textOf(const Loss& loss) const
{
    const auto found = m_defeats.find(loss.game);
    const Text story = found == m_defeats.end() ? describe(loss)
                                                : Text::tr("Turn %1: %2")
                                                      .arg(found->second.mistake.turn)
                                                      .arg(describe(found->second.causes.front()));
    return tr("%1. %2").arg(m_losses.titleOf(loss.game), translated(story));
}

void LossList::step(int rows)
{
    if (const auto count = static_cast<int>(m_listed.size()); count > 0) {
        open(m_openedRow < 0 && rows < 0 ? count - 1 : (m_openedRow + rows + count) % count);
    }
}

void LossList::open(int row)
{
    m_openedRow = row;
    m_list->setCurrentIndex(m_model->index(row));
    const Loss loss = m_listed[row];
    const std::pair<Replayer, SnakeId> game = m_losses.find(loss.game);
    const QString place = tr("Loss %1 of %2.").arg(row + 1).arg(m_listed.size());
    m_opening.start(
        {},
        [game](const Progress& progress) { return examineLoss(game.first, game.second, progress); },
        [this, loss, you = game.second, title = m_losses.titleOf(loss.game),
         place](const Result<ExaminedLoss>& found) {
            if (!found) {
                emit failed(translated(found.problem().cause));
                return;
            }
            const std::optional<Mistake>& mistake = found->mistake;
            emit opened(
                found->replay, title, you, mistake ? mistake->turn : loss.turn - 1,
                place + ' ' +
                    translated(mistake ? describe(found->replay, *mistake) : describe(loss)));
        });
}

} // namespace snakelab
