#include "ui/view3d/Diorama.h"

#include "ui/view/TerrainPainter.h"

#include <QPainter>
#include <QtMath>

namespace gridfire {
namespace {

constexpr qreal turnDegreesPerTick = 24;
/// The landscape is made in steps of so many cells, so that a moving camera seldom needs a new one.
constexpr int surveyStepCells = 4;

/// Models are made facing south.
qreal degreesOf(const Sprite& sprite) {
    return 180 - (90 * static_cast<int>(sprite.facing.value_or(Direction::South))) - (sprite.veers ? 45 : 0);
}

QRect steppedOutward(const QRectF& cells) {
    const QRect steps = QRectF(cells.topLeft() / surveyStepCells, cells.size() / surveyStepCells).toAlignedRect();
    return {steps.topLeft() * surveyStepCells, steps.size() * surveyStepCells};
}

/// The cells at the rim count too, since they decide which sides show.
bool isSameWithin(const Grid<char>& one, const Grid<char>& other, const QRect& cells) {
    const QRect compared = cells.adjusted(-1, -1, 1, 1) & QRect(0, 0, one.width(), one.height());
    return one.size() == other.size() &&
           std::ranges::all_of(std::views::iota(compared.top(), compared.bottom() + 1), [&](int y) {
               return std::ranges::equal(one.row(y).subspan(compared.left(), compared.width()),
                                         other.row(y).subspan(compared.left(), compared.width()));
           });
}

/// Of a twin only the solid shapes show through, and not such pictures as its shadow.
void showThrough(std::vector<Piece>& pieces, std::size_t first, const Sprite& sprite) {
    const auto isLeftOut = [&](const Piece& piece) {
        return !sprite.clip->style().isOnTop && (piece.hasPictures || (sprite.outline.isValid() && piece.opacity < 1));
    };
    pieces.erase(std::remove_if(pieces.begin() + static_cast<std::ptrdiff_t>(first), pieces.end(), isLeftOut),
                 pieces.end());
    for (Piece& piece : std::span(pieces).subspan(first)) {
        piece.showsThrough = true;
        piece.outline = sprite.outline;
        piece.outlineRank = sprite.outlineRank;
    }
}

} // namespace

Result<QImage> Diorama::draw(const Grid<char>& terrain, std::span<const Sprite> sprites, const Theme& theme,
                             const Lens& lens, QSize pixels, int clock) {
    survey(terrain, theme, lens.cellsInSight().adjusted(-1, -1, 1, 1));
    const std::vector<Piece> pieces = pose(sprites, lens, clock);
    return m_renderer->draw(
        {lens, *m_shelf, m_landscape, m_cells, pieces, glowOf(sprites), terrainStepAt(clock), m_part}, pixels);
}

void Diorama::survey(const Grid<char>& terrain, const Theme& theme, const QRectF& inSight) {
    Shelf& shared = *m_sharedShelf;
    if (!shared || &shared->theme() != &theme) {
        m_renderer->forgetAll();
        shared = std::make_shared<ModelShelf>(theme);
    }
    if (std::exchange(m_shelf, shared) != shared) {
        m_surveyed = {};
    }
    const QRect seen = steppedOutward(inSight);
    // One that is somewhat too large will do, or a shaking camera would need a new one at every frame.
    const bool covers = m_surveyed.contains(inSight.toAlignedRect()) &&
                        seen.marginsAdded(QMargins() + (2 * surveyStepCells)).contains(m_surveyed);
    if (!covers || !isSameWithin(terrain, m_terrain, m_cells)) {
        m_surveyed = covers ? m_surveyed : seen;
        const QRect level(0, 0, terrain.width(), terrain.height());
        m_cells = m_surveyed.intersects(level) ? m_surveyed & level : QRect(0, 0, 1, 1);
        m_terrain = terrain;
        m_renderer->forget(m_landscape);
        m_landscape = landscapeOf(terrain, m_surveyed, *m_shelf);
    }
}

std::vector<Piece> Diorama::pose(std::span<const Sprite> sprites, const Lens& lens, int clock) {
    const qreal maxTurn = turnDegreesPerTick * (clock - std::exchange(m_clock, clock));
    const auto before = std::exchange(m_headings, {});
    std::vector<Piece> pieces;
    std::vector<const Sprite*> figures;
    for (const Sprite& sprite : sprites) {
        const Clip::Style& style = sprite.clip->style();
        if (style.shape == Clip::Shape::Figure) {
            figures.push_back(&sprite);
            continue;
        }
        qreal heading = style.facesCamera ? lens.yawDegrees() : degreesOf(sprite);
        // Only what stands up turns gradually: a flame that becomes a tip is one at once.
        if (const auto last = before.find(sprite.key);
            last != before.end() && sprite.placing().standing > 0 && maxTurn > 0) {
            heading = last->second + std::clamp(std::remainder(heading - last->second, 360), -maxTurn, maxTurn);
        }
        m_headings[sprite.key] = heading;
        const std::size_t first = pieces.size();
        m_shelf->modelOf(*sprite.clip)
            .pose(pieces, placeOf(sprite, lens, heading), static_cast<float>(sprite.progress),
                  static_cast<float>(sprite.opacity));
        if (sprite.showsThrough) {
            showThrough(pieces, first, sprite);
        }
    }
    // Pictures are blended, and so must be drawn from the back, after those that lie on the ground.
    std::ranges::stable_sort(figures, {}, [&](const Sprite* sprite) {
        return std::pair(sprite->clip->style().standing > 0, -lens.eye().distanceToPoint(inWorld(sprite->centre)));
    });
    for (const Sprite* sprite : figures) {
        poseFigure(pieces, *sprite, lens);
    }
    return pieces;
}

QMatrix4x4 Diorama::placeOf(const Sprite& sprite, const Lens& lens, qreal heading) const {
    const Clip::Style& style = sprite.placing();
    const bool liesOnBlock = (style.standing == 0 || (style.standsOnBlocks && sprite.height == 0)) &&
                             m_shelf->theme().terrain(m_terrain.valueOr(cellUnder(sprite.centre), 0)).block != nullptr;
    QMatrix4x4 place;
    place.translate(inWorld(sprite.centre, static_cast<float>(sprite.height) + (liesOnBlock ? blockHeight : 0)));
    place.scale(
        static_cast<float>(std::max(style.minSide / lens.cellSideAt(sprite.centre), style.modelScale * sprite.scale)));
    place.translate(sprite.anchor.modelAt);
    place.rotate(static_cast<float>(heading), 0, 1, 0);
    place.scale(sprite.anchor.modelScale);
    return place;
}

void Diorama::poseFigure(std::vector<Piece>& pieces, const Sprite& sprite, const Lens& lens) {
    const Clip::Figure& figure = sprite.clip->style().figure;
    const bool stands = sprite.clip->style().standing > 0;
    const Gesture::Stance stance = figure.gesture.at(sprite.progress);
    const auto opacity = static_cast<float>(sprite.opacity * stance.opacity);
    const QMatrix4x4 place = placeOf(sprite, lens, stands ? lens.yawDegrees() : 0);

    QMatrix4x4 card = place;
    if (stands) {
        m_shelf->groundShadow().pose(pieces, place, 0, 0.25F * opacity);
        // It leans back a little less than the camera looks down, which keeps it clear of a block behind it.
        const QVector3D toEye = (lens.eye() - inWorld(sprite.centre)).normalized();
        card.translate(0, 0.03F, 0.2F);
        card.rotate(-0.75F * qRadiansToDegrees(std::asin(toEye.y())), 1, 0, 0);
    } else {
        card.translate(0, 0.02F, 0.5F);
        card.rotate(-90, 1, 0, 0);
    }
    card.rotate(static_cast<float>(-stance.tiltDegrees), 0, 0, 1);
    card.scale(static_cast<float>(stance.scale));
    m_shelf->modelOf(*sprite.clip).pose(pieces, card, 0, opacity);

    if (figure.badge != nullptr) {
        const Clip::Style& style = figure.badge->style();
        QMatrix4x4 badge = place;
        badge.translate(0.2F, 0.03F, 0.3F);
        badge.rotate(static_cast<float>(stands && !style.facesCamera ? degreesOf(sprite) - lens.yawDegrees() : 0), 0, 1,
                     0);
        badge.scale(static_cast<float>(style.modelScale * Clip::Figure::badgeScale));
        m_shelf->modelOf(*figure.badge).pose(pieces, badge, static_cast<float>(sprite.progress), opacity);
    }
}

QImage Diorama::glowOf(std::span<const Sprite> sprites) const {
    QImage glow(m_cells.size(), QImage::Format_RGB32);
    glow.fill(Qt::black);
    QPainter painter(&glow);
    painter.setCompositionMode(QPainter::CompositionMode_Lighten);
    for (const Sprite& sprite : sprites) {
        if (const QColor light = sprite.clip->style().light; light.isValid()) {
            const QRect cell(QPoint(qFloor(sprite.centre.x()), qFloor(sprite.centre.y())) - m_cells.topLeft(),
                             QSize(1, 1));
            const qreal strength = qSin(M_PI * qSqrt(sprite.progress));
            painter.setOpacity(strength * 0.3);
            painter.fillRect(cell.adjusted(-1, -1, 1, 1), light);
            painter.setOpacity(strength);
            painter.fillRect(cell, light);
        }
    }
    painter.end();
    return glow;
}

} // namespace gridfire
