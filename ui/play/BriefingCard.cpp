#include "ui/play/BriefingCard.h"

#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QScrollArea>

namespace gridfire {
namespace {

constexpr int maxDescriptionLetters = 260;

/// Adds nothing for an empty text.
void addBriefingLine(QBoxLayout& column, const char* name, const QString& text, const char* role) {
    if (!text.isEmpty()) {
        QLabel* label = makeWrappedLabel(text, role);
        label->setObjectName(name);
        label->setAlignment(Qt::AlignHCenter);
        column.addWidget(label);
    }
}

void addGoalLines(QBoxLayout& column, const Briefing& briefing, const char* role, const QString& betweenLimits) {
    addBriefingLine(column, "goal", translate(briefing.goal), role);
    addBriefingLine(column, "limits", translateAll(briefing.limits).join(betweenLimits), nullptr);
}

void addDescriptionLine(QBoxLayout& column, const Briefing& briefing) {
    addBriefingLine(column, "description", shortened(translate(briefing.description), maxDescriptionLetters), "dim");
}

void addStarLines(QBoxLayout& box, const Briefing& briefing) {
    for (const Phrase& need : briefing.stars) {
        QLabel* star = makeLabel();
        star->setPixmap(icon("star").pixmap(18));
        box.addLayout(makeRow({star, {makeLabel(translate(need)), 1}}, {.spacing = 5}));
    }
}

/// Returns the part of the view that is filled by what is larger than a cell, as a boss is.
QRect placeOfGiants(const Scene& scene, const PlayView& view) {
    QRectF place;
    for (const Entity& entity : scene.entities) {
        if (entity.styling && entity.styling->percent > 100) {
            const QPointF cells = inCells(entity.position);
            const qreal reach = view.cellSideAt(cells) * entity.styling->percent / 200;
            place |= QRectF(view.placeOnScreen(cells), QSizeF(0, 0)).marginsAdded(QMarginsF() + reach);
        }
    }
    return place.toRect();
}

/// Asks for all the height of what it holds.
class SnugScrollArea final : public QScrollArea {
public:
    QSize sizeHint() const override { return widget()->size(); }
};

} // namespace

BriefingCard::BriefingCard(const Briefing& briefing, QWidget* board) : QFrame(board) {
    setObjectName("briefing");
    setProperty("role", "briefing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QVBoxLayout* column = makeColumn({}, {this, QMargins(18, 8, 18, 10), 3});
    if (briefing.isOfMission()) {
        addBriefingLine(*column, "level", shortened(translate(briefing.title)), "heading");
        addDescriptionLine(*column, briefing);
    }
    addGoalLines(*column, briefing, "goal", "  ·  ");
    QHBoxLayout* stars = makeRow({stretch(1)}, {.spacing = 20});
    addStarLines(*stars, briefing);
    stars->addStretch(1);
    column->addLayout(stars);
}

void BriefingCard::keepClearOfPlayers(const Feed& feed, const PlayView& view) {
    std::optional<qreal> first;
    QRect sight = placeOfGiants(feed.scene(), view);
    for (const SeatState& seat : feed.scene().seats) {
        if (!feed.controlsOf(seat.seat)) {
            continue;
        }
        const QPointF place = view.placeOnScreen(inCells(seat.position));
        first = first.value_or(place.y());
        if ((2 * place.y() < view.height()) != (2 * *first < view.height())) {
            sight |= (QRectF(place, QSizeF(0, 0)) + (QMarginsF() + view.cellSideAt(inCells(seat.position)))).toRect();
        }
    }
    keepClearOf(first.value_or(0), sight);
}

void BriefingCard::keepClearOf(qreal y, const QRect& sight) {
    constexpr int edge = 10;
    constexpr int maxWidth = 640;
    const QSize board = parentWidget()->size();
    const auto placeAt = [&](int left, int across) {
        const int down = heightForWidth(across);
        return QRect(left, 2 * y < board.height() ? board.height() - down - edge : edge, across, down);
    };
    const int widest = std::min(board.width() - (2 * edge), maxWidth);
    QRect place = placeAt((board.width() - widest) / 2, widest);
    if (place.intersects(sight)) {
        const int roomLeft = sight.left();
        const int roomRight = board.width() - sight.right();
        const int across = std::min(std::max({roomLeft - edge, roomRight - edge, minimumSizeHint().width()}), widest);
        place = placeAt(roomLeft > roomRight ? edge : board.width() - across - edge, across);
    }
    setGeometry(place);
}

QWidget* makeNarrowBriefing(const Briefing& briefing, int width) {
    auto* words = new QWidget;
    QVBoxLayout* column = makeColumn({}, {words, QMargins(0, 0, 0, 2), 4});
    addGoalLines(*column, briefing, briefing.isOfMission() ? "goal" : "story", "\n");
    addStarLines(*column, briefing);
    addDescriptionLine(*column, briefing);
    words->ensurePolished();
    words->setFixedSize(width, words->heightForWidth(width));
    auto* area = new SnugScrollArea;
    area->setProperty("role", "bare");
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setAlignment(Qt::AlignHCenter);
    area->setWidget(words);
    area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    words->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

} // namespace gridfire
