#include "gamecore/store/foreign/Sketch.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/store/TextDecoding.h"
#include "gamecore/store/foreign/SketchObjects.h"
#include "gamecore/store/foreign/Source.h"
#include "gamecore/store/foreign/Starts.h"

namespace gridfire {
namespace {

constexpr int mostSymbols = 256;
constexpr int mostListed = 24;
constexpr char unmarked = '\0';

const QString* answerFor(const Symbol& symbol, const Legend& legend) {
    for (const QString& name : QStringList{symbol.name} + symbol.otherNames) {
        if (const QString* word = lookUp(legend, name)) {
            return word;
        }
    }
    return nullptr;
}

Phrase askForLegend(const Sketch& sketch, const Legend& legend, const std::vector<const Symbol*>& unsure) {
    QStringList names;
    for (const Symbol* symbol : unsure) {
        names.push_back(symbol->name);
    }
    const QStringList proposed = proposeMeanings(sketch, legend);
    QStringList entries;
    for (qsizetype index = 0; index < proposed.size() && entries.size() < mostListed; ++index) {
        const Symbol& symbol = sketch.symbols[index];
        if (!sketch.hasGaps || !symbol.guess.isSure || answerFor(symbol, legend) != nullptr) {
            entries.push_back(spelledOut(symbol.name).left(100) + '=' + proposed[index]);
        }
    }
    entries.removeDuplicates();
    const Phrase question =
        phrase("Store", "the meaning of %1 is unsure (first at cell %2); say what each is, as in --legend '%3', with "
                        "meanings from: %4")
            .arg(quotedList(names))
            .arg(unsure.front()->first)
            .arg(entries.join(',').replace('\'', "'\\''"))
            .arg(listMeanings(sketch.schema()));
    return sketch.handicap ? phrase("Store", "%1, so %2").arg(*sketch.handicap).arg(question) : question;
}

/// A turned arrow points the new way.
char turned(char symbol, Flip flip, const Schema& schema) {
    const std::optional<Direction> points = schema.findTerrain(symbol)->points;
    if (!points) {
        return symbol;
    }
    const auto found = std::ranges::find(schema.terrain, std::optional(flip.of(*points)), &TerrainKind::points);
    return found == schema.terrain.end() ? symbol : found->symbol;
}

/// A map without any floor tile leaves its floor bare. In one that has them, bare cells at the edge give its shape.
void fillGaps(Level& level, const Sketch& sketch) {
    Grid<char>& terrain = level.terrain;
    const char floor = sketch.schema().floor;
    const auto outside = std::ranges::find(sketch.schema().terrain, "outside", &TerrainKind::id);
    const bool hasFloor = std::ranges::count(terrain.values(), floor) > 0;
    for (const LevelObject& object : level.objects) {
        if (terrain.valueOr(object.at, floor) == unmarked) {
            terrain[object.at] = floor;
        }
    }
    if (sketch.hasGaps && hasFloor && outside != sketch.schema().terrain.end()) {
        DistanceField field(terrain.size());
        for (const Cell cell : terrain.cells()) {
            if (terrain.size().hasOnEdge(cell) && terrain[cell] == unmarked) {
                field.addSource(cell);
            }
        }
        field.spread([&](Cell cell) { return terrain[cell] == unmarked; });
        for (const Cell cell : field.reached()) {
            terrain[cell] = outside->symbol;
        }
    }
    std::ranges::replace(terrain.values(), unmarked, floor);
}

LoadedLevel build(const Sketch& sketch, const std::vector<Meaning>& meanings) {
    LoadedLevel loaded{.level = sketch.level, .warnings = sketch.warnings, .isForeign = true};
    Level& level = loaded.level;
    level.terrain.fill(unmarked);
    SketchObjects objects(sketch);
    for (const Mark& mark : sketch.marks) {
        const auto& what = meanings[mark.symbol].what;
        if (const auto* object = std::get_if<LevelObject>(&what);
            object != nullptr && mark.details != Mark::terrainOnly) {
            objects.add(*object, mark);
        } else if (const char* symbol = std::get_if<char>(&what);
                   symbol != nullptr && level.terrain.contains(mark.at)) {
            level.terrain[mark.at] = turned(*symbol, mark.flip, sketch.schema());
        }
    }
    level.objects = std::move(objects).finish(loaded.warnings);
    fillGaps(level, sketch);
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const Symbol& symbol = sketch.symbols[index];
        if (symbol.caveat && meanings[index].word == symbol.guess.word) {
            loaded.warnings.push_back(*symbol.caveat);
        }
    }
    if (sketch.missingStarts != Sketch::MissingStarts::StayMissing) {
        const bool clearsBoxes = sketch.missingStarts == Sketch::MissingStarts::ClearBoxes;
        if (const int placed = placeStarts(level, sketch.schema(), clearsBoxes); placed > 0 && !clearsBoxes) {
            loaded.warnings.push_back(phrase("Store", "the grid has no starts; placed far apart: %1").arg(placed));
        }
    }
    return loaded;
}

} // namespace

