#include "ui/view/Thumbnail.h"

#include "gamecore/match/Match.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/present/Timeline.h"
#include "ui/style/Style.h"
#include "ui/view/Cutouts.h"

#include <bit>

namespace gridfire {
namespace {

constexpr int minWidthForSets = 140;
constexpr qreal startMarkSide = 18;
constexpr unsigned maxCellPixels = 64;
/// On a large level, characters stay large enough to be seen. On a smaller one, that would heap things on one another.
constexpr int minSpritePixels = 16;
constexpr int maxCellsDrawnToScale = 32 * 32;

void paintSprites(QPainter& painter, const Scene& scene, const TerrainPainter& tiles, int minPixels, int clock = 0) {
    const QRectF all(0, 0, scene.terrain.width(), scene.terrain.height());
    // Nobody has to find themselves in a picture, and rings and outlines would fill a small one.
    Scene seatless = scene;
    seatless.seats.clear();
    std::vector<Cutout> cutouts =
        cutoutsOf(spritesOf(seatless, tiles.theme(), {restTickOf(scene), clock}, all), scene.terrain, tiles, minPixels);
    paintCutouts(painter, cutouts);
}

/// For a picture so small that the players would be specks.
void markStarts(QPainter& painter, const Scene& scene, const Theme& theme, int side,
                const std::function<QPointF(Point)>& placeOf) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Entity& entity : scene.entities) {
        if (entity.look == look::player) {
            const QPointF centre = placeOf(entity.position);
            painter.setPen(QPen(theme.teamColour(entity.team), side / 9.0));
            painter.setBrush(colour::shadow);
            painter.drawEllipse(centre, side * 0.5, side * 0.5);
            painter.drawPixmap(centre - (QPointF(side, side) / 2),
                               theme.picture(look::player, "idle", side, 1, entity.team));
        }
    }
}

void paintMonsterSets(QPixmap& picture, const Level& level, const Game& game, const Theme& theme) {
    constexpr int side = 22;
    constexpr int gap = 4;
    std::map<std::string, long long> counts;
    for (const MonsterSet& set : level.monsters) {
        counts[set.kind] += set.count;
    }
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(11));
    QRectF badge(gap, picture.deviceIndependentSize().height() - side - gap, 0, side);
    for (const auto& [kind, count] : counts) {
        if (count == 0) {
            continue;
        }
        const QString text = u'+' + QString::number(count); // to those that are drawn
        badge.setWidth(side + painter.fontMetrics().horizontalAdvance(text) + (2 * gap));
        if (badge.right() > picture.deviceIndependentSize().width()) {
            break;
        }
        drawBox(painter, badge, 8, withAlpha(colour::shadow, 225));
        painter.drawPixmap(badge.topLeft() + QPointF(2, 0),
                           pictureOf({kind}, game, theme, side, picture.devicePixelRatio(), level.species));
        drawText(painter, badge.adjusted(side + 2, 0, 0, 0), text, painter.font(), colour::text, Qt::AlignLeft);
        badge.moveLeft(badge.right() + 2);
    }
}

/// Returns how many cells wide a picture must be to show a sprite.
qreal extentOfSprite(const Sprite& sprite) {
    // Up to here, what reaches beyond its cell is only the margin of its picture.
    constexpr qreal usualSpread = 1.5;
    constexpr qreal withOverhang = 1.4;
    const bool overhangs = sprite.anchor.scale > 1 || sprite.anchor.middle.y() < 0;
    return std::max(sprite.placing().spread / usualSpread, 1.0) * sprite.scale * (overhangs ? withOverhang : 1);
}

/// Draws the sprites of a scene of one cell, made to fit.
QPixmap pictureOfCell(const Scene& scene, const Theme& theme, int side, qreal pixelRatio, int clock) {
    const int pixels = qRound(side * pixelRatio);
    QPixmap picture(pixels, pixels);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    qreal extent = 1;
    for (const Sprite& sprite : spritesOf({.entities = scene.entities}, theme, {restTickOf(scene)}, {0, 0, 1, 1})) {
        extent = std::max(extent, extentOfSprite(sprite));
    }
    const CellScale cell{std::max(qRound(pixels / extent), 1), pixelRatio};
    QPainter painter(&picture);
    painter.translate(QPointF(1, 1) * ((pixels - cell.pixels) / (2 * pixelRatio)));
    paintSprites(painter, scene, {theme, cell}, cell.pixels, clock);
    return picture;
}

} // namespace

