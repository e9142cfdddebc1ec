#include "gamecore/store/formats/sketch/SketchObjects.h"

#include "gamecore/base/Facing.h"
#include "gamecore/store/formats/PropertyValues.h"

namespace gridfire {
namespace {

/// The lowest that keeps the object's first identifier, so that a copy of a start stays in its team; or else the
/// lowest.
std::optional<int> freeNumberLike(const Properties& own, const ObjectKind& kind, const std::set<int>& taken) {
    const std::string& key = kind.identifier()->key;
    std::optional<int> lowest;
    for (int number = 1; number <= kind.maxNumber(); ++number) {
        if (taken.contains(number)) {
            continue;
        }
        Properties numbered;
        kind.setNumber(numbered, number);
        if (own.contains(key) && own.at(key) == numbered.at(key)) {
            return number;
        }
        lowest = lowest.value_or(number);
    }
    return lowest;
}

} // namespace

void SketchObjects::add(LevelObject object, const Mark& mark) {
    if (m_made.size() == Sketch::maxObjects) {
        throw FormatError(phrase("Store", "it has too many objects: the limit is %1").arg(Sketch::maxObjects));
    }
    const Details& details = m_sketch.details[mark.details];
    const std::vector<PropertySpec>& specs = m_sketch.schema().kindOf(object).properties;
    object.at = mark.at;
    object.unknown = details.unknown;
    for (const auto& [key, text] : details.properties) {
        const PropertySpec* spec = findSpec(specs, key);
        if (spec == nullptr) {
            m_leftOut.insert(key);
        } else if (!text.trimmed().isEmpty() || std::holds_alternative<TextType>(spec->type)) {
            Result<Value> value = valueOfText(text, *spec);
            if (!value) {
                reject(*spec, phrase("Store", "the %1 at %2: %3").arg(object.kind).arg(mark.at).arg(value.error()));
                continue;
            }
            if (spec->isFacing && !details.unturned.contains(key)) {
                value = flippedFacing(std::get<std::string>(*value), mark.flip);
            }
            object.properties[spec->key] = *value;
        }
    }
    for (const PropertySpec& spec : specs) {
        if (spec.required && !spec.identifies && object.properties.try_emplace(spec.key, spec.fallback()).second) {
            m_defaulted.try_emplace(spec.key, phrase("Store", "a %1 without \"%2\", first at %3, is given %4")
                                                  .arg(object.kind)
                                                  .arg(spec.key)
                                                  .arg(mark.at)
                                                  .arg(textOfValue(spec.fallback())));
        }
    }
    m_made.push_back({std::move(object), &details});
}

void SketchObjects::reject(const PropertySpec& spec, const Phrase& cause) {
    if (m_sketch.isOurs) {
        throw FormatError(cause);
    }
    m_rejected.try_emplace(spec.key, phrase("Store", "%1, so such values are left out").arg(cause));
}

/// Those with a number of their own come first; copies and those without any take the lowest that are left.
void SketchObjects::number(const ObjectKind& kind, std::vector<Phrase>& warnings) {
    std::vector<Made*> all;
    for (Made& made : m_made) {
        if (made.object.kind == kind.id) {
            all.push_back(&made);
        }
    }
    std::vector<Made*> byAge = all;
    std::ranges::stable_sort(byAge, {}, [](const Made* made) { return made->details->age; });
    std::set<int> taken;
    std::set<const Made*> settled;
    for (const Made* made : byAge) {
        const std::optional<int> own = kind.numberIn(made->object.properties);
        if (own && (taken.insert(*own).second || made->details->keepsNumber)) {
            settled.insert(made);
        }
    }
    std::vector<Cell> surplus;
    for (Made* made : all) {
        if (settled.contains(made)) {
            continue;
        }
        if (const std::optional<int> free = freeNumberLike(made->object.properties, kind, taken)) {
            kind.setNumber(made->object.properties, *free);
            taken.insert(*free);
        } else {
            made->object.properties.erase(kind.identifier()->key);
            surplus.push_back(made->object.at);
        }
    }
    if (!surplus.empty()) {
        std::erase_if(m_made, [&](const Made& made) {
            return made.object.kind == kind.id && !kind.numberIn(made.object.properties);
        });
        warnings.push_back(phrase("Store", "a level has at most %1 of the kind \"%2\"; left out: %3, from %4 on")
                               .arg(kind.maxNumber())
                               .arg(kind.id)
                               .arg(std::ssize(surplus))
                               .arg(surplus.front()));
    }
}

std::vector<LevelObject> SketchObjects::finish(std::vector<Phrase>& warnings) && {
    for (const ObjectKind& kind : m_sketch.schema().objects) {
        if (kind.identifier() != nullptr) {
            number(kind, warnings);
        }
    }
    std::ranges::copy(std::views::values(m_rejected), std::back_inserter(warnings));
    std::ranges::copy(std::views::values(m_defaulted), std::back_inserter(warnings));
    warnAbout(warnings, QStringList(m_leftOut.begin(), m_leftOut.end()),
              phrase("Store", "these properties of objects are left out: %1"));
    std::vector<LevelObject> objects;
    objects.reserve(m_made.size());
    for (Made& made : m_made) {
        objects.push_back(std::move(made.object));
    }
    return objects;
}

} // namespace gridfire
