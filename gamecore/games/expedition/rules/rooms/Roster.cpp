#include "gamecore/games/expedition/rules/rooms/Roster.h"

#include "gamecore/games/expedition/rules/quests/Cast.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

/// A larger body could not be reached past, or kept apart from others, in a corridor.
constexpr int maxOwnRadius = 220;
constexpr int minWorthOfOwnBoss = 30;
constexpr int maxOwnWorth = 80;
/// It keeps the id of a designer's species apart from those of allies and extras, which a level may use.
constexpr std::string_view ownPrefix = "own:";

SpeciesKind ownRowOf(const OwnSpecies& species) {
    const Properties& values = species.properties;
    const SpeciesKind& base = baseOf(values);
    SpeciesKind kind = base;
    kind.id = std::string(ownPrefix) + species.id;
    kind.look = base.look.empty() ? base.id : base.look;
    kind.label = Phrase::literal(propertyOr(values, nameKey, species.id));
    kind.setting.reset();
    kind.health = std::clamp(propertyOr(values, word::health, base.health), 1, own::maxHealth);
    if (const int* speed = findProperty<int>(values, word::speed)) {
        const int straight = std::clamp(*speed, 0, own::maxSpeed);
        kind.pace = {straight, percentOf(straight, 70)};
    }
    kind.sizePercent = std::clamp(propertyOr(values, word::size, 100), own::sizes.min, own::sizes.max);
    kind.radius = std::min(percentOf(base.radius, kind.sizePercent), maxOwnRadius);
    kind.tint = colourProperty(values, word::tint);
    kind.drops = propertyOr<std::string>(values, word::drops, {});
    const KeywordList traits = propertyOr(values, word::traits, KeywordList());
    for (const TraitKind& trait : traitKinds()) {
        if (std::ranges::count(traits, trait.keyword.id) > 0) {
            kind.natures.insert(trait.nature);
        }
    }
    kind.worth = std::clamp(base.worth * kind.health / base.health, 1, maxOwnWorth);
    if (propertyOr(values, word::boss, 0) != 0) {
        kind.natures.insert(Nature::Boss);
        kind.worth = std::max(kind.worth, minWorthOfOwnBoss);
    }
    return kind;
}

} // namespace

const std::vector<TraitKind>& traitKinds() {
    using enum Nature;
    static const std::vector<TraitKind> kinds{
        {Flies, {"flies", phrase("Expedition", "Flies"), phrase("Expedition", "It crosses pits and fences.")}},
        {KeepsBack,
         {"keepsBack", phrase("Expedition", "Keeps back"), phrase("Expedition", "It stays behind those who brawl.")}},
        {Shielded,
         {"shielded", phrase("Expedition", "Shielded"),
          phrase("Expedition", "It blocks from the front, except while it attacks or rests.")}},
        {Armoured, {"armoured", phrase("Expedition", "Armoured"), phrase("Expedition", "Blows do not stun it.")}},
        {Phantom,
         {"phantom", phrase("Expedition", "Phantom"),
          phrase("Expedition", "Shots go through it, except while it attacks or rests.")}},
        {Splits,
         {"splits", phrase("Expedition", "Splits"),
          phrase("Expedition", "Two small ones take its place when it dies.")}},
        {Bursts, {"bursts", phrase("Expedition", "Bursts"), phrase("Expedition", "It dies in a ring of shards.")}},
        {Undying, {"undying", phrase("Expedition", "Undying"), phrase("Expedition", "It gets up once more.")}},
        {Steals,
         {"steals", phrase("Expedition", "Steals"), phrase("Expedition", "Its blow takes gold, with which it runs.")}},
        {Regrows,
         {"regrows", phrase("Expedition", "Regrows"), phrase("Expedition", "It heals while it is left alone.")}},
        {Spiky, {"spiky", phrase("Expedition", "Spiky"), phrase("Expedition", "A blow against it hurts the hero.")}},
        {Mirrored,
         {"mirrored", phrase("Expedition", "Mirrored"), phrase("Expedition", "It sends a shot back now and then.")}},
        {Flickers, {"flickers", phrase("Expedition", "Flickers"), phrase("Expedition", "It vanishes when it is hit.")}},
        {Drains, {"drains", phrase("Expedition", "Drains"), phrase("Expedition", "It heals by what its blows take.")}},
    };
    return kinds;
}

const SpeciesKind& baseOf(const Properties& species) {
    const SpeciesKind* base = speciesNamed(propertyOr<std::string>(species, word::base, {}));
    return base != nullptr && isPlaceable(*base) ? *base : bestiary().front();
}

Roster::Roster(const Level& level) {
    if (!level.species.empty()) {
        std::vector<SpeciesKind> rows;
        std::ranges::transform(level.species, std::back_inserter(rows), ownRowOf);
        m_own = std::make_shared<const std::vector<SpeciesKind>>(std::move(rows));
    }
}

const SpeciesKind* Roster::findEnemy(std::string_view id) const {
    for (const SpeciesKind& kind : m_own != nullptr ? std::span(*m_own) : std::span<const SpeciesKind>()) {
        if (ownIdOf(kind) == id) {
            return &kind;
        }
    }
    const SpeciesKind* kind = speciesNamed(id);
    return kind != nullptr && isPlaceable(*kind) ? kind : nullptr;
}

const SpeciesKind* Roster::find(std::string_view id) const {
    if (id.starts_with(ownPrefix)) {
        return m_own != nullptr ? findById(*m_own, id) : nullptr;
    }
    const SpeciesKind* kind = speciesNamed(id);
    return kind != nullptr ? kind : findById(extras(), id);
}

std::string_view ownIdOf(const SpeciesKind& kind) {
    const std::string_view id = kind.id;
    return id.starts_with(ownPrefix) ? id.substr(ownPrefix.size()) : std::string_view();
}

bool isPlaceable(const SpeciesKind& kind) {
    return kind.setting.has_value() || kind.id == "champion";
}

} // namespace gridfire::expedition
