#include "ui/view/Sprites.h"

#include "gamecore/present/Timeline.h"
#include "ui/view/Finders.h"

#include <QLineF>
#include <QtMath>

namespace gridfire {
namespace {

constexpr int blinkingTicks = 2 * ticksPerSecond;
constexpr int blinkTicks = 7;
constexpr qreal fadingOpacity = 0.4;
constexpr int calmSlowdown = 6;
constexpr qreal faintOpacity = 0.45;
/// More health than this is shown as a bar.
constexpr int maxHealthPips = 5;
constexpr int mountPart = 1 << 12;
constexpr int firstAddedPart = 1 << 13;
constexpr int lastPart = (2 * firstAddedPart) - 1;

enum class Source : std::uint8_t { Entity, Mark, Effect };

std::uint64_t keyOf(Source source, std::uint64_t id, int part = 0) {
    return (id << 16U) | (static_cast<std::uint64_t>(part) << 2U) | static_cast<std::uint64_t>(source);
}

qreal progressInLoop(const Clip& clip, int clock, bool mayFlash) {
    const int period = std::max(clip.durationTicks(), 1) * (clip.style().flashes && !mayFlash ? calmSlowdown : 1);
    return progressOf(clock % period, period);
}

qreal opacityOf(const Status& status, const Clip& aura, Moment moment) {
    const int ticksLeft = status.until - moment.tick;
    if (ticksLeft <= 0 || ticksLeft > blinkingTicks || aura.style().isSteady) {
        return ticksLeft > 0 ? 1 : 0;
    }
    return moment.mayFlash ? (ticksLeft / blinkTicks) % 2 : fadingOpacity;
}

qreal scaleOf(const std::optional<Styling>& styling) {
    return styling ? styling->percent / 100.0 : 1;
}

/// Returns the place of what is at `inner` on something that is itself at `outer`.
Clip::Anchor nested(const Clip::Anchor& outer, const Clip::Anchor& inner) {
    return {.middle = outer.middle + ((inner.middle - QPointF(0.5, 0.5)) * outer.scale),
            .scale = outer.scale * inner.scale,
            .modelAt = outer.modelAt + (inner.modelAt * outer.modelScale),
            .modelScale = outer.modelScale * inner.modelScale};
}

/// Returns `clip` as the sprite's `part`th attachment, worn where it wears things of this look.
Sprite wornBy(const Sprite& body, const Clip& clip, std::string_view look, int part) {
    Sprite worn = body;
    worn.key |= keyOf(Source::Entity, 0, part);
    worn.clip = &clip;
    worn.wearer = body.clip;
    worn.order = clip.style().layer < 0 ? -1 : part;
    if (const auto anchor = body.clip->style().anchors.find(look); anchor != body.clip->style().anchors.end()) {
        worn.anchor = nested(body.anchor, anchor->second);
    }
    return worn;
}

/// A mount and its rider each have a pose for what the entity is doing, such as `hare-walk` and `mounted-walk`.
const Clip* clipInStep(const Theme& theme, const Entity& entity, const std::string& look, const std::string& pose,
                       const Clip* otherwise) {
    const Clip& clip = theme.clip(look, pose + '-' + entity.pose, entity.facing, entity.team, entity.veers);
    return clip.frameCount() > 0 ? &clip : otherwise;
}

/// Puts the entity's mount, if it has one, where the body is, and the body into its saddle.
void addMount(std::vector<Sprite>& sprites, Sprite& body, const Entity& entity, const Theme& theme) {
    for (const Decoration& decoration : entity.styling->decorations) {
        const Clip& resting = theme.clip(decoration.look, decoration.pose, entity.facing);
        if (const std::optional<Clip::Anchor>& saddle = resting.style().saddle) {
            const Clip& clip = *clipInStep(theme, entity, decoration.look, decoration.pose, &resting);
            Sprite& mount = sprites.emplace_back(wornBy(body, clip, decoration.look, mountPart));
            // Coming towards the viewer, its head is in front of the rider.
            const bool facesViewer =
                clip.style().facesCamera || entity.facing.value_or(Direction::South) == Direction::South;
            mount.order = facesViewer ? 1 : -2;
            body.wearer = body.clip;
            body.clip = clipInStep(theme, entity, entity.look, "mounted", body.clip);
            body.anchor = *saddle;
            return;
        }
    }
}

void addStyling(std::vector<Sprite>& sprites, const Sprite& body, const Entity& entity, const Theme& theme,
                Moment moment) {
    const Styling& styling = *entity.styling;
    int part = static_cast<int>(entity.statuses.size());
    for (const Decoration& decoration : styling.decorations) {
        const Clip& clip =
            theme.clip(decoration.look, decoration.pose, entity.facing, 0, entity.veers, decoration.tint);
        if (!clip.style().saddle) {
            sprites.push_back(wornBy(body, clip, decoration.look, ++part));
            sprites.back().progress = progressInLoop(clip, moment.clock, moment.mayFlash);
        }
    }
    if (styling.maxHealth > 0) {
        const int health = std::clamp(styling.health, 1, styling.maxHealth);
        const bool isBar = styling.maxHealth > maxHealthPips || body.scale > 1;
        const std::string pose = isBar ? "bar" : std::to_string(health) + "of" + std::to_string(styling.maxHealth);
        sprites.push_back(wornBy(body, theme.clip(look::health, pose), look::health, ++part));
        // A little less, so that only full health reaches the last frame.
        sprites.back().progress = progressOf(health, styling.maxHealth) - 1e-6;
        sprites.back().opacity = 1;
    }
}

void addEntity(std::vector<Sprite>& sprites, const Entity& entity, Source source, const Theme& theme, Moment moment) {
    if (!isThere(entity, moment.tick)) {
        return;
    }
    const Clip& clip = theme.clipOf(entity);
    const auto id = static_cast<std::uint64_t>(entity.id);
    // Entities are out of step with each other, so that a crowd looks alive; marks pulse as one.
    const int phase = source == Source::Entity && moment.clock > 0 ? Random(id).below(4 * ticksPerSecond) : 0;
    Sprite body{.key = keyOf(source, id),
                .clip = &clip,
                .progress = entity.until ? progressOf(moment.tick - entity.since, *entity.until - entity.since)
                                         : progressInLoop(clip, moment.clock + phase, moment.mayFlash),
                .centre = inCells(entity.position),
                .facing = entity.facing,
                .opacity = entity.styling && entity.styling->isFaint ? faintOpacity : 1,
                .veers = entity.veers,
                .scale = scaleOf(entity.styling)};
    if (const std::optional<Flight> flight = flightOf(entity, moment.tick)) {
        body.centre = {flight->x, flight->y};
        body.height = flight->height;
    }
    const std::size_t first = sprites.size();
    if (entity.styling) {
        addMount(sprites, body, entity, theme);
    }
    const bool isMounted = sprites.size() > first;
    for (int part = 0; const Status& status : entity.statuses) {
        ++part;
        const Clip& aura = theme.clip(look::status, status.look);
        if (const qreal opacity = opacityOf(status, aura, moment); opacity > 0) {
            body.opacity *= aura.style().hostOpacity;
            sprites.push_back({keyOf(source, id, part), &aura, progressInLoop(aura, moment.clock, moment.mayFlash),
                               body.centre, body.height, std::nullopt, opacity, false, body.scale,
                               isMounted ? &aura : nullptr, body.anchor});
        }
    }
    if (isMounted) {
        sprites[first].opacity = body.opacity;
    }
    sprites.push_back(body);
    if (entity.styling) {
        addStyling(sprites, body, entity, theme, moment);
    }
}

} // namespace

QPointF inCells(Point position) {
    return QPointF(position.x, position.y) / unitsPerCell;
}

Cell cellUnder(QPointF place) {
    return {qFloor(place.x()), qFloor(place.y())};
}

std::vector<Sprite> spritesOf(const Scene& scene, const Theme& theme, Moment moment, const QRectF& area,
                              const Cast& cast) {
    // What stands up reaches into the picture from further below it.
    const auto isNear = [&](const Entity& entity) {
        const qreal reach = std::max(scaleOf(entity.styling), 1.0);
        return area.adjusted(-reach, -reach, reach, 2 * reach).contains(inCells(entity.position));
    };
    std::vector<Sprite> sprites;
    const std::vector<Entity> beams = marksOfBeams(scene);
    for (const auto& [source, entities] :
         {std::pair{Source::Mark, &scene.marks}, std::pair{Source::Entity, &scene.entities},
          std::pair{Source::Mark, &beams}}) {
        for (const Entity& entity : *entities) {
            if (!entity.leap && !isNear(entity)) {
                continue;
            }
            if (entity.look == look::player) {
                Entity dressed = entity;
                dressed.look = cast.lookOf(entity, scene);
                addEntity(sprites, dressed, source, theme, moment);
            } else {
                addEntity(sprites, entity, source, theme, moment);
            }
        }
    }
    addFinders(sprites, scene, theme);
    return sprites;
}

std::uint64_t keyOfBody(EntityId entity, int addedPart) {
    return keyOf(Source::Entity, static_cast<std::uint64_t>(entity), addedPart > 0 ? firstAddedPart + addedPart : 0);
}

bool isBody(const Sprite& sprite) {
    return (sprite.key & (keyOf(Source::Mark, 0, lastPart) | keyOf(Source::Effect, 0))) == 0;
}

bool isPartOf(const Sprite& sprite, EntityId entity) {
    const std::uint64_t anyPart = keyOf(Source::Entity, 0, lastPart);
    return (sprite.key & ~anyPart) == keyOf(Source::Entity, static_cast<std::uint64_t>(entity));
}

std::optional<Entity> subjectOf(const Event& event, const Scene& before) {
    const Entity* nearest = nullptr;
    qreal distance = 0.5;
    for (const Entity& entity : before.entities) {
        if (const qreal own = (inCells(entity.position) - inCells(event.position)).manhattanLength();
            own < distance && entity.look == event.look) {
            nearest = &entity;
            distance = own;
        }
    }
    return nearest != nullptr ? std::optional(*nearest) : std::nullopt;
}

std::optional<Sprite> spriteOf(const Effect& effect, const Theme& theme, Moment moment) {
    Entity shown{.look = effect.event.look, .pose = effect.event.pose, .team = effect.event.team};
    if (effect.subject) {
        shown.traits = effect.subject->traits;
        shown.styling = effect.subject->styling;
    }
    const Clip& clip = theme.clipOf(shown);
    const int age = moment.clock - effect.beganAt;
    if (age >= clip.durationTicks()) {
        return std::nullopt;
    }
    return Sprite{.key = keyOf(Source::Effect, effect.serial),
                  .clip = &clip,
                  .progress = progressOf(age, clip.durationTicks()),
                  .centre = inCells(effect.event.position),
                  .scale = scaleOf(shown.styling)};
}

} // namespace gridfire
