#pragma once

#include "ui/open/opener.h"

#include <QMenu>

class QMimeData;

namespace snakelab {

/// The ways to open a game: dialog, link, recent files, paste and drop; and to read it differently.
class OpenActions : public QObject {
    Q_OBJECT

public:
    OpenActions(QWidget* window, Studio& studio, Opener& opener);

    QAction* open;
    QAction* link;
    QAction* paste;
    QMenu* recent;
    QMenu* recording;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openData(const QMimeData* data);
    void fillRecent();
    void fillRecording(QWidget* window);

    Studio& m_studio;
    Opener& m_opener;
};

} // namespace snakelab
