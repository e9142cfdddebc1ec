#include "gamecore/present/difference/LevelDifference.h"

#include "gamecore/present/difference/GridAlignment.h"

namespace gridfire {
namespace {

/// Numbers the contents of cells, so that equal contents have equal numbers. The terrain is the lowest byte.
class CellNumbering {
public:
    static constexpr int terrainValues = 256;

    Grid<int> numbersOf(const Level& level) {
        std::map<Cell, Stack> stacks;
        for (const LevelObject& object : level.objects) {
            stacks[object.at].emplace(object.kind, object.properties, object.unknown);
        }
        Grid<int> numbers(level.terrain.size());
        for (const Cell cell : numbers.cells()) {
            numbers[cell] = static_cast<unsigned char>(level.terrain[cell]);
        }
        for (const auto& [cell, stack] : stacks) {
            if (numbers.contains(cell)) {
                const int next = static_cast<int>(m_numbers.size()) + 1;
                numbers[cell] += terrainValues * m_numbers.try_emplace(stack, next).first->second;
            }
        }
        return numbers;
    }

private:
    using Stack = std::multiset<std::tuple<std::string, Properties, UnknownKeys>>;

    std::map<Stack, int> m_numbers;
};

void markCells(LevelDifference& difference, const Level& before, const Level& after) {
    CellNumbering numbering;
    const Grid<int> earlier = numbering.numbersOf(before);
    const Grid<int> later = numbering.numbersOf(after);
    difference.before.fill({.isExtra = true});
    difference.after.fill({.isExtra = true});
    const GridAlignment alignment = alignGrids(earlier, later);
    for (const GridAlignment::Pair row : alignment.rows) {
        for (const GridAlignment::Pair column : alignment.columns) {
            const Cell from{column.before, row.before};
            const Cell to{column.after, row.after};
            const CellChange change{.terrain = before.terrain[from] != after.terrain[to],
                                    .objects = earlier[from] / CellNumbering::terrainValues !=
                                               later[to] / CellNumbering::terrainValues};
            difference.before[from] = change;
            difference.after[to] = change;
        }
    }
}

Phrase numberPhrase(long long number) {
    return Phrase::literal(std::to_string(number));
}

void noteIfChanged(std::vector<Phrase>& notes, Phrase label, Phrase before, Phrase after) {
    if (before != after) {
        notes.push_back(changeNote(std::move(label), std::move(before), std::move(after)));
    }
}

Phrase keywordLabel(const std::vector<Keyword>& keywords, const std::string& id) {
    const Keyword* keyword = findById(keywords, id);
    return keyword != nullptr ? keyword->label : Phrase::literal(id);
}

/// An option that is not set is described by its default. Weights are not described here.
Phrase describeOption(const PropertySpec& spec, const Properties& options) {
    if (const auto* number = std::get_if<NumberType>(&spec.type)) {
        return numberPhrase(propertyOr(options, spec.key, number->fallback));
    }
    if (const auto* flag = std::get_if<FlagType>(&spec.type)) {
        return propertyOr(options, spec.key, flag->fallback) != 0 ? phrase("Difference", "on")
                                                                  : phrase("Difference", "off");
    }
    if (const auto* type = std::get_if<IntervalType>(&spec.type)) {
        const Interval interval = propertyOr(options, spec.key, type->fallback);
        return phrase("Difference", "%1 to %2").arg(interval.min).arg(interval.max);
    }
    const auto* text = findProperty<std::string>(options, spec.key);
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        return text != nullptr ? keywordLabel(type->keywords, *text) : type->unsetLabel;
    }
    if (const auto* type = std::get_if<CharacterType>(&spec.type)) {
        return text != nullptr ? Phrase::literal(*text) : type->unsetLabel;
    }
    const std::optional<Seed> seed = seedProperty(options, spec.key);
    return seed ? Phrase::literal(std::to_string(*seed)) : phrase("Difference", "off");
}

void noteOption(std::vector<Phrase>& notes, const PropertySpec& spec, const Level& before, const Level& after) {
    const auto* type = std::get_if<WeightsType>(&spec.type);
    if (type == nullptr) {
        noteIfChanged(notes, spec.label, describeOption(spec, before.options), describeOption(spec, after.options));
        return;
    }
    Weights earlier = propertyOr(before.options, spec.key, type->fallback);
    Weights later = propertyOr(after.options, spec.key, type->fallback);
    for (const Keyword& keyword : type->keywords) {
        noteIfChanged(notes, phrase("Difference", "%1 (%2)").arg(spec.label).arg(keyword.label),
                      numberPhrase(earlier[keyword.id]), numberPhrase(later[keyword.id]));
    }
}

Phrase countInSets(const Level& level, const std::string& kind) {
    long long count = 0;
    for (const MonsterSet& set : level.monsters) {
        count += set.kind == kind ? set.count : 0;
    }
    return numberPhrase(count);
}

Phrase themeLabel(const Level& level, const Schema& schema) {
    return level.theme.empty() && !schema.themes.empty() ? schema.themes.front().label
                                                         : keywordLabel(schema.themes, level.theme);
}

void noteSets(std::vector<Phrase>& notes, const Level& before, const Level& after, const Schema& schema) {
    const std::size_t notesBefore = notes.size();
    std::vector<std::string> kinds;
    std::ranges::transform(schema.setKinds(), std::back_inserter(kinds), &ObjectKind::id);
    std::ranges::transform(after.species, std::back_inserter(kinds), &OwnSpecies::id);
    for (const std::string& kind : kinds) {
        noteIfChanged(notes, phrase("Difference", "Monster sets (%1)").arg(labelOfKind(after, schema, kind)),
                      countInSets(before, kind), countInSets(after, kind));
    }
    const auto hasDetails = [](const Level& level) {
        return std::ranges::any_of(level.monsters, [](const MonsterSet& set) { return !set.properties.empty(); });
    };
    if (notes.size() == notesBefore && before.monsters != after.monsters && (hasDetails(before) || hasDetails(after))) {
        notes.push_back(phrase("Difference", "The names, zones or wires of the monster sets differ."));
    }
}

void noteSpecies(std::vector<Phrase>& notes, const Level& before, const Level& after, const Schema& schema) {
    for (const OwnSpecies& species : after.species) {
        if (const OwnSpecies* earlier = findById(before.species, species.id);
            earlier == nullptr || *earlier != species) {
            const Phrase note = earlier == nullptr ? phrase("Difference", "The monster \"%1\" is new.")
                                                   : phrase("Difference", "The monster \"%1\" has changed.");
            notes.push_back(note.arg(labelOfKind(after, schema, species.id)));
        }
    }
    for (const OwnSpecies& species : before.species) {
        if (findById(after.species, species.id) == nullptr) {
            notes.push_back(
                phrase("Difference", "The monster \"%1\" is gone.").arg(labelOfKind(before, schema, species.id)));
        }
    }
}

void noteProof(std::vector<Phrase>& notes, const Level& before, const Level& after) {
    if (before.proof != after.proof) {
        notes.push_back(after.proof ? phrase("Difference", "It has a new proof.")
                                    : phrase("Difference", "Its proof is gone."));
    }
}

void noteSettings(std::vector<Phrase>& notes, const Level& before, const Level& after, const Schema& schema) {
    const auto sizeOf = [](const Level& level) {
        return phrase("Difference", "%1 × %2").arg(level.terrain.width()).arg(level.terrain.height());
    };
    noteIfChanged(notes, phrase("Difference", "Size"), sizeOf(before), sizeOf(after));
    noteIfChanged(notes, phrase("Difference", "Theme"), themeLabel(before, schema), themeLabel(after, schema));
    if (before.theme == after.theme && before.packTheme != after.packTheme) {
        notes.push_back(phrase("Difference", "The theme \"%1\" looks different.").arg(after.theme));
    }
    for (const PropertySpec& spec : schema.options) {
        noteOption(notes, spec, before, after);
    }
    noteSpecies(notes, before, after, schema);
    noteSets(notes, before, after, schema);
    noteProof(notes, before, after);
    if (before.symmetry.value_or(schema.symmetry) != after.symmetry.value_or(schema.symmetry)) {
        notes.push_back(phrase("Difference", "The editor's symmetry differs."));
    }
}

} // namespace

