#include "gamecore/store/formats/sketch/Meaning.h"

#include "gamecore/store/text/Translate.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

constexpr QStringView ignoreWord = u"ignore";
constexpr QStringView kindPrefix = u"kind ";

/// The first rule with a word of the name decides, so that "Monster spawn" is no start and "soft wall" no wall.
struct Rule {
    const char* meaning;
    bool isSure;
    const char* words;
};

constexpr auto rules = std::to_array<Rule>({
    {"ignore", false, "decor decoration deco shadow detail overlay foreground note comment above over overhead"},
    // These turn the sense of the word beside them, as in "Below Player" and "No collision".
    {"floor", false, "below under behind no non"},
    {"wall", false, "blocker barrier clip"},
    {"pickup", true, "pickup item powerup power bonus"},
    {"walker", true, "monster enemy mob creep"},
    {"start", true, "start player spawn spawnpoint hero bomberman bomber"},
    {"wall", true, "indestructible indestructable undestructible unbreakable nondestructible"},
    {"maybe", true, "maybe random"},
    {"box", true, "destructible destructable destroyable breakable soft softblock softwall"},
    {"wall", true, "hard solid hardblock hardwall"},
    {"box", true, "box crate brick barrel"},
    {"wall", true, "wall pillar border collision"},
    {"pit", true, "pit hole"},
    {"ice", true, "ice"},
    {"mortar", true, "mortar"},
    {"floor", true, "floor ground grass background empty free path"},
    {"outside", false, "void"},
    {"box", false, "block chest wood"},
    {"wall", false, "obstacle stone rock steel metal concrete"},
    {"ignore", false, "exit door portal"},
});

QString squeezed(const QString& word) {
    static const QRegularExpression gaps(R"([\s_:-])");
    return word.toLower().remove(gaps);
}

/// "PlayerSpawns_2" has player, spawns, spawn and 2.
QStringList wordsOf(const QString& name) {
    constexpr int maxLetters = 100;
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|[0-9]+)");
    static const QRegularExpression negation("(non|not|un)[ _-]?(?=destr|break)",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList words;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(name.left(maxLetters).replace(negation, " unbreakable "))) {
        const QString found = match.captured().toLower();
        words.push_back(found);
        if (found.endsWith('s')) {
            words << found.chopped(1)
                  << (found.endsWith("ies") ? found.chopped(3) + 'y' : found.left(found.size() - 2));
        }
    }
    return words;
}

Meaning meaningOf(const ObjectKind& kind) {
    return {toQString(kind.id), kind.label, LevelObject{kind.id}};
}

/// One for each keyword that the kind cannot do without, as a pickup's item.
std::vector<Meaning> variantsOf(const ObjectKind& kind) {
    std::vector<Meaning> variants;
    for (const PropertySpec& spec : kind.properties) {
        if (const auto* type = std::get_if<KeywordType>(&spec.type); type != nullptr && spec.required) {
            for (const Keyword& keyword : type->keywords) {
                variants.push_back({toQString(keyword.id), keyword.label,
                                    LevelObject{.kind = kind.id, .properties = {{spec.key, keyword.id}}}});
            }
        }
    }
    return variants;
}

/// A terrain or a kind of object, by its id; a kind may be followed by its number or its variant.
std::optional<Meaning> findKind(const QString& word, const Schema& schema) {
    if (const ObjectKind* kind =
            word.startsWith(kindPrefix) ? schema.findObject(word.mid(kindPrefix.size()).toStdString()) : nullptr) {
        return Meaning{word, kind->label, LevelObject{kind->id}};
    }
    const QString wanted = squeezed(word);
    for (const TerrainKind& kind : schema.terrain) {
        if (squeezed(toQString(kind.id)) == wanted) {
            return Meaning{toQString(kind.id), kind.label, kind.symbol};
        }
    }
    for (const ObjectKind& kind : schema.objects) {
        const QString id = squeezed(toQString(kind.id));
        if (!wanted.startsWith(id)) {
            continue;
        }
        const QString rest = wanted.mid(id.size());
        if (rest.isEmpty()) {
            return meaningOf(kind);
        }
        if (const PropertySpec* spec = kind.identifier()) {
            const auto& range = std::get<NumberType>(spec->type);
            if (const int number = rest.toInt(); number > 0 && number >= range.min && number <= range.max) {
                return Meaning{id + ' ' + rest, phrase("Store", "%1 %2").arg(kind.label).arg(number),
                               LevelObject{.kind = kind.id, .properties = {{spec->key, number}}}};
            }
        }
        for (const Meaning& variant : variantsOf(kind)) {
            if (squeezed(variant.word) == rest) {
                return variant;
            }
        }
    }
    return std::nullopt;
}