Sketch::Sketch(const Game& madeFor, std::string name, Size size) : game(&madeFor) {
    checkSize(size.width, size.height);
    level = blankLevel(madeFor, std::move(name), size);
}

std::uint8_t Sketch::placeOf(Symbol symbol) {
    const auto found = std::ranges::find_if(symbols, [&](const Symbol& each) {
        return each.name == symbol.name && each.otherNames == symbol.otherNames && each.guess.word == symbol.guess.word;
    });
    if (found != symbols.end()) {
        return static_cast<std::uint8_t>(found - symbols.begin());
    }
    if (symbols.size() == mostSymbols) {
        throw ForeignError(phrase("Store", "it has too many different symbols: the limit is %1").arg(mostSymbols));
    }
    symbols.push_back(std::move(symbol));
    return static_cast<std::uint8_t>(symbols.size() - 1);
}

void Sketch::add(const Mark& mark) {
    if (Symbol& symbol = symbols[mark.symbol]; symbol.count++ == 0) {
        symbol.first = mark.at;
    }
    marks.push_back(mark);
}

void Sketch::addRow(int y, const QStringList& cells, const std::function<Guess(const QString&)>& guess) {
    for (int x = 0; x < cells.size(); ++x) {
        const auto known = std::ranges::find(symbols, cells[x], &Symbol::name);
        add({.at = {x, y},
             .symbol = known != symbols.end() ? static_cast<std::uint8_t>(known - symbols.begin())
                                              : placeOf({.name = cells[x], .guess = guess(cells[x])})});
    }
}

bool Sketch::isSure() const {
    return std::ranges::all_of(symbols, [](const Symbol& symbol) { return symbol.guess.isSure; });
}

QStringList proposeMeanings(const Sketch& sketch, const Legend& legend) {
    QStringList words;
    for (const Symbol& symbol : sketch.symbols) {
        const QString* answer = answerFor(symbol, legend);
        const QString word = answer != nullptr ? *answer : symbol.guess.word;
        words.push_back(word.isEmpty() ? "floor" : word);
    }
    return words;
}

Result<LoadedLevel> finishSketch(const Sketch& sketch, const QStringList& meanings) {
    std::vector<Meaning> found;
    for (const QString& word : meanings) {
        std::optional<Meaning> meaning = findMeaning(word, sketch.schema());
        if (!meaning) {
            return failure(phrase("Store", "the meaning \"%1\" is unknown; it can be: %2")
                               .arg(word)
                               .arg(listMeanings(sketch.schema())));
        }
        found.push_back(std::move(*meaning));
    }
    try {
        return build(sketch, found);
    } catch (const ForeignError& error) {
        return failure(error.cause);
    }
}

Result<LoadedLevel> finishSketch(const Sketch& sketch, const Legend& legend) {
    std::vector<const Symbol*> unsure;
    for (const Symbol& symbol : sketch.symbols) {
        if (!symbol.guess.isSure && answerFor(symbol, legend) == nullptr) {
            unsure.push_back(&symbol);
        }
    }
    return unsure.empty() ? finishSketch(sketch, proposeMeanings(sketch, legend))
                          : failure(askForLegend(sketch, legend, unsure));
}

QStringList charactersOf(QStringView row) {
    constexpr char32_t emojiSelector = 0xfe0f;
    QStringList cells;
    for (const char32_t character : row.toUcs4()) {
        // Neither is seen, and a byte-order mark is left where two files were joined.
        if (character != emojiSelector && character != QChar::ByteOrderMark) {
            cells.push_back(character == QChar::Nbsp ? " " : QString::fromUcs4(&character, 1));
        }
    }
    return cells;
}

std::string quotedList(const QStringList& names) {
    QStringList distinct = names;
    distinct.removeDuplicates();
    std::string list;
    for (const QString& name : distinct.mid(0, mostListed)) {
        list += (list.empty() ? "\"" : ", \"") + excerptOf(name.toStdString()) + '"';
    }
    return distinct.size() > mostListed ? list + ", …" : list;
}

} // namespace gridfire
