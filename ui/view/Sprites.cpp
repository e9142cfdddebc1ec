#include "ui/view/Sprites.h"

#include <QtMath>

namespace gridfire {
namespace {

constexpr int blinkingTicks = 2 * ticksPerSecond;
constexpr int blinkTicks = 7;
constexpr qreal leapHeightCells = 0.8;
/// Above every layer of a theme.
constexpr int airLayer = 100;

enum class Source : std::uint8_t { Entity, Mark, Effect };

std::uint64_t keyOf(Source source, std::uint64_t id, int part = 0) {
    return (id << 16U) | (static_cast<std::uint64_t>(part) << 2U) | static_cast<std::uint64_t>(source);
}

qreal depthOf(int layer, QPointF centre) {
    return layer + (centre.y() / (maxLevelSide + 1));
}

/// Over the first two cells in one arc, and then in a low bounce for each further one.
QPointF placeInLeap(const Entity& entity, int tick) {
    const Leap& leap = *entity.leap;
    const QPointF from = inCells(leap.from);
    const QPointF way = inCells(entity.position) - from;
    const qreal progress = std::clamp((tick - leap.since + 1.0) / std::max(leap.until - leap.since, 1), 0.0, 1.0);
    const qreal cells = progress * way.manhattanLength();
    const qreal height = cells <= 2 ? qSin(M_PI * cells / 2) : 0.4 * qAbs(qSin(M_PI * cells));
    return from + (way * progress) - QPointF(0, leapHeightCells * height);
}

void addEntity(std::vector<Sprite>& sprites, const Entity& entity, Source source, const Theme& theme, Moment moment) {
    if (entity.until && moment.tick >= *entity.until) {
        return;
    }
    const Clip& clip = theme.clip(entity.look, entity.pose, entity.facing, entity.team);
    const auto id = static_cast<std::uint64_t>(entity.id);
    // Entities are out of step with each other, so that a crowd looks alive; marks pulse as one.
    const int phase = source == Source::Entity && moment.clock > 0 ? Random(id).below(4 * ticksPerSecond) : 0;
    const bool isInAir = entity.leap && moment.tick < entity.leap->until;
    const QPointF centre = isInAir ? placeInLeap(entity, moment.tick) : inCells(entity.position);
    Sprite body{keyOf(source, id), &clip,
                entity.until ? clip.frameAfter(moment.tick - entity.since, *entity.until - entity.since)
                             : clip.loopingFrame(moment.clock + phase),
                centre, depthOf(isInAir ? airLayer : clip.style().layer, centre)};
    for (int part = 0; const Status& status : entity.statuses) {
        ++part;
        const int ticksLeft = status.until - moment.tick;
        if (ticksLeft <= 0 || (ticksLeft <= blinkingTicks && (ticksLeft / blinkTicks) % 2 == 0)) {
            continue;
        }
        const Clip& aura = theme.clip(look::status, status.look);
        body.opacity *= aura.style().hostOpacity;
        sprites.push_back({keyOf(source, id, part), &aura, aura.loopingFrame(moment.clock), centre,
                           depthOf(aura.style().layer, centre)});
    }
    sprites.push_back(body);
}

} // namespace

QPointF inCells(Point position) {
    return QPointF(position.x, position.y) / unitsPerCell;
}

std::vector<Sprite> spritesOf(const Scene& scene, const Theme& theme, Moment moment, const QRectF& area) {
    const QRectF near = area.adjusted(-1, -1, 1, 1);
    std::vector<Sprite> sprites;
    for (const auto& [source, entities] :
         {std::pair{Source::Mark, &scene.marks}, std::pair{Source::Entity, &scene.entities}}) {
        for (const Entity& entity : *entities) {
            if (near.contains(inCells(entity.position))) {
                addEntity(sprites, entity, source, theme, moment);
            }
        }
    }
    return sprites;
}

std::optional<Sprite> spriteOf(const Effect& effect, const Theme& theme, Moment moment) {
    const Clip& clip = theme.clip(effect.event.look, effect.event.pose, {}, effect.event.team);
    const int age = moment.clock - effect.beganAt;
    if (age >= clip.durationTicks()) {
        return std::nullopt;
    }
    const QPointF centre = inCells(effect.event.position);
    return Sprite{keyOf(Source::Effect, effect.serial), &clip, clip.frameAfter(age, clip.durationTicks()), centre,
                  depthOf(clip.style().layer, centre)};
}

} // namespace gridfire