bool LevelDifference::hasChangedCells() const {
    const auto isChanged = [](CellChange change) { return change != CellChange(); };
    return std::ranges::any_of(before.values(), isChanged) || std::ranges::any_of(after.values(), isChanged);
}

LevelDifference compareLevels(const Level& before, const Level& after, const Catalog& catalog) {
    LevelDifference difference{Grid<CellChange>(before.terrain.size()), Grid<CellChange>(after.terrain.size())};
    std::vector<Phrase>& notes = difference.notes;
    noteTextChange(notes, phrase("Difference", "Name"), before.name, after.name);
    const GameInfo& game = catalog.gameOf(after).info();
    if (before.game == after.game) {
        markCells(difference, before, after);
        noteSettings(notes, before, after, game.schema);
    } else {
        notes.push_back(changeNote(phrase("Difference", "Game"), catalog.gameOf(before).info().title, game.title));
    }
    noteTextChange(notes, phrase("Difference", "Author"), before.author, after.author);
    noteTextChange(notes, phrase("Difference", "Description"), before.description, after.description);
    if (difference.isEmpty() && before != after) {
        notes.push_back(phrase("Difference", "They differ only in details of their files."));
    }
    return difference;
}

Phrase changeNote(Phrase label, Phrase before, Phrase after) {
    return phrase("Difference", "%1: %2 → %3").arg(std::move(label)).arg(std::move(before)).arg(std::move(after));
}

void noteTextChange(std::vector<Phrase>& notes, Phrase label, const std::string& before, const std::string& after) {
    const auto inQuotes = [](const std::string& text) {
        return text.empty() ? phrase("Difference", "none") : phrase("Difference", "\"%1\"").arg(text);
    };
    noteIfChanged(notes, std::move(label), inQuotes(before), inQuotes(after));
}

} // namespace gridfire
