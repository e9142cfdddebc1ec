#include "gamecore/store/formats/sketch/Sketch.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/model/TurnedTerrain.h"
#include "gamecore/store/formats/LevelParts.h"
#include "gamecore/store/formats/sketch/SketchObjects.h"
#include "gamecore/store/formats/sketch/Starts.h"
#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

constexpr int maxSymbols = 256;

constexpr char unmarked = '\0';

/// What one symbol is taken for.
struct Choice {
    Meaning meaning;
    /// Whether the user has said so of this very symbol.
    bool isUsersOwn = false;
};

const QString* ownAnswerFor(const Symbol& symbol, const Legend& legend) {
    for (const QString& name :
         QStringList{Symbol::nameOnLayer(symbol.name, symbol.layer), symbol.name} + symbol.otherNames) {
        if (const QString* word = legend.find(name)) {
            return word;
        }
    }
    return nullptr;
}

const QString* answerFor(const Symbol& symbol, const Legend& legend) {
    const QString* own = ownAnswerFor(symbol, legend);
    return own != nullptr || symbol.layer.isEmpty() ? own : legend.find(symbol.layer);
}

const QString& questionFor(const Symbol& symbol) {
    return symbol.isTile ? symbol.layer : symbol.name;
}

/// A whole legend that gives the level as it is proposed. That of a Tiled map leaves out what is sure, unless one of
/// its entries would change that too.
QString exampleLegend(const Sketch& sketch, const Legend& known) {
    const QStringList proposed = proposeMeanings(sketch, known);
    Legend example;
    QStringList entries;
    const auto add = [&](const QString& name, const QString& word) {
        const bool isNew = example.meanings.emplace(name, word).second;
        if (isNew) {
            entries.push_back(spelledOut(name) + '=' + word);
        }
        return isNew;
    };
    for (qsizetype index = 0; index < proposed.size(); ++index) {
        const Symbol& symbol = sketch.symbols[index];
        if (!sketch.hasGaps || (!symbol.guess.isSure && answerFor(symbol, known) == nullptr)) {
            add(questionFor(symbol), proposed[index]);
        }
    }
    for (const auto& [name, word] : known.meanings) {
        add(name, word);
    }
    for (bool isChanged = true; std::exchange(isChanged, false);) {
        const QStringList given = proposeMeanings(sketch, example);
        for (qsizetype index = 0; index < proposed.size(); ++index) {
            // A bare name could also stand for a layer, or for the same tile on another layer.
            const Symbol& symbol = sketch.symbols[index];
            const bool isBare = !symbol.layer.isEmpty() && !symbol.name.endsWith(Symbol::nameOnLayer({}, symbol.layer));
            isChanged |= given[index] != proposed[index] &&
                         add(isBare ? Symbol::nameOnLayer(symbol.name, symbol.layer) : symbol.name, proposed[index]);
        }
    }
    return entries.join(',');
}

Phrase withAdvice(const Phrase& message, const Phrase& advice) {
    return phrase("Store", "%1; %2").arg(message).arg(advice);
}

Phrase remarkOnLines(const Phrase& remark, const Legend& legend) {
    return legend.advise && !legend.gridLines ? withAdvice(remark, legend.advise({Doubt::About::GridLines})) : remark;
}

Phrase askForLegend(const Sketch& sketch, const Legend& legend, const std::vector<const Symbol*>& unsure) {
    QStringList names;
    for (const Symbol* symbol : unsure) {
        names.push_back(questionFor(*symbol));
    }
    Phrase question =
        phrase("Store", "the meaning of %1 is unsure (first at cell %2); %3")
            .arg(quotedList(names))
            .arg(unsure.front()->first)
            .arg(legend.advise ? legend.advise({Doubt::About::UnsureSymbols, exampleLegend(sketch, legend),
                                                listMeanings(sketch.schema())})
                               : phrase("Store", "import the file to say what each is"));
    if (sketch.gridText && sketch.gridText->remark) {
        question = withAdvice(remarkOnLines(*sketch.gridText->remark, legend), question);
    }
    return sketch.handicap ? phrase("Store", "%1, so %2").arg(*sketch.handicap).arg(question) : question;
}