Guess guessByRule(const QStringList& words) {
    const auto applies = [&](const Rule& rule) {
        return std::ranges::any_of(QLatin1StringView(rule.words).tokenize(u' '),
                                   [&](QLatin1StringView word) { return words.contains(word); });
    };
    const auto* rule = std::ranges::find_if(rules, applies);
    if (rule == rules.end()) {
        return {};
    }
    // "Brick walls" could be either.
    const bool isTorn = QLatin1StringView(rule->words).startsWith(u"box") && words.contains("wall");
    return {rule->meaning, rule->isSure && !isTorn};
}

} // namespace

std::vector<Meaning> meaningsOf(const Schema& schema) {
    std::vector<Meaning> meanings;
    std::vector<Meaning> variants;
    meanings.reserve(schema.terrain.size());
    for (const TerrainKind& kind : schema.terrain) {
        meanings.push_back({toQString(kind.id), kind.label, kind.symbol});
    }
    for (const ObjectKind& kind : schema.objects) {
        const std::vector<Meaning> own = variantsOf(kind);
        variants.insert(variants.end(), own.begin(), own.end());
        if (own.empty()) {
            meanings.push_back(meaningOf(kind));
        }
    }
    meanings.insert(meanings.end(), variants.begin(), variants.end());
    meanings.push_back({ignoreWord.toString(), phrase("Store", "Leave out")});
    return meanings;
}

std::string listMeanings(const Schema& schema) {
    return joinNames(meaningsOf(schema), [](const Meaning& meaning) { return meaning.word.toStdString(); });
}

Phrase unknownMeaning(const QString& word, const Schema& schema) {
    return phrase("Store", "the meaning \"%1\" is unknown; it can be: %2").arg(word).arg(listMeanings(schema));
}

std::optional<Meaning> findMeaning(const QString& word, const Schema& schema) {
    if (const TerrainKind* kind = word.size() == 1 ? schema.findTerrain(word.front().toLatin1()) : nullptr) {
        return findKind(toQString(kind->id), schema);
    }
    if (std::optional<Meaning> kind = findKind(word, schema)) {
        return kind;
    }
    const QString wanted = squeezed(word);
    for (const Meaning& meaning : meaningsOf(schema)) {
        if (squeezed(meaning.word) == wanted) {
            return meaning;
        }
    }
    const Guess guess = guessMeaning(word, schema);
    return guess.isSure ? findMeaning(guess.word, schema) : std::nullopt;
}

QString wordForKind(const std::string& id, const Schema& schema) {
    const std::optional<Meaning> meaning = findMeaning(toQString(id), schema);
    const auto* object = meaning ? std::get_if<LevelObject>(&meaning->what) : nullptr;
    const bool isClear = object != nullptr && *object == LevelObject{id} && squeezed(toQString(id)) != ignoreWord;
    return isClear ? toQString(id) : kindPrefix.toString() + toQString(id);
}

Guess guessMeaning(const QString& name, const Schema& schema, Namer namer) {
    const QStringList words = wordsOf(name);
    Guess guess = guessByRule(words);
    if (const std::optional<Meaning> kind = findKind(name, schema)) {
        const auto* object = std::get_if<LevelObject>(&kind->what);
        if (namer == Namer::Gridfire || object == nullptr || schema.kindOf(*object).heading == Phrase()) {
            return {kind->word, true};
        }
        return guess.word.isEmpty() ? Guess{kind->word} : guess;
    }
    if (guess.word == ignoreWord) {
        return guess;
    }
    // The rest of the name may say which one: "Hunter spawn", "Player 2", "Kick item".
    for (const QString& word : words) {
        const ObjectKind* kind = schema.findObject(word.toStdString());
        if (kind != nullptr && kind->comesInSets) {
            return {word, true};
        }
    }
    if (!findKind(guess.word, schema)) {
        return {};
    }
    for (const QString& word : words) {
        if (const std::optional<Meaning> closer = findKind(guess.word + word, schema)) {
            return {closer->word, guess.isSure};
        }
    }
    return guess;
}

} // namespace gridfire
