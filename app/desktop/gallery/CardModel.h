#pragma once

#include "app/desktop/gallery/Card.h"

#include <QAbstractListModel>

namespace gridfire {

/// The cards of a CardGrid, which asks only for those that are in sight.
class CardModel : public QAbstractListModel {
public:
    struct Row {
        /// The path of what the card stands for. A selection is kept by it.
        QString id;
        QString name;
        /// It changes whenever the picture would.
        QString stamp;

        bool operator==(const Row&) const = default;
    };

    using QAbstractListModel::QAbstractListModel;

    const Row& rowAt(int row) const { return m_rows[row]; }
    /// Returns -1 if there is no such card.
    int rowOf(const QString& id) const { return m_rowsById.value(id, -1); }

    virtual Card cardAt(int row) const = 0;
    virtual Artwork draw(int row, QSize size, qreal pixelRatio) const = 0;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    void setRows(std::vector<Row> rows);

private:
    std::vector<Row> m_rows;
    QHash<QString, int> m_rowsById;
};

} // namespace gridfire