/// One warning for all symbols that have the same caveat and the same meaning.
void addCaveats(std::vector<Phrase>& warnings, const Sketch& sketch, const std::vector<Choice>& choices,
                const Legend& legend) {
    std::map<std::tuple<QString, std::string, QString>, std::vector<const Symbol*>> groups;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (const Symbol& symbol = sketch.symbols[index]; symbol.caveat && !choices[index].isUsersOwn) {
            groups[{symbol.layer, symbol.caveat->source(), choices[index].meaning.word}].push_back(&symbol);
        }
    }
    for (const auto& [key, symbols] : groups) {
        QStringList names;
        std::ranges::transform(symbols, std::back_inserter(names), &Symbol::name);
        const Phrase warning = symbols.front()->caveat->arg(quotedList(names)).arg(std::get<2>(key));
        warnings.push_back(
            symbols.front()->isTile && legend.advise
                ? withAdvice(warning, legend.advise({Doubt::About::UntypedTiles,
                                                     names.back() + (std::get<2>(key) == "wall" ? "=box" : "=wall")}))
                : warning);
    }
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

/// Notes what the marks that become terrain lose on the way.
class TerrainLosses {
public:
    explicit TerrainLosses(const Sketch& sketch) : m_sketch(sketch), m_isNoted(sketch.details.size()) {}

    void note(const Mark& mark) {
        if (!m_sketch.level.terrain.contains(mark.at)) {
            m_cut = m_cut.value_or(mark.at);
        }
        if (mark.details == Mark::terrainOnly || m_isNoted[mark.details]) {
            return;
        }
        m_isNoted[mark.details] = true;
        const Details& details = m_sketch.details[mark.details];
        m_cut = details.isCut ? m_cut.value_or(mark.at) : m_cut;
        m_rough = details.isRough ? m_rough.value_or(mark.at) : m_rough;
        std::ranges::copy(std::views::keys(details.properties), std::inserter(m_properties, m_properties.end()));
    }

    void report(std::vector<Phrase>& warnings) const {
        if (m_rough) {
            warnings.push_back(
                phrase("Store",
                       "objects that are slanted, round, thin or off the grid are fitted to the cells, first at %1")
                    .arg(*m_rough));
        }
        if (m_cut) {
            warnings.push_back(
                phrase("Store", "terrain beyond the edge of the map is left out, first at %1").arg(*m_cut));
        }
        warnAbout(warnings, QStringList(m_properties.begin(), m_properties.end()),
                  phrase("Store", "these properties of terrain are left out: %1"));
    }

private:
    const Sketch& m_sketch;
    std::vector<bool> m_isNoted;
    std::optional<Cell> m_rough;
    std::optional<Cell> m_cut;
    std::set<QString> m_properties;
};

LoadedLevel build(const Sketch& sketch, const std::vector<Choice>& choices, const Legend& legend) {
    LoadedLevel loaded{.level = sketch.level, .warnings = sketch.warnings, .isForeign = true};
    if (sketch.gridText && sketch.gridText->remark) {
        loaded.warnings.push_back(remarkOnLines(*sketch.gridText->remark, legend));
    }
    Level& level = loaded.level;
    level.terrain.fill(unmarked);
    SketchObjects objects(sketch);
    TerrainLosses losses(sketch);
    for (const Mark& mark : sketch.marks) {
        const auto& what = choices[mark.symbol].meaning.what;
        if (const auto* object = std::get_if<LevelObject>(&what);
            object != nullptr && mark.details != Mark::terrainOnly) {
            objects.add(*object, mark);
        } else if (const char* symbol = std::get_if<char>(&what)) {
            losses.note(mark);
            if (level.terrain.contains(mark.at)) {
                level.terrain[mark.at] = turnedTerrain(*symbol, mark.flip, sketch.schema());
            }
        }
    }
    level.objects = std::move(objects).finish(loaded.warnings);
    spellMonsters(level, sketch.game->info().schema);
    losses.report(loaded.warnings);
    fillGaps(level, sketch);
    addCaveats(loaded.warnings, sketch, choices, legend);
    if (sketch.missingStarts != Sketch::MissingStarts::StayMissing) {
        const bool clearsBoxes = sketch.missingStarts == Sketch::MissingStarts::ClearBoxes;
        if (const int placed = placeStarts(level, sketch.schema(), clearsBoxes); placed > 0 && !clearsBoxes) {
            loaded.warnings.push_back(phrase("Store", "the grid has no starts; placed far apart: %1").arg(placed));
        }
    }
    return loaded;
}

