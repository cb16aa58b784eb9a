#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace snakelab {

/// The manual that the program carries inside: its pages on the left, and one of them.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Follows a link of the manual, such as "rules.md#a-turn". Returns whether it leads anywhere.
    bool follow(const QUrl& link);

private:
    void stylePage();

    QListWidget* m_pages;
    QTextBrowser* m_text;
    /// Those of the page that is shown.
    QStringList m_anchors;
};

} // namespace snakelab
