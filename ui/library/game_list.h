#pragma once

#include "ui/library/library_model.h"
#include "ui/settings/preferences.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QTimer>

namespace snakelab {

/// Some of the library's games. Thumbnails are drawn in the background, for the rows in view only.
class GameList : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{52, 52};

    GameList(QObject* parent, LibraryModel& library, Preferences& preferences);

    /// With `areRanked`, each shows its place and who scored.
    void setEntries(std::vector<LibraryEntry> entries, bool areRanked);
    /// Returns null for an index that is not valid.
    const LibraryEntry* entryAt(const QModelIndex& index) const;
    QModelIndex indexOf(const QString& path) const;

    /// Returns whether every one of `words` is in the title, mode, players, result or date.
    static bool matches(const LibraryEntry& entry, const QStringList& words);
    static QString describe(const ScoreTable& table);
    /// Returns what a game is ranked by: its score, its turns on a level, or the rounds of its
    /// match.
    static QString figureOf(const GameSummary& game);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    static QString titleOf(const LibraryEntry& entry);
    static QString resultOf(const LibraryEntry& entry);
    QIcon thumbnailOf(const LibraryEntry& entry) const;
    void drawNextThumbnail();

    LibraryModel& m_library;
    Preferences& m_preferences;
    std::vector<LibraryEntry> m_entries;
    bool m_areRanked = false;
    QCache<QString, QIcon> m_thumbnails{400};
    /// The cache keys and paths of the thumbnails that are wanted. The most recent comes last.
    mutable QList<std::pair<QString, QString>> m_wanted;
    mutable QTimer m_startDrawing;
    Job m_drawing;
};

} // namespace snakelab