Result<LoadedLevel> finish(const Sketch& sketch, const QStringList& words, const Legend& legend) {
    std::vector<Choice> choices;
    for (const QString& word : words) {
        std::optional<Meaning> meaning = findMeaning(word, sketch.schema());
        if (!meaning) {
            return failure(unknownMeaning(word, sketch.schema()));
        }
        choices.push_back({std::move(*meaning), ownAnswerFor(sketch.symbols[choices.size()], legend) != nullptr});
    }
    return catchFormatError([&] { return build(sketch, choices, legend); });
}

} // namespace

Sketch::Sketch(const Game& madeFor, std::string name, Size size) : game(&madeFor) {
    checkSize(size.width, size.height);
    level = blankLevel(madeFor, std::move(name), size);
}

void Sketch::takeHead(Level head) {
    head.terrain = std::move(level.terrain);
    level = std::move(head);
    if (!level.species.empty()) {
        m_ownSchema = std::make_shared<Schema>(withSpecies(game->info().schema, level));
    }
}

std::uint8_t Sketch::placeOf(Symbol symbol) {
    const QString plainName = symbol.name;
    for (int attempt = 1;; ++attempt) {
        const auto found = std::ranges::find(symbols, symbol.name, &Symbol::name);
        if (found == symbols.end()) {
            break;
        }
        if (found->layer == symbol.layer && found->guess.word == symbol.guess.word &&
            found->guess.isSure == symbol.guess.isSure) {
            return static_cast<std::uint8_t>(found - symbols.begin());
        }
        const bool namesLayer = attempt == 1 && !symbol.layer.isEmpty();
        symbol.name = Symbol::nameOnLayer(plainName, namesLayer ? symbol.layer : QString::number(attempt + 1));
    }
    if (symbol.name != plainName) {
        symbol.otherNames.push_front(plainName);
    }
    if (symbols.size() == maxSymbols) {
        throw FormatError(phrase("Store", "it has too many different symbols: the limit is %1").arg(maxSymbols));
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

void Sketch::addRow(int y, const QStringList& cells, const std::function<Symbol(const QString&)>& describe) {
    for (int x = 0; x < cells.size(); ++x) {
        const auto known = std::ranges::find(symbols, cells[x], &Symbol::name);
        add({.at = {x, y},
             .symbol = known != symbols.end() ? static_cast<std::uint8_t>(known - symbols.begin())
                                              : placeOf(describe(cells[x]))});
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
    if (sketch.gridText && sketch.gridText->flaw) {
        return failure(*sketch.gridText->flaw);
    }
    Legend corrections;
    for (qsizetype index = 0; index < meanings.size(); ++index) {
        if (const Symbol& symbol = sketch.symbols[index]; meanings[index] != symbol.guess.word) {
            corrections.meanings.emplace(symbol.name, meanings[index]);
        }
    }
    return finish(sketch, meanings, corrections);
}

Result<LoadedLevel> finishSketch(const Sketch& sketch, const Legend& legend) {
    if (sketch.gridText && sketch.gridText->flaw) {
        const Phrase& flaw = *sketch.gridText->flaw;
        return failure(
            legend.advise
                ? remarkOnLines(flaw, legend)
                : withAdvice(flaw, phrase("Store",
                                          "if its grid is on other lines, import the file by itself and select them")));
    }
    std::vector<const Symbol*> unsure;
    for (const Symbol& symbol : sketch.symbols) {
        if (!symbol.guess.isSure && answerFor(symbol, legend) == nullptr) {
            unsure.push_back(&symbol);
        }
    }
    return unsure.empty() ? finish(sketch, proposeMeanings(sketch, legend), legend)
                          : failure(askForLegend(sketch, legend, unsure));
}

Symbol unknownAsFloor(const QString& character, const char* program) {
    return {.name = character,
            .guess = {"floor", true},
            .caveat = phrase("Store", "%1 does not know these characters, and takes them for %3: %2").arg(program)};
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

} // namespace gridfire
