#pragma once

#include "editor/history/Comparison.h"
#include "gamecore/model/Catalog.h"
#include "ui/style/Style.h"

#include <QListView>

namespace gridfire {

/// A word on a coloured pill.
struct Badge {
    QString text;
    QColor colour = colour::dim;
};

struct ReviewRow {
    enum class Kind : std::uint8_t {
        Item,
        /// It stands for the items below it, as a pack does for its levels.
        Group,
        /// It has only a title, and cannot be selected.
        Heading
    };

    Kind kind = Kind::Item;
    QString title;
    Badge badge;
    QString detail;
    /// It is called only once the row is in sight. A row without it shows the icon.
    LevelSource pictured;
    QString iconName;
    bool hasWarning = false;
};

/// A list of levels, packs or versions, each with a picture. The text of a row in its model is the title, the badge and
/// the detail, on a line each.
class ReviewList final : public QListView {
public:
    /// `onChosen` is told the row that has become the current one, unless setRows has made it so.
    ReviewList(const Catalog& catalog, Qt::Orientation orientation, std::function<void(int row)> onChosen);

    /// The list stays scrolled as it is, as far as the current row allows.
    void setRows(std::vector<ReviewRow> rows, int current);
    int currentRow() const { return currentIndex().row(); }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    Model* m_model;
    std::function<void(int)> m_onChosen;
    bool m_isFilling = false;
};

} // namespace gridfire
