#pragma once

#include "gamecore/store/formats/Misfits.h"

/// The parts of a level that are JSON both in Gridfire's files and in Tiled's custom properties. The readers throw
/// FormatError.
namespace gridfire {

std::vector<OwnSpecies> readSpecies(const JsonValue& list, const Schema& schema,
                                    const UnknownKeyHandler& onUnknown = {});
json::Parts speciesJson(const Level& level, const Schema& schema);

/// Every kind that an object of a level with these species can have.
std::vector<std::string> kindIdsOf(const Schema& schema, const std::vector<OwnSpecies>& species);

/// The schema with these species as kinds of its own, for code that works from a schema alone.
Schema withSpecies(Schema schema, const Level& level);

/// The sets may be of these species too.
std::vector<MonsterSet> readMonsterSets(const JsonValue& list, const Schema& schema,
                                        const std::vector<OwnSpecies>& species, Misfits& misfits,
                                        const UnknownKeyHandler& onUnknown = {});
json::Parts monsterSetsJson(const Level& level, const Schema& schema);

/// The script's lines are not looked into, since a proof that fails is no reason to refuse a level.
Proof readProof(const JsonValue& value, const UnknownKeyHandler& onUnknown = {});
/// It is one line.
std::string proofJson(const Proof& proof);

/// Where a property names a monster in another letter case, this spells it as the kind is spelt.
void spellMonsters(Level& level, const Schema& schema);

} // namespace gridfire
