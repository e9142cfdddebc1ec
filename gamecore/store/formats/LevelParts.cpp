#include "gamecore/store/formats/LevelParts.h"

#include "gamecore/model/Seat.h"

namespace gridfire {
namespace {

std::vector<std::string> monsterIdsOf(const Schema& schema, const std::vector<OwnSpecies>& species) {
    std::vector<std::string> ids;
    std::ranges::transform(schema.setKinds(), std::back_inserter(ids), &ObjectKind::id);
    std::ranges::transform(species, std::back_inserter(ids), &OwnSpecies::id);
    return ids;
}

std::string readSpeciesId(const JsonValue& value, const std::vector<std::string>& taken) {
    const QString id = toQString(value.text()).trimmed();
    if (id.isEmpty() || id.size() > OwnSpecies::maxIdLength) {
        value.fail(phrase("Store", "the id of a species has 1 to %1 characters").arg(OwnSpecies::maxIdLength));
    }
    if (std::ranges::count(taken, foldKeyword(id.toStdString()), foldKeyword) > 0) {
        value.fail(phrase("Store", "the id \"%1\" is taken by another kind or species").arg(excerptOf(id)));
    }
    return id.toStdString();
}

} // namespace

std::vector<OwnSpecies> readSpecies(const JsonValue& list, const Schema& schema, const UnknownKeyHandler& onUnknown) {
    const std::vector<JsonValue> elements = list.elements();
    if (std::ssize(elements) > OwnSpecies::maxPerLevel) {
        list.fail(phrase("Store", "there are too many species: the limit is %1").arg(OwnSpecies::maxPerLevel));
    }
    std::vector<OwnSpecies> species;
    for (const JsonValue& element : elements) {
        JsonObject object = element.object();
        species.push_back({readSpeciesId(object.require("id"), kindIdsOf(schema, species)),
                           takeProperties(object, schema.speciesProperties, onUnknown),
                           unknownKeysOf(object, onUnknown)});
    }
    return species;
}

json::Parts speciesJson(const Level& level, const Schema& schema) {
    json::Parts lines;
    for (const OwnSpecies& species : level.species) {
        const json::Parts known = withProperties({json::member("id", json::quoted(species.id))}, species.properties,
                                                 schema.speciesProperties);
        lines.push_back(json::object(withUnknownKeys(known, species.unknown)));
    }
    return lines;
}

std::vector<std::string> kindIdsOf(const Schema& schema, const std::vector<OwnSpecies>& species) {
    std::vector<std::string> ids;
    std::ranges::transform(schema.objects, std::back_inserter(ids), &ObjectKind::id);
    std::ranges::transform(species, std::back_inserter(ids), &OwnSpecies::id);
    return ids;
}

Schema withSpecies(Schema schema, const Level& level) {
    for (const OwnSpecies& species : level.species) {
        ObjectKind kind = schema.ownMonster;
        kind.id = species.id;
        kind.label = labelOfKind(level, schema, species.id);
        schema.objects.push_back(std::move(kind));
    }
    return schema;
}

std::vector<MonsterSet> readMonsterSets(const JsonValue& list, const Schema& schema,
                                        const std::vector<OwnSpecies>& species, Misfits& misfits,
                                        const UnknownKeyHandler& onUnknown) {
    const std::vector<std::string> kinds = monsterIdsOf(schema, species);
    std::vector<MonsterSet> sets;
    for (const JsonValue& element : list.elements()) {
        JsonObject members = element.object();
        MonsterSet set{members.require("kind").keyword(kinds, std::identity()),
                       members.require("count").integer(0, MonsterSet::maxCount)};
        for (const PropertySpec& spec : schema.setProperties) {
            misfits.take(members, spec, set.properties, set.unknown, onUnknown);
        }
        set.unknown.merge(unknownKeysOf(members, onUnknown));
        sets.push_back(std::move(set));
    }
    return sets;
}

json::Parts monsterSetsJson(const Level& level, const Schema& schema) {
    json::Parts sets;
    for (const MonsterSet& set : level.monsters) {
        const json::Parts head{json::member("kind", json::quoted(set.kind)), json::member("count", set.count)};
        sets.push_back(
            json::object(withUnknownKeys(withProperties(head, set.properties, schema.setProperties), set.unknown)));
    }
    return sets;
}

Proof readProof(const JsonValue& value, const UnknownKeyHandler& onUnknown) {
    JsonObject object = value.object();
    Proof proof{.by = object.takeText("by")};
    if (const std::optional<JsonValue> seed = object.take("seed")) {
        proof.seed = readSeed(*seed);
    }
    if (const std::optional<JsonValue> players = object.take("players")) {
        proof.players = players->integer(1, maxSeats);
    }
    const JsonValue script = object.require("script");
    const std::vector<JsonValue> lines = script.elements();
    if (std::ssize(lines) > Proof::maxLines) {
        script.fail(phrase("Store", "the proof has too many lines: the limit is %1").arg(Proof::maxLines));
    }
    std::ranges::transform(lines, std::back_inserter(proof.script), &JsonValue::text);
    proof.unknown = unknownKeysOf(object, onUnknown);
    return proof;
}

std::string proofJson(const Proof& proof) {
    json::Parts lines;
    std::ranges::transform(proof.script, std::back_inserter(lines), json::quoted);
    return json::object(withUnknownKeys(
        {json::member("by", json::quoted(proof.by)), json::member("seed", json::quoted(std::to_string(proof.seed))),
         json::member("players", proof.players), json::member("script", json::list(lines))},
        proof.unknown));
}

void spellMonsters(Level& level, const Schema& schema) {
    const std::vector<std::string> kinds = monsterIdsOf(schema, level.species);
    const auto spell = [&](Properties& properties, const std::vector<PropertySpec>& specs) {
        for (const PropertySpec& spec : specs) {
            const auto* written = std::holds_alternative<MonsterType>(spec.type)
                                      ? findProperty<std::string>(properties, spec.key)
                                      : nullptr;
            const auto kind =
                written != nullptr ? std::ranges::find(kinds, foldKeyword(*written), foldKeyword) : kinds.end();
            if (kind != kinds.end()) {
                properties[spec.key] = *kind;
            }
        }
    };
    for (LevelObject& object : level.objects) {
        spell(object.properties, schema.kindOf(object).properties);
    }
    for (OwnSpecies& species : level.species) {
        spell(species.properties, schema.speciesProperties);
    }
}

} // namespace gridfire
