#include "ui/library/game_list.h"

#include "core/levels/campaign.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"
#include "core/storage/game_files.h"
#include "ui/render/picture.h"
#include "ui/widgets/detail_delegate.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>

namespace snakelab {

namespace {

QImage drawThumbnail(const QString& path, ThemeName theme, const Progress& progress)
{
    const auto games = loadGames(path, {}, progress);
    if (!games) {
        return {};
    }
    // Shortly before the end there is most to see.
    const Replay& replay = games->all.front();
    const Grid grid = replay.rules().grid;
    return Picture(replay, {std::max(1, 260 / std::max(grid.width, grid.height)), theme}, {})
        .paint(replay.line().positionAt(replay.line().lastTurn() * 4 / 5))
        .scaled(GameList::thumbnailSize * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

GameList::GameList(QObject* parent, LibraryModel& library, Preferences& preferences)
    : QAbstractListModel(parent), m_library(library), m_preferences(preferences)
{
    m_startDrawing.setSingleShot(true);
    connect(&m_startDrawing, &QTimer::timeout, this, &GameList::drawNextThumbnail);
}

void GameList::setEntries(std::vector<LibraryEntry> entries, bool areRanked)
{
    // The same games in the same order need no reset, which would lose the view's place.
    if (!entries.empty() && areRanked == m_areRanked &&
        std::ranges::equal(entries, m_entries, {}, &LibraryEntry::path, &LibraryEntry::path)) {
        m_entries = std::move(entries);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    m_areRanked = areRanked;
    endResetModel();
}

const LibraryEntry* GameList::entryAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_entries[index.row()] : nullptr;
}

QModelIndex GameList::indexOf(const QString& path) const
{
    return index(static_cast<int>(std::ranges::find(m_entries, path, &LibraryEntry::path) -
                                  m_entries.begin()));
}

QString GameList::describe(const ScoreTable& table)
{
    if (!table.levelTitle.isEmpty()) {
        return translated(
            snakelab::titleOf({table.levelName.toStdString(), table.levelTitle.toStdString()}));
    }
    QStringList parts{tr("%1 %2×%3, speed %4")
                          .arg(translated(modeTitle(table.mode.toStdString(),
                                                    static_cast<int>(table.rivals.size()) + 1)),
                               QString::number(table.width), QString::number(table.height),
                               QString::number(table.speedLevel))};
    if (!table.map.isEmpty()) {
        parts << translated(mapTitle(table.map.toStdString()));
    }
    if (table.firstTo > 0) {
        parts << tr("first to %1 against %2")
                     .arg(QString::number(table.firstTo), table.rivals.join(", "));
    }
    if (table.foods > 0) {
        parts << translated(applesText(table.foods));
    }
    if (table.goal > 0) {
        parts << tr("race to %1").arg(table.goal);
    }
    for (const QString& twist : table.twists) {
        const auto known = twistNames.find(twist.toStdString());
        parts << (known ? translated(typeOf(*known).title) : twist);
    }
    if (table.isCustom) {
        parts << tr("changed rules %1").arg(table.variant.left(4));
    }
    return parts.join(", ");
}

QString GameList::figureOf(const GameSummary& game)
{
    if (game.table.isRace) {
        return translated(turnsText(game.turns));
    }
    return game.table.firstTo > 0 ? QString("%1–%2").arg(game.score).arg(game.roundsLost)
                                  : QString::number(game.score);
}

QString GameList::titleOf(const LibraryEntry& entry)
{
    if (!entry.label.title.isEmpty() || !entry.problem.isEmpty()) {
        return entry.label.title.isEmpty() ? QFileInfo(entry.path).fileName() : entry.label.title;
    }
    return entry.summary.players.join(", ");
}

QString GameList::resultOf(const LibraryEntry& entry)
{
    const GameSummary& game = entry.summary;
    if (!entry.problem.isEmpty()) {
        return tr("Cannot be read");
    }
    QString result = game.isFinished || !game.scorer.isEmpty() ? tr("Score %1").arg(game.score)
                                                               : tr("Unfinished");
    if (game.stars() > 0) {
        result = starsText(game.stars());
    } else if (!game.winner.isEmpty()) {
        result = tr("%1 won").arg(game.winner);
    } else if (game.isDraw) {
        result = tr("Draw");
    }
    const QString practice = game.isPractice ? tr("practice") : QString();
    const QString mode = game.isSabotaged ? tr("broken") : practice;
    return (game.table.levelTitle.isEmpty()
                ? translated(modeTitle(game.table.mode.toStdString(),
                                       static_cast<int>(game.players.size())))
                : describe(game.table)) +
           "  ·  " + result + (mode.isEmpty() ? mode : "  ·  " + mode);
}

bool GameList::matches(const LibraryEntry& entry, const QStringList& words)
{
    if (words.isEmpty()) {
        return true;
    }
    const QString text =
        QStringList{entry.label.title, entry.summary.players.join(' '), resultOf(entry),
                    entry.summary.table.mode, QFileInfo(entry.path).fileName().left(10)}
            .join(' ');
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

int GameList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant GameList::data(const QModelIndex& index, int role) const
{
    const LibraryEntry* entry = entryAt(index);
    if (entry == nullptr) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return m_areRanked ? tr("%1. %2").arg(index.row() + 1).arg(entry->summary.scorer)
                           : titleOf(*entry);
    case Qt::EditRole: return titleOf(*entry);
    case Qt::DecorationRole: return thumbnailOf(*entry);
    case Qt::ToolTipRole:
        return plainTooltip(
            titleOf(*entry) + '\n' +
            (entry->problem.isEmpty() ? describe(entry->summary.table) : entry->problem));
    case DetailDelegate::AsideRole:
        if (m_areRanked) {
            return figureOf(entry->summary);
        }
        return entry->label.isFavourite ? "★" : "";
    case DetailDelegate::DetailRole:
        return resultOf(*entry) + '\n' +
               (entry->isSample
                    ? tr("Sample game")
                    : QLocale().toString(entry->summary.date.toLocalTime(), QLocale::ShortFormat));
    default: return {};
    }
}

bool GameList::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const LibraryEntry* entry = entryAt(index);
    if (entry == nullptr || role != Qt::EditRole || value == titleOf(*entry)) {
        return false;
    }
    m_library.relabel(QString(entry->path),
                      [&](Label& label) { label.title = value.toString().simplified(); });
    return true;
}

Qt::ItemFlags GameList::flags(const QModelIndex& index) const
{
    const LibraryEntry* entry = entryAt(index);
    return QAbstractListModel::flags(index).setFlag(
        Qt::ItemIsEditable, entry != nullptr && !entry->isSample && !m_areRanked);
}

QIcon GameList::thumbnailOf(const LibraryEntry& entry) const
{
    const QString key = QString("%1 %2 ")
                            .arg(entry.summary.turns)
                            .arg(static_cast<int>(m_preferences.themeName())) +
                        entry.path;
    if (const QIcon* icon = m_thumbnails.object(key)) {
        return *icon;
    }
    // Rows that were only scrolled past are forgotten.
    constexpr int mostWanted = 40;
    m_wanted.removeAll(std::pair(key, entry.path));
    m_wanted.append({key, entry.path});
    m_wanted = m_wanted.last(std::min<qsizetype>(m_wanted.size(), mostWanted));
    m_startDrawing.start();
    return {};
}

void GameList::drawNextThumbnail()
{
    if (m_drawing.isRunning() || m_wanted.isEmpty()) {
        return;
    }
    const auto wanted = m_wanted.takeLast();
    m_drawing.start(
        {},
        [path = wanted.second, theme = m_preferences.themeName()](const Progress& progress) {
            return drawThumbnail(path, theme, progress);
        },
        [this, wanted](const QImage& image) {
            m_thumbnails.insert(wanted.first, new QIcon(QPixmap::fromImage(image)));
            m_wanted.removeAll(wanted);
            if (const QModelIndex row = indexOf(wanted.second); row.isValid()) {
                emit dataChanged(row, row, {Qt::DecorationRole});
            }
            drawNextThumbnail();
        });
}

} // namespace snakelab
