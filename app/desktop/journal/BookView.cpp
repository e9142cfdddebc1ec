#include "app/desktop/journal/BookView.h"

#include "app/desktop/journal/PaintedList.h"
#include "gamecore/store/matches/HighScores.h"

#include <QPainter>

namespace gridfire {
namespace {

constexpr QSize usualBookSize{980, 470};
constexpr int ribbonWidth = 204;
constexpr int maxRibbonHeight = 44;
constexpr int maxTileSide = 112;
/// A list wraps its row before an item that would end on its very edge.
constexpr int listSlack = 2;

/// Returns the side of the largest squares of which so many fit.
int tileSideFor(int count, QSize room) {
    int best = 1;
    for (int columns = 1; columns <= count; ++columns) {
        best = std::max(best, std::min(room.width() / columns, room.height() / ((count + columns - 1) / columns)));
    }
    return best;
}

template <typename Element>
const Element* elementAt(const std::vector<Element>& all, int row) {
    return row >= 0 && row < std::ssize(all) ? &all[row] : nullptr;
}

} // namespace

BookView::BookView(const Game& game)
    : m_game(game), m_ribbons(new PaintedList(
                        "sections",
                        [this](QPainter& painter, const QRect& area, int row, BookPainter::Emphasis emphasis) {
                            BookPainter{painter, m_game, zoom()}.paintRibbon(area, m_sections[row], emphasis);
                        },
                        *this)),
      m_leaves(new PaintedList(
          "leaves",
          [this](QPainter& painter, const QRect& area, int row, BookPainter::Emphasis emphasis) {
              const BookPainter book{painter, m_game, zoom()};
              const JournalLeaf& shown = section()->leaves[row];
              shown.kind == JournalLeaf::Kind::Score ? book.paintScoreRow(area, shown, row + 1, emphasis)
                                                     : book.paintTile(area, shown, emphasis);
          },
          *this)) {
    setMinimumSize(usualBookSize * 0.8);
    m_ribbons->setAccessibleName(tr("Sections"));
    connect(m_ribbons, &QListWidget::currentRowChanged, this, &BookView::openSection);
    connect(m_ribbons, &QListWidget::activated, m_leaves, qOverload<>(&QWidget::setFocus));
    connect(m_leaves, &QListWidget::currentRowChanged, this, [this] {
        setAccessibleDescription(leaf() != nullptr ? leaf()->description() : QString());
        update(pageRect(Qt::RightEdge));
    });
}

QWidget* BookView::ribbons() const {
    return m_ribbons;
}

void BookView::showSections(std::vector<JournalSection> sections) {
    m_sections = std::move(sections);
    QStringList texts;
    for (const JournalSection& each : m_sections) {
        texts.push_back(each.label + ' ' + each.count);
    }
    m_ribbons->showTexts(texts);
    const auto hasNews = [](const JournalSection& each) {
        return std::ranges::any_of(each.leaves, &JournalLeaf::isNew);
    };
    m_ribbons->setCurrentRow(
        static_cast<int>((std::ranges::find_if(m_sections, hasNews) - m_sections.begin()) % std::ssize(m_sections)));
}

const JournalSection* BookView::section() const {
    return elementAt(m_sections, m_ribbons->currentRow());
}

const JournalLeaf* BookView::leaf() const {
    return section() != nullptr ? elementAt(section()->leaves, m_leaves->currentRow()) : nullptr;
}

void BookView::openSection() {
    QStringList texts;
    if (const JournalSection* open = section()) {
        std::ranges::transform(open->leaves, std::back_inserter(texts), &JournalLeaf::title);
        m_leaves->setAccessibleName(open->label);
    }
    m_leaves->showTexts(texts);
    if (const JournalSection* open = section(); open != nullptr && !open->leaves.empty()) {
        const auto interestOf = [](const JournalLeaf& each) { return std::pair(each.isNew, each.isKnown); };
        m_leaves->setCurrentRow(
            static_cast<int>(std::ranges::max_element(open->leaves, {}, interestOf) - open->leaves.begin()));
    }
    m_leaves->setVisible(!texts.isEmpty());
    arrange();
    update();
}

qreal BookView::zoom() const {
    return std::clamp(std::min(width() / qreal{usualBookSize.width()}, height() / qreal{usualBookSize.height()}), 0.85,
                      4.0);
}

QRect BookView::coverRect() const {
    return rect().adjusted(qRound(ribbonWidth * zoom()), 0, 0, 0);
}

QRect BookView::pagesRect() const {
    return coverRect().marginsRemoved(QMargins(14, 12, 14, 18) * zoom());
}

QRect BookView::pageRect(Qt::Edge side) const {
    QRect page = pagesRect();
    side == Qt::LeftEdge ? page.setRight(page.center().x()) : page.setLeft(page.center().x());
    return page.marginsRemoved((side == Qt::LeftEdge ? QMargins(14, 8, 22, 10) : QMargins(26, 12, 18, 12)) * zoom());
}

QRect BookView::headingRect() const {
    const QRect page = pageRect(Qt::LeftEdge);
    return {page.topLeft(), QSize(page.width(), qRound(32 * zoom()))};
}

void BookView::arrange() {
    const QRect pages = pagesRect();
    m_ribbons->setGeometry(0, pages.top(), coverRect().left() + listSlack, pages.height());
    m_ribbons->setGridSize({coverRect().left(), std::min(qRound(maxRibbonHeight * zoom()),
                                                         pages.height() / std::max(m_ribbons->count(), 1))});

    QRect room = pageRect(Qt::LeftEdge);
    room.setTop(headingRect().bottom() + qRound(8 * zoom()));
    const int side = std::min(tileSideFor(m_leaves->count(), room.size()), qRound(maxTileSide * zoom()));
    const bool hasRows = leaf() != nullptr && leaf()->kind == JournalLeaf::Kind::Score;
    const QSize item = hasRows ? QSize(room.width(), room.height() / highScoresPerTable) : QSize(side, side);
    const int spare = room.width() % std::max(item.width(), 1);
    m_leaves->setGeometry(room.adjusted(spare / 2, 0, listSlack - (spare / 2), 0));
    m_leaves->setGridSize(item);
}

void BookView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const BookPainter book{painter, m_game, zoom()};
    book.paintCover(coverRect(), pagesRect());
    if (section() == nullptr) {
        return;
    }
    book.paintHeading(headingRect(), *section());
    if (leaf() != nullptr) {
        book.paintLeaf(pageRect(Qt::RightEdge), *leaf());
    } else {
        book.paintRemark(pageRect(Qt::LeftEdge), section()->emptyText);
    }
}

} // namespace gridfire
