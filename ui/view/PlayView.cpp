#include "ui/view/PlayView.h"

#include "ui/style/Style.h"

#include <QPainterPath>

namespace gridfire {
namespace {

/// A level is shown whole for as long as its cells can be this large.
constexpr qreal leastWholeSide = 22;
constexpr qreal followingSide = 48;
constexpr qreal mostSide = 160;
/// The camera zooms in steps, since each step rasterises all sprites anew.
constexpr qreal zoomStep = 1.25;
constexpr qreal sightCells = 4;
constexpr qreal cameraEasing = 0.12;

} // namespace

PlayView::PlayView(const Theme& theme, QWidget* parent) : SceneView(theme, parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void PlayView::cutTo(const Scene& scene) {
    takeScene(scene);
    m_moment.tick = scene.tick;
    m_effects.clear();
    aimCamera(true);
    present();
}

void PlayView::advance(const Scene* scene) {
    ++m_moment.clock;
    if (scene != nullptr) {
        takeScene(*scene);
        m_moment.tick = scene->tick;
        for (const Event& event : scene->events) {
            m_effects.push_back({event, ++m_lastSerial, m_moment.clock});
        }
    } else {
        ++m_moment.tick;
    }
    aimCamera(false);
}

void PlayView::present() {
    std::vector<Sprite> sprites;
    std::erase_if(m_effects, [&](const Effect& effect) {
        const std::optional<Sprite> sprite = spriteOf(effect, theme(), m_moment);
        if (sprite) {
            sprites.push_back(*sprite);
        }
        return !sprite;
    });
    updateSprites(m_moment, std::move(sprites));
}

QRectF PlayView::cellsOfInterest() const {
    const std::vector<SeatState>& seats = shownScene().seats;
    const bool anyFollowed = std::ranges::any_of(
        seats, [this](const SeatState& seat) { return seat.alive && m_followed.contains(seat.seat); });
    QRectF cells;
    for (const SeatState& seat : seats) {
        if (seat.alive && (!anyFollowed || m_followed.contains(seat.seat))) {
            cells |=
                QRectF(inCells(seat.position), QSizeF(0, 0)).adjusted(-sightCells, -sightCells, sightCells, sightCells);
        }
    }
    return cells;
}

void PlayView::aimCamera(bool atOnce) {
    const Size size = shownScene().terrain.size();
    if (size.area() == 0) {
        return;
    }
    const qreal wholeSide = sideThatFits(QSizeF(size.width + 0.4, size.height + 0.4));
    const QRectF interest = cellsOfInterest();
    if (wholeSide >= leastWholeSide) {
        setCellSide(std::min(wholeSide, mostSide));
    } else if (!interest.isEmpty()) {
        const qreal fitting = sideThatFits(interest.size());
        qreal side = followingSide;
        while (side > fitting && side > 1) {
            side /= zoomStep;
        }
        // Zooms in only with room to spare, or it would flicker between two steps.
        if (atOnce || side < cellScale().side() || fitting > side * 1.1) {
            setCellSide(std::max(side, wholeSide));
        }
        m_camera = atOnce ? interest.center() : m_camera + ((interest.center() - m_camera) * cameraEasing);
    }
    if (const QRectF level = cellScale().rectOf(size); level != sceneRect()) {
        setSceneRect(level);
    }
    const QPointF before = mapToScene(0, 0);
    centerOn(m_camera * cellScale().side());
    // Scrolling carries the pixels along, and captions are to stay where they are.
    if (mapToScene(0, 0) != before && m_captions != Captions()) {
        viewport()->update();
    }
}

void PlayView::setCaptions(Captions captions) {
    if (captions != m_captions) {
        m_captions = std::move(captions);
        viewport()->update();
    }
}

void PlayView::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    aimCamera(true);
    present();
}

void PlayView::drawTag(QPainter& painter, const Tag& tag) const {
    constexpr qreal padding = 9;
    constexpr qreal pointer = 9;
    const QPointF centre = viewportTransform().map(inCells(tag.position) * cellScale().side());
    // Towards the middle of the view, where there is room.
    const qreal down = centre.y() < viewport()->height() / 2.0 ? 1 : -1;
    const QPointF tip = centre + QPointF(0, down * cellScale().side() * 0.55);
    QRectF box = painter.boundingRect(QRectF(), Qt::AlignCenter, tag.text)
                     .adjusted(-padding, -padding / 2, padding, padding / 2);
    box.moveCenter(tip + QPointF(0, down * (pointer + (box.height() / 2))));
    box.moveLeft(std::max(padding / 2, std::min(box.left(), viewport()->width() - box.width() - (padding / 2))));

    painter.setPen(Qt::NoPen);
    painter.setBrush(tag.colour);
    painter.drawPolygon(
        QList<QPointF>{tip, tip + QPointF(-pointer, down * pointer), tip + QPointF(pointer, down * pointer)});
    painter.setPen(QPen(tag.colour, 3));
    painter.setBrush(colour::shadow);
    painter.drawRoundedRect(box, padding, padding);
    painter.setPen(colour::text);
    painter.drawText(box, Qt::AlignCenter, tag.text);
}

void PlayView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (m_captions == Captions()) {
        return;
    }
    painter->save();
    painter->resetTransform();
    painter->setOpacity(1);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(fontOf(13));
    for (const Tag& tag : m_captions.tags) {
        drawTag(*painter, tag);
    }
    if (!m_captions.footnote.isEmpty()) {
        const QRectF box = painter->boundingRect(QRectF(viewport()->rect().adjusted(0, 0, 0, -14)),
                                                 Qt::AlignHCenter | Qt::AlignBottom, m_captions.footnote);
        painter->setPen(Qt::NoPen);
        painter->setBrush(withAlpha(colour::shadow, 230));
        painter->drawRoundedRect(box.adjusted(-12, -6, 12, 6), 9, 9);
        painter->setPen(colour::text);
        painter->drawText(box, Qt::AlignCenter, m_captions.footnote);
    }
    QPainterPath banner;
    banner.addText(0, 0, fontOf(viewport()->height() / 4, QFont::Black), m_captions.banner);
    banner.translate(QRectF(viewport()->rect()).center() - banner.boundingRect().center());
    painter->strokePath(banner,
                        QPen(colour::shadow, viewport()->height() / 36.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->fillPath(banner, colour::accent);
    painter->restore();
}

} // namespace gridfire
