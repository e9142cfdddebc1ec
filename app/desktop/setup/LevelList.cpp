#include "app/desktop/setup/LevelList.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gridfire {
namespace {

constexpr int levelListWidth = 330;
constexpr int markRole = Qt::UserRole;
constexpr int notesRole = Qt::UserRole + 1;

/// Paints a row of the list. A level's picture is drawn when its row is first seen.
class LevelRowPainter final : public QStyledItemDelegate {
public:
    LevelRowPainter(std::span<const Level> levels, const Catalog& catalog, QObject* parent)
        : QStyledItemDelegate(parent), m_levels(levels), m_catalog(catalog) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {pictureSize.width(), pictureSize.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isLocked = !index.flags().testFlag(Qt::ItemIsEnabled);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawBox(*painter, card, 8, isChosen ? colour::raised : colour::panel,
                isChosen ? QPen(colour::accent, 2) : QPen(Qt::NoPen));
        painter->setOpacity(isLocked ? 0.45 : 1);
        painter->drawPixmap(card.topLeft() + QPoint(4, 4), pictureAt(index.row(), ratioOf(*painter)));

        QRect line(card.left() + pictureSize.width() + 12, card.top() + 4, card.width() - pictureSize.width() - 18, 22);
        constexpr int iconSide = 20;
        drawLine(*painter, line.adjusted(0, 0, -iconSide - 2, 0),
                 QString("%1. %2").arg(QString::number(index.row() + 1), index.data().toString()), fontOf(14),
                 colour::text);
        const auto mark = static_cast<LevelMark>(index.data(markRole).toInt());
        if (isLocked || mark != LevelMark::Unplayed) {
            icon(isLocked ? "lock" : (mark == LevelMark::Won ? "star" : "check"))
                .paint(painter, {line.right() - iconSide, line.top() + 1, iconSide, iconSide});
        }
        const QStringList notes = index.data(notesRole).toStringList();
        line = {line.left(), line.bottom() + 1, line.width(), 15};
        // The game's name gives way where the notes need both lines.
        if (notes.size() < 2) {
            drawLine(*painter, line, translate(m_catalog.gameOf(m_levels[index.row()]).info().title),
                     fontOf(12, QFont::Normal), colour::dim);
            line.translate(0, line.height());
        }
        for (const QString& note : notes.mid(0, 2)) {
            drawLine(*painter, line, note, fontOf(12, QFont::Normal), colour::accent);
            line.translate(0, line.height());
        }
        painter->restore();
    }

private:
    static constexpr QSize pictureSize{72, 54};

    QPixmap pictureAt(int row, qreal ratio) const {
        if (const QPixmap* known = m_pictures.object(row); known != nullptr && known->devicePixelRatio() == ratio) {
            return *known;
        }
        QPixmap picture = thumbnailOf(m_levels[row], m_catalog.gameOf(m_levels[row]), pictureSize, ratio);
        m_pictures.insert(row, new QPixmap(picture));
        return picture;
    }

    std::span<const Level> m_levels;
    const Catalog& m_catalog;
    mutable QCache<int, QPixmap> m_pictures;
};

} // namespace

LevelList::LevelList(std::span<const Level> levels, const Catalog& catalog) {
    setObjectName("playlist");
    setAccessibleName(tr("Levels, in the order of play"));
    setProperty("role", "roomy");
    setFixedWidth(levelListWidth);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    // A click must not take the focus from the page's main button.
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new LevelRowPainter(levels, catalog, this));
    for (const Level& level : levels) {
        addItem(shortened(toQString(level.name)));
    }
}

void LevelList::setMarks(const std::vector<LevelMark>& marks) {
    for (int row = 0; row < count(); ++row) {
        item(row)->setData(markRole, static_cast<int>(marks[row]));
    }
}

void LevelList::setNotes(const std::vector<std::vector<Phrase>>& notes) {
    for (int row = 0; row < count(); ++row) {
        const QStringList lines = translateAll(notes[row]);
        item(row)->setData(notesRole, lines);
        item(row)->setData(Qt::AccessibleDescriptionRole, lines.join('\n'));
        item(row)->setToolTip(lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')));
    }
}

void LevelList::offerChoice(int count) {
    setSelectionMode(SingleSelection);
    for (int row = count; row < this->count(); ++row) {
        item(row)->setFlags(Qt::NoItemFlags);
    }
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        focusNextPrevChild(event->key() == Qt::Key_Right);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
    case Qt::Key_Home:
    case Qt::Key_End:
        QListWidget::keyPressEvent(event);
        event->accept();
        break;
    default:
        event->ignore();
    }
}

} // namespace gridfire
