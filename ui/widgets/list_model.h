#pragma once

#include <QAbstractListModel>

#include <functional>

namespace snakelab {

/// A list that holds nothing itself: it asks for each row when a view draws it, so its length is
/// free.
class ListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Reader = std::function<QVariant(int row, int role)>;

    ListModel(QObject* parent, Reader read) : QAbstractListModel(parent), m_read(std::move(read)) {}

    /// Says that any row may have changed. Views keep their place while the count stays.
    void update(int count)
    {
        if (count != m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        } else if (count > 0) {
            emit dataChanged(index(0), index(count - 1));
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_count;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return index.isValid() ? m_read(index.row(), role) : QVariant();
    }

private:
    Reader m_read;
    int m_count = 0;
};

} // namespace snakelab
