#include "ui/view/Finders.h"

#include <QtMath>

namespace gridfire {
namespace {

enum FinderPart : std::uint8_t { TwinPart = 1, RingPart, OutlinePart, PinPart };

constexpr qreal twinOpacity = 0.7;
/// The sprite of a giant may hide what is this many cells away, for each time that it is larger than usual.
constexpr qreal giantsReachCells = 1.5;
/// Any other body hides what is within this share of its picture's width, but never from further off than a giant.
constexpr qreal reachOfWidth = 0.5;
constexpr qreal maxReachCells = 2;
/// An effect that is narrower than this, such as the spark of a hit, hides nobody.
constexpr qreal minHidingCells = 1.5;
/// Twins and pins come gradually over this distance, so that they do not flicker in a brawl.
constexpr qreal fadingCells = 0.3;
/// Characters that are closer than this stand on one spot, and their rings and outlines lie inside each other.
constexpr qreal sameSpotCells = 0.3;
constexpr int maxRank = 3;
constexpr qreal pinHeightCells = 1.1;
constexpr qreal pinGapCells = 0.52;

struct Sought {
    const SeatState* seat = nullptr;
    Sprite body;
};

std::vector<Sought> charactersAmong(const std::vector<Sprite>& sprites, const Scene& scene) {
    std::vector<Sought> found;
    for (const SeatState& seat : scene.seats) {
        const auto body =
            seat.character ? std::ranges::find(sprites, keyOfBody(*seat.character), &Sprite::key) : sprites.end();
        if (body != sprites.end()) {
            found.push_back({&seat, *body});
        }
    }
    return found;
}

qreal cellsBetween(const Sprite& one, const Sprite& other) {
    const QPointF way = other.centre - one.centre;
    return qSqrt(QPointF::dotProduct(way, way));
}

/// Returns 1 if `cover` may hide much of `body`, and 0 if it hides nothing.
qreal coverOf(const Sprite& body, const Sprite& cover) {
    const qreal reach = std::min(cover.placing().standing * reachOfWidth, maxReachCells) * cover.scale;
    return std::clamp((reach + fadingCells - cellsBetween(body, cover)) / fadingCells, 0.0, 1.0);
}

Sprite twinOf(const Sought& character, FinderPart part, qreal opacity) {
    Sprite twin = character.body;
    twin.key = keyOfBody(*character.seat->character, part);
    twin.opacity = opacity;
    twin.showsThrough = true;
    return twin;
}

void addTwinsNearGiants(std::vector<Sprite>& sprites, const Scene& scene) {
    const auto isGiant = [](const Sprite& sprite) { return sprite.scale > 1; };
    if (std::ranges::none_of(sprites, isGiant)) {
        return;
    }
    for (const Sought& character : charactersAmong(sprites, scene)) {
        const auto mayHide = [&](const Sprite& sprite) {
            return isGiant(sprite) && cellsBetween(sprite, character.body) < sprite.scale * giantsReachCells;
        };
        if (std::ranges::any_of(sprites, mayHide)) {
            sprites.push_back(twinOf(character, TwinPart, character.body.opacity * twinOpacity));
        }
    }
}

/// Returns how far to the right a character's pin moves, to stand beside those of the others.
qreal shiftOfPin(const Sought& character, std::span<const Sought> all) {
    const auto order = [](const Sought& each) { return std::pair(each.body.centre.x(), each.seat->seat); };
    qreal shift = 0;
    for (const Sought& other : all) {
        const QPointF way = other.body.centre - character.body.centre;
        if (&other != &character && qAbs(way.y()) < pinGapCells) {
            shift += std::max(pinGapCells - qAbs(way.x()), 0.0) / (order(other) < order(character) ? 2 : -2);
        }
    }
    return shift;
}

/// Returns how well a character may be hidden by other players' characters, and by all other bodies.
std::pair<qreal, qreal> coversOf(const Sought& character, std::span<const Sought> all,
                                 std::span<const Sprite> sprites) {
    qreal byFriends = 0;
    qreal byOthers = 0;
    for (const Sprite& sprite : sprites) {
        // What lies in a lower layer, such as an item, is too small to hide anybody.
        if (isBody(sprite) && sprite.key != character.body.key &&
            sprite.placing().layer >= character.body.placing().layer) {
            const bool isFriend =
                std::ranges::count(all, sprite.key, [](const Sought& each) { return each.body.key; }) > 0;
            qreal& cover = isFriend ? byFriends : byOthers;
            cover = std::max(cover, coverOf(character.body, sprite));
        }
    }
    return {byFriends, byOthers};
}

bool hasFinders(const Theme& theme) {
    return theme.clip(look::finder, "ring1", {}, 1).frameCount() > 0;
}

Sprite pinOf(const Sought& character, std::span<const Sought> all, const Theme& theme, qreal opacity) {
    const SeatState& seat = *character.seat;
    return {.key = keyOfBody(*seat.character, PinPart),
            .clip = &theme.clip(look::finder, "pin" + std::to_string(numberOf(seat.seat)), {}, seat.team),
            .centre = character.body.centre + QPointF(shiftOfPin(character, all), 0),
            .height = character.body.height + pinHeightCells,
            .opacity = opacity,
            .showsThrough = true};
}

void addOrStrengthen(std::vector<Sprite>& sprites, const Sprite& sprite) {
    if (const auto present = std::ranges::find(sprites, sprite.key, &Sprite::key); present != sprites.end()) {
        present->opacity = std::max(present->opacity, sprite.opacity);
    } else {
        sprites.push_back(sprite);
    }
}

} // namespace

void addFinders(std::vector<Sprite>& sprites, const Scene& scene, const Theme& theme) {
    if (scene.seats.empty() || !hasFinders(theme)) {
        addTwinsNearGiants(sprites, scene);
        return;
    }
    const std::vector<Sought> all = charactersAmong(sprites, scene);
    const std::size_t count = sprites.size();
    for (auto character = all.begin(); character != all.end(); ++character) {
        const Sprite& body = character->body;
        const SeatState& seat = *character->seat;
        const auto sharesSpot = [&](const Sought& other) { return cellsBetween(other.body, body) < sameSpotCells; };
        const int rank = std::min(static_cast<int>(std::count_if(all.begin(), character, sharesSpot)), maxRank);
        const auto [byFriends, byOthers] = coversOf(*character, all, std::span(sprites).first(count));
        sprites.push_back({.key = keyOfBody(*seat.character, RingPart),
                           .clip = &theme.clip(look::finder, "ring" + std::to_string(rank + 1), {}, seat.team),
                           .centre = body.centre});
        // A twin over a friend would only make a muddle of the two.
        if (byOthers > 0) {
            sprites.push_back(twinOf(*character, TwinPart, body.opacity * twinOpacity * byOthers));
        }
        Sprite& outline = sprites.emplace_back(twinOf(*character, OutlinePart, 1));
        outline.outline = theme.teamColour(seat.team);
        outline.outlineRank = rank;
        if (const qreal need = std::max(byFriends, byOthers); need > 0) {
            sprites.push_back(pinOf(*character, all, theme, need));
        }
    }
}

void addEffects(std::vector<Sprite>& sprites, std::span<const Sprite> effects, const Scene& scene, const Theme& theme) {
    const std::vector<Sought> all =
        !effects.empty() && hasFinders(theme) ? charactersAmong(sprites, scene) : std::vector<Sought>();
    for (const Sought& character : all) {
        qreal cover = 0;
        for (const Sprite& effect : effects) {
            cover = std::max(cover, effect.placing().standing >= minHidingCells ? coverOf(character.body, effect) : 0);
        }
        if (cover > 0) {
            addOrStrengthen(sprites, twinOf(character, TwinPart, character.body.opacity * twinOpacity * cover));
            addOrStrengthen(sprites, pinOf(character, all, theme, cover));
        }
    }
    sprites.insert(sprites.end(), effects.begin(), effects.end());
}

} // namespace gridfire
