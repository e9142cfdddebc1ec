#include "editor/history/ReviewList.h"

#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QCache>
#include <QPainterPath>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridfire {
namespace {

constexpr QSize rowPictureSize{72, 58};
constexpr QSize reviewRowSize{230, 72};
constexpr int headingRowHeight = 28;

void drawBadge(QPainter& painter, const QRect& line, const Badge& badge) {
    constexpr int padding = 7;
    const QFont font = fontOf(11);
    QRect pill = line;
    pill.setWidth(std::min(line.width(), QFontMetrics(font).horizontalAdvance(badge.text) + (2 * padding) + 2));
    const bool isQuiet = badge.colour == colour::dim;
    drawBox(painter, pill, pill.height() / 2.0, isQuiet ? colour::line : badge.colour);
    drawLine(painter, pill.adjusted(padding, 0, -padding, 0), badge.text, font, isQuiet ? colour::text : colour::shadow,
             Qt::AlignHCenter);
}

void drawRowTexts(QPainter& painter, const QRect& area, const ReviewRow& row) {
    constexpr int lineHeight = 19;
    const int lines = 1 + (row.badge.text.isEmpty() ? 0 : 1) + (row.detail.isEmpty() ? 0 : 1);
    QRect line(area.left(), area.center().y() + 1 - (lines * lineHeight / 2), area.width(), lineHeight);
    drawLine(painter, line, shortened(row.title), fontOf(14), colour::text);
    if (!row.badge.text.isEmpty()) {
        line.translate(0, lineHeight);
        drawBadge(painter, line.adjusted(0, 1, 0, -1), row.badge);
    }
    drawLine(painter, line.translated(0, lineHeight), shortened(row.detail, 200), fontOf(12, QFont::Normal),
             colour::dim);
}

class ReviewDelegate final : public QStyledItemDelegate {
public:
    ReviewDelegate(const std::vector<ReviewRow>& rows, QListView* list)
        : QStyledItemDelegate(list), m_rows(rows), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const bool isHeading = m_rows[index.row()].kind == ReviewRow::Kind::Heading;
        return {reviewRowSize.width(), isHeading ? headingRowHeight : reviewRowSize.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ReviewRow& row = m_rows[index.row()];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (row.kind == ReviewRow::Kind::Heading) {
            drawLine(*painter, option.rect.adjusted(6, 4, 0, 0), row.title, fontOf(14), colour::accent);
        } else {
            const QRect card = option.rect.adjusted(2, 2, -4, -2);
            drawCard(*painter, card, row, option.state);
            const QRect picture(card.topLeft() + QPoint(5, 5), rowPictureSize);
            drawPicture(*painter, picture, row, index.data(Qt::DecorationRole).value<QPixmap>());
            drawRowTexts(*painter, card.adjusted(rowPictureSize.width() + 14, 0, -6, 0), row);
        }
        painter->restore();
    }

private:
    void drawCard(QPainter& painter, const QRect& card, const ReviewRow& row, QStyle::State state) const {
        const bool isSelected = state.testFlag(QStyle::State_Selected);
        const QColor fill = isSelected || state.testFlag(QStyle::State_MouseOver) ? colour::raised : colour::panel;
        drawBox(painter, card, 12, row.kind == ReviewRow::Kind::Group ? mixed(fill, colour::coal, 0.5F) : fill,
                isSelected ? QPen(m_list.hasFocus() ? colour::accent : colour::dim, 2.5) : QPen(Qt::NoPen));
    }

    static void drawPicture(QPainter& painter, const QRect& area, const ReviewRow& row, const QPixmap& picture) {
        if (picture.isNull()) {
            icon(row.iconName.isEmpty() ? "broken" : row.iconName).paint(&painter, area.adjusted(10, 10, -10, -10));
            return;
        }
        QPainterPath rounded;
        rounded.addRoundedRect(area, 8, 8);
        painter.save();
        painter.setClipPath(rounded, Qt::IntersectClip);
        painter.drawPixmap(area, picture);
        painter.restore();
        if (row.hasWarning || !row.iconName.isEmpty()) {
            const QRect corner(area.right() - 21, area.bottom() - 21, 24, 24);
            drawBox(painter, corner, 8, colour::shadow);
            icon(row.hasWarning ? "warning" : row.iconName).paint(&painter, corner.adjusted(3, 3, -3, -3));
        }
    }

    const std::vector<ReviewRow>& m_rows;
    const QListView& m_list;
};

} // namespace

class ReviewList::Model final : public QAbstractListModel {
public:
    Model(const Catalog& catalog, QWidget* view) : QAbstractListModel(view), m_catalog(catalog), m_view(*view) {}

    const std::vector<ReviewRow>& rows() const { return m_rows; }

    void setRows(std::vector<ReviewRow> rows) {
        beginResetModel();
        m_rows = std::move(rows);
        m_pictures.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isHeading = index.isValid() && m_rows[index.row()].kind == ReviewRow::Kind::Heading;
        return isHeading ? Qt::NoItemFlags : QAbstractListModel::flags(index);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const ReviewRow& row = m_rows[index.row()];
        if (role == Qt::DecorationRole) {
            return pictureAt(index.row());
        }
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        QStringList lines{shortened(row.title), row.badge.text, shortened(row.detail, 200)};
        lines.removeAll(QString());
        return role == Qt::DisplayRole ? lines.join('\n') : plainToolTip(lines.join('\n'));
    }

private:
    QPixmap pictureAt(int row) const {
        if (!m_pictures.contains(row)) {
            QPixmap picture;
            if (const auto& pictured = m_rows[row].pictured) {
                if (const Result<Level> level = pictured()) {
                    picture = thumbnailOf(*level, m_catalog.gameOf(*level), rowPictureSize, m_view.devicePixelRatio());
                }
            }
            m_pictures.insert(row, new QPixmap(picture));
        }
        return *m_pictures[row];
    }

    const Catalog& m_catalog;
    const QWidget& m_view;
    std::vector<ReviewRow> m_rows;
    mutable QCache<int, QPixmap> m_pictures{200};
};

ReviewList::ReviewList(const Catalog& catalog, Qt::Orientation orientation, std::function<void(int)> onChosen)
    : m_model(new Model(catalog, this)), m_onChosen(std::move(onChosen)) {
    setProperty("role", "bare");
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setItemDelegate(new ReviewDelegate(m_model->rows(), this));
    setModel(m_model);
    if (orientation == Qt::Horizontal) {
        constexpr int scrollBarRoom = 12;
        setFlow(LeftToRight);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setGridSize(reviewRowSize);
        setFixedHeight(reviewRowSize.height() + scrollBarRoom);
    } else {
        constexpr int width = 300;
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedWidth(width);
    }
}

void ReviewList::setRows(std::vector<ReviewRow> rows, int current) {
    const QScopedValueRollback filling(m_isFilling, true);
    const int scrolled = verticalScrollBar()->value();
    m_model->setRows(std::move(rows));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentIndex(m_model->index(current));
}

void ReviewList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid() && !m_isFilling) {
        m_onChosen(current.row());
    }
}

void ReviewList::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    scrollTo(currentIndex());
}

} // namespace gridfire
