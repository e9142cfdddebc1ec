#pragma once

#include "gamecore/model/Schema.h"

/// Edits to a level's own species. Each leaves the level complete: it has every species that it names.
namespace gridfire {

/// The species and the named sets that other levels have.
struct MonsterStock {
    std::vector<OwnSpecies> species;
    /// They have neither zones nor wires.
    std::vector<MonsterSet> sets;

    bool operator==(const MonsterStock&) const = default;
};

/// Adds those of `more` whose ids are new.
std::vector<OwnSpecies> unitedSpecies(std::vector<OwnSpecies> species, std::span<const OwnSpecies> more);

/// Copies each species that the level names but lacks from `stock`, with those that it needs in turn. If one is not
/// there, or the level has no room for it, the objects and sets of that kind are removed, and this fails.
Result<> bringSpecies(Level& level, const Schema& schema, std::span<const OwnSpecies> stock);

/// An id that is made from the name, and that no kind of the schema and none of `others` has in any letter case.
std::string speciesIdFor(const std::string& name, const Schema& schema, std::span<const OwnSpecies> others);
void changeSpeciesId(Level& level, const Schema& schema, const std::string& from, const std::string& to);

/// How many objects, sets and other species name this one.
int usesOfSpecies(Level level, const Schema& schema, const std::string& id);
/// Its objects and sets go with it. Whatever made or summoned it makes the usual monster.
void removeSpecies(Level& level, const Schema& schema, const std::string& id);

/// If the level has a species with this one's id, it becomes this one. `stock` has those that it needs.
Result<> updateSpecies(Level& level, const Schema& schema, const OwnSpecies& species,
                       std::span<const OwnSpecies> stock);
/// The level's sets with this one's name get its kind and count, and keep their zones and wires.
Result<> updateSets(Level& level, const Schema& schema, const MonsterSet& set, std::span<const OwnSpecies> stock);

} // namespace gridfire
