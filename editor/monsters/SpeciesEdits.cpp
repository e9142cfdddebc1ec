#include "editor/monsters/SpeciesEdits.h"

#include "editor/monsters/Zones.h"
#include "editor/wiring/Wires.h"
#include "gamecore/store/formats/LevelParts.h"
#include "gamecore/store/text/Translate.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

/// Visits each property that names a monster, with the properties that it is among.
void forEachMonsterProperty(Level& level, const Schema& schema,
                            const std::function<void(Properties&, const std::string& key)>& visit) {
    const auto visitAll = [&](Properties& properties, const std::vector<PropertySpec>& specs) {
        for (const PropertySpec& spec : specs) {
            if (std::holds_alternative<MonsterType>(spec.type) && properties.contains(spec.key)) {
                visit(properties, spec.key);
            }
        }
    };
    for (LevelObject& object : level.objects) {
        visitAll(object.properties, schema.kindOf(object).properties);
    }
    for (OwnSpecies& species : level.species) {
        visitAll(species.properties, schema.speciesProperties);
    }
}

void forEachKindName(Level& level, const Schema& schema, const std::function<void(std::string&)>& visit) {
    forEachMonsterProperty(level, schema, [&](Properties& properties, const std::string& key) {
        visit(std::get<std::string>(properties.at(key)));
    });
    std::ranges::for_each(level.objects, visit, &LevelObject::kind);
    std::ranges::for_each(level.monsters, visit, &MonsterSet::kind);
}

const OwnSpecies* firstMissingSpecies(Level& level, const Schema& schema, std::span<const OwnSpecies> stock) {
    const OwnSpecies* missing = nullptr;
    forEachKindName(level, schema, [&](const std::string& kind) {
        const auto found = std::ranges::find(stock, kind, &OwnSpecies::id);
        if (missing == nullptr && found != stock.end() && findById(level.species, kind) == nullptr) {
            missing = &*found;
        }
    });
    return missing;
}

bool hasSameIdInAnyCase(const std::string& one, const std::string& other) {
    return toQString(one).compare(toQString(other), Qt::CaseInsensitive) == 0;
}

Phrase tooManySpecies() {
    return phrase("Editor", "a level can have only %1 own monsters").arg(OwnSpecies::maxPerLevel);
}

} // namespace

std::vector<OwnSpecies> unitedSpecies(std::vector<OwnSpecies> species, std::span<const OwnSpecies> more) {
    for (const OwnSpecies& each : more) {
        if (findById(species, each.id) == nullptr) {
            species.push_back(each);
        }
    }
    return species;
}

Result<> bringSpecies(Level& level, const Schema& schema, std::span<const OwnSpecies> stock) {
    Result<> result;
    while (const OwnSpecies* missing = stock.empty() ? nullptr : firstMissingSpecies(level, schema, stock)) {
        const auto namesake = std::ranges::find_if(
            level.species, [&](const OwnSpecies& own) { return hasSameIdInAnyCase(own.id, missing->id); });
        if (namesake != level.species.end()) {
            // A file cannot hold both spellings.
            changeSpeciesId(level, schema, missing->id, std::string(namesake->id));
        } else if (std::ssize(level.species) < OwnSpecies::maxPerLevel) {
            level.species.push_back(*missing);
        } else {
            removeSpecies(level, schema, missing->id);
            result = failure(tooManySpecies());
        }
    }
    const auto isUnknown = [&](const auto& each) {
        return schema.findObject(each.kind) == nullptr && findById(level.species, each.kind) == nullptr;
    };
    if (std::erase_if(level.objects, isUnknown) + std::erase_if(level.monsters, isUnknown) > 0) {
        return failure(phrase("Editor", "that monster has been deleted"));
    }
    return result;
}

std::string speciesIdFor(const std::string& name, const Schema& schema, std::span<const OwnSpecies> others) {
    constexpr int roomForNumber = 6;
    static const QRegularExpression gaps("[^a-z0-9]+");
    // Decomposing a letter with an accent leaves the plain letter.
    static const QRegularExpression accents("\\p{M}");
    const QString plain = toQString(name).normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    const QString words = plain.split(gaps, Qt::SkipEmptyParts).join('-').left(OwnSpecies::maxIdLength - roomForNumber);
    const std::string stem = words.isEmpty() ? "monster" : words.toStdString();
    const std::vector<std::string> taken = kindIdsOf(schema, {others.begin(), others.end()});
    std::string id = stem;
    for (int number = 2;
         std::ranges::any_of(taken, [&](const std::string& other) { return hasSameIdInAnyCase(other, id); });
         ++number) {
        id = stem + '-' + std::to_string(number);
    }
    return id;
}

void changeSpeciesId(Level& level, const Schema& schema, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& kind) { kind = kind == from ? to : kind; };
    forEachKindName(level, schema, rename);
    std::ranges::for_each(level.species, rename, &OwnSpecies::id);
}

int usesOfSpecies(Level level, const Schema& schema, const std::string& id) {
    std::erase_if(level.species, [&](const OwnSpecies& species) { return species.id == id; });
    int count = 0;
    forEachKindName(level, schema, [&](const std::string& kind) { count += kind == id ? 1 : 0; });
    return count;
}

void removeSpecies(Level& level, const Schema& schema, const std::string& id) {
    const std::set<int> channels = liveChannels(level, schema);
    std::erase_if(level.objects, [&](const LevelObject& object) { return object.kind == id; });
    std::erase_if(level.monsters, [&](const MonsterSet& set) { return set.kind == id; });
    std::erase_if(level.species, [&](const OwnSpecies& species) { return species.id == id; });
    forEachMonsterProperty(level, schema, [&](Properties& properties, const std::string& key) {
        if (properties.at(key) == Value(id)) {
            properties.erase(key);
        }
    });
    freeDeadChannels(level, schema, channels);
}

Result<> updateSpecies(Level& level, const Schema& schema, const OwnSpecies& species,
                       std::span<const OwnSpecies> stock) {
    const auto own = std::ranges::find(level.species, species.id, &OwnSpecies::id);
    if (own == level.species.end()) {
        return {};
    }
    *own = species;
    return bringSpecies(level, schema, stock);
}

Result<> updateSets(Level& level, const Schema& schema, const MonsterSet& set, std::span<const OwnSpecies> stock) {
    bool hasSet = false;
    for (MonsterSet& own : level.monsters) {
        if (nameOfSet(own) == nameOfSet(set)) {
            own.kind = set.kind;
            own.count = set.count;
            hasSet = true;
        }
    }
    return hasSet ? bringSpecies(level, schema, stock) : Result<>();
}

} // namespace gridfire
