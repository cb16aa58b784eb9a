#pragma once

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
    /// The best score in a table, apart from the game in the file `except`.
    std::optional<int> best(const ScoreTable& table, const QString& except) const;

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
