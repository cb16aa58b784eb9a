#pragma once

#include "core/platform/translation.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace snakelab {

/// Shows one of the tables that the core words for window and terminal alike.
class TextTable : public QTreeWidget {
public:
    using Rows = std::vector<std::vector<Text>>;

    TextTable()
    {
        setProperty("role", "table");
        setRootIsDecorated(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    }

    /// The first row holds the headings. The chosen row stays while it exists.
    void setRows(const Rows& rows)
    {
        const int count = std::max(0, static_cast<int>(rows.size()) - 1);
        while (topLevelItemCount() != count) {
            topLevelItemCount() < count ? addTopLevelItem(new QTreeWidgetItem)
                                        : delete topLevelItem(count);
        }
        setHeaderHidden(rows.empty());
        setColumnCount(rows.empty() ? 0 : static_cast<int>(rows.front().size()));
        for (int row = 0; row < std::ssize(rows); ++row) {
            QTreeWidgetItem* item = row == 0 ? headerItem() : topLevelItem(row - 1);
            for (int column = 0; column < columnCount(); ++column) {
                item->setText(column, column < std::ssize(rows[row]) ? translated(rows[row][column])
                                                                     : QString());
            }
        }
    }

    /// Makes it as high as its rows, or as nine of them.
    void fitHeight()
    {
        setFixedHeight(header()->sizeHint().height() + 20 +
                       std::min(topLevelItemCount(), 9) * sizeHintForRow(0));
    }
};

} // namespace snakelab