QPixmap thumbnailOf(const Scene& scene, const Theme& theme, QSize size, qreal pixelRatio, Slant slant) {
    const Size cells = scene.terrain.size();
    const QSize room = size.shrunkBy(QMargins() + thumbnailMargin) * pixelRatio;
    const QSize shown = extentOf(QSizeF(cells.width, cells.height), slant)
                            .scaled(room, Qt::KeepAspectRatio)
                            .toSize()
                            .expandedTo({1, 1});
    // Drawn at a power of two and then shrunk, so that all levels share a few sizes of tile.
    const int fewest = cells.area() <= maxCellsDrawnToScale ? minSpritePixels : 1;
    const auto wanted = static_cast<unsigned>(std::max((shown.width() + cells.width - 1) / cells.width, fewest));
    const CellScale scale{static_cast<int>(std::min(std::bit_ceil(wanted), maxCellPixels)), 1, slant};
    const QRectF area = scale.rectOf(cells);
    QPixmap whole(area.size().toSize());
    whole.fill(theme.backdrop());
    {
        QPainter painter(&whole);
        painter.translate(-area.topLeft());
        TerrainPainter tiles(theme, scale);
        tiles.paint(painter, scene.terrain, area);
        paintSprites(painter, scene, tiles, minSpritePixels);
    }
    QPixmap picture(size * pixelRatio);
    picture.fill(theme.backdrop());
    QPainter(&picture).drawPixmap((picture.width() - shown.width()) / 2, (picture.height() - shown.height()) / 2,
                                  whole.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const qreal shrunk = shown.width() / area.width();
    if (const int markPixels = qRound(std::min(startMarkSide, size.height() / 8.0) * pixelRatio);
        scale.pixels * shrunk < markPixels) {
        QPainter painter(&picture);
        const QPointF corner = (QPointF(picture.width() - shown.width(), picture.height() - shown.height()) / 2) -
                               (area.topLeft() * shrunk);
        markStarts(painter, scene, theme, markPixels,
                   [&](Point position) { return corner + (scale.placeOf(inCells(position)) * shrunk); });
    }
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

QPixmap thumbnailOf(const Level& level, const Game& game, QSize size, qreal pixelRatio, Slant slant) {
    const std::shared_ptr<const Theme> theme = Theme::ofLevel(game, level);
    // A larger party may share a start, where the last player would hide the first.
    const std::optional<Mission> mission = missionOf(game, level);
    const SeatSet seats = firstSeats(mission ? mission->party.min : game.seatsOn(level));
    const Scene scene = checkPlayable(game, level, seats) ? game.start({level, seats})->scene({}) : game.preview(level);
    QPixmap picture = thumbnailOf(scene, *theme, size, pixelRatio, slant);
    if (size.width() >= minWidthForSets) {
        paintMonsterSets(picture, level, game, *theme);
    }
    return picture;
}

QPixmap pictureOf(LevelObject object, const Game& game, const Theme& theme, int side, qreal pixelRatio,
                  const std::vector<OwnSpecies>& species) {
    object.at = {};
    Level level{.game = game.info().id, .terrain = Grid<char>({1, 1}, game.info().schema.floor)};
    if (const auto own = std::ranges::find(species, object.kind, &OwnSpecies::id); own != species.end()) {
        level.species = {*own};
    }
    level.objects = {std::move(object)};
    return pictureOfCell(game.preview(level), theme, side, pixelRatio, 0);
}

QPixmap pictureOfCharacter(const Game& game, std::string_view id, int team, int side, qreal pixelRatio,
                           const std::string& pose) {
    return Theme::of(game).picture(lookOfCharacter(game.info(), id), pose, side, pixelRatio, team);
}

QPixmap pictureOf(Entity entity, const Theme& theme, int side, qreal pixelRatio, int clock) {
    entity.position = centreOf({});
    entity.leap.reset();
    return pictureOfCell({.terrain = Grid<char>({1, 1}), .entities = {std::move(entity)}}, theme, side, pixelRatio,
                         clock);
}

} // namespace gridfire
