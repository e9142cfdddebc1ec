#include "app/desktop/gallery/CardModel.h"

#include "ui/style/Widgets.h"

namespace gridfire {

void CardModel::setRows(std::vector<Row> rows) {
    if (rows == m_rows) {
        if (!rows.empty()) {
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        }
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    m_rowsById.clear();
    m_rowsById.reserve(rowCount());
    for (int row = 0; row < rowCount(); ++row) {
        m_rowsById.insert(m_rows[row].id, row);
    }
    endResetModel();
}

int CardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant CardModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return m_rows[index.row()].name;
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    constexpr int maxLetters = 300;
    const Card card = cardAt(index.row());
    QStringList lines{shortened(card.title, maxLetters), shortened(card.subtitle, maxLetters), card.count,
                      shortened(card.damage, maxLetters)};
    lines.removeAll(QString());
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
}

} // namespace gridfire
