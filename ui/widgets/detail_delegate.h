#pragma once

#include "ui/settings/preferences.h"

#include <QStyledItemDelegate>

namespace snakelab {

/// Draws an item as an icon, a title, and quieter lines below it. All of it is plain text.
class DetailDelegate final : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role {
        /// The lines below the title.
        DetailRole = Qt::UserRole + 100,
        /// Text at the right end of the title.
        AsideRole,
    };

    /// Installs itself on `view`. With `detailLines` 0 the detail wraps onto the lines that it
    /// needs.
    DetailDelegate(const Preferences& preferences, QAbstractItemView* view, int detailLines = 1);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// A list may be refreshed in the background, so this leaves a title that is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    QRect textRectIn(const QRect& rect) const;

    const Preferences& m_preferences;
    QAbstractItemView* m_view;
    int m_detailLines;
};

/// The ground of a row that is selected or under the pointer.
void paintRowGround(QPainter& painter, const QStyleOptionViewItem& option, const Theme& theme);

} // namespace snakelab
