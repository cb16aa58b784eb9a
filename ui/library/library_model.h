#pragma once

#include "core/levels/records.h"
#include "core/storage/library.h"
#include "ui/session/job.h"
#include "ui/session/notices.h"

namespace snakelab {

/// The library as the window last read it, followed by the sample games.
class LibraryModel : public QObject {
    Q_OBJECT

public:
    LibraryModel(const Library& library, Notices& notices);

    const std::vector<LibraryEntry>& entries() const { return m_entries; }
    /// The games that count in a table, best first, apart from the one in the file `except`.
    std::vector<LibraryEntry> scores(const ScoreTable& table, const QString& except = {}) const;
    Records records() const { return recordsOf(m_entries, QDate::currentDate()); }
    /// The latest game that can be continued, apart from the one in the file `except`; or null.
    const LibraryEntry* unfinished(const QString& except) const;

    /// Reads the library again, in the background.
    void refresh();
    void relabel(const QString& path, const std::function<void(Label&)>& change);
    void moveToTrash(const QString& path);

signals:
    void changed();

private:
    void showChange();

    const Library& m_library;
    Notices& m_notices;
    std::vector<LibraryEntry> m_entries;
    Job m_listing;
};

} // namespace snakelab
