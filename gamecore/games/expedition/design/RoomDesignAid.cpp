#include "gamecore/games/expedition/design/RoomDesignAid.h"

#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/expedition/Guide.h"
#include "gamecore/games/expedition/rules/items/Items.h"
#include "gamecore/games/expedition/rules/rooms/Layouts.h"
#include "gamecore/games/expedition/rules/rooms/Roster.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

/// Under the headings that How to play has.
std::vector<Grouping> groupItems() {
    std::vector<Grouping> groups;
    for (const ItemKind& kind : itemKinds()) {
        if (kind.sort != Sort::Combination) {
            const Phrase heading = headingOf(kind);
            const auto group = std::ranges::find(groups, heading, &Grouping::heading);
            (group != groups.end() ? *group : groups.emplace_back(heading)).ids.emplace_back(kind.id);
        }
    }
    return groups;
}

std::vector<Grouping> groupBases() {
    std::vector<Grouping> groups;
    groups.reserve(allSettings.size() + 1);
    for (const Setting setting : allSettings) {
        groups.push_back({kindOf(setting).label});
    }
    groups.push_back({phrase("Expedition", "Enemies of any setting")});
    for (const SpeciesKind& kind : bestiary() | std::views::filter(isPlaceable)) {
        (kind.setting ? groups[static_cast<std::size_t>(*kind.setting)] : groups.back()).ids.push_back(kind.id);
    }
    return groups;
}

class RoomDesignAid final : public DesignAid {
public:
    FieldAdvice adviseOn(PropertyList list, std::string_view key, const Properties& values) const override {
        if (list == PropertyList::Species) {
            return adviseOnSpecies(key, baseOf(values));
        }
        if (key == word::item) {
            return {.groups = m_items};
        }
        if (key == word::challenge) {
            return {propertyOr<std::string>(values, word::role, {}) == nameOf(Role::Challenge)};
        }
        if (key == devices::word::needs || key == devices::word::inverted) {
            return {list == PropertyList::Object || values.contains(devices::word::channel)};
        }
        return {.countsTicks = key.ends_with("Ticks")};
    }

    std::span<const Grouping> itemGroups() const override { return m_items; }

    bool mayHover(const OwnSpecies& species, char terrain) const override {
        return terrain == symbol::pit && Roster(Level{.species = {species}}).findEnemy(species.id)->flies();
    }

    std::optional<Level> stageFor(const std::string& id, const std::vector<OwnSpecies>& species) const override {
        Level level = plainRoom();
        level.game = word::game;
        level.species = species;
        level.objects = {{word::start, {2, 4}, {{word::seat, 1}}}, {id, {11, 4}}};
        return level;
    }

private:
    FieldAdvice adviseOnSpecies(std::string_view key, const SpeciesKind& base) const {
        if (key == word::health || key == word::speed) {
            return {.fallback = key == word::health ? base.health : base.pace.straight};
        }
        if (key == word::base || key == word::drops) {
            return {.groups = key == word::base ? m_bases : m_items};
        }
        return {key != word::boss || !base.isBoss()};
    }

    std::vector<Grouping> m_items = groupItems();
    std::vector<Grouping> m_bases = groupBases();
};

} // namespace

const DesignAid& roomDesignAid() {
    static const RoomDesignAid instance;
    return instance;
}

} // namespace gridfire::expedition
