#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/games/arena/design/GeneratorLayout.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/model/StartTeams.h"

namespace gridfire::arena {
namespace {

namespace key {
constexpr const char* shape = "shape";
constexpr const char* walls = "walls";
constexpr const char* density = "density";
constexpr const char* symmetry = "symmetry";
constexpr const char* seats = "seats";
constexpr const char* monsters = "monsters";
constexpr const char* mode = "mode";
constexpr const char* teams = "teams";
constexpr const char* slides = "slides";
} // namespace key

/// The most useful first, since that is the default.
constexpr std::array offeredSymmetries{Symmetry::Both, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::HalfTurn,
                                       Symmetry::None};

constexpr std::array offeredBumps{Bump::Stop, Bump::Rebound, Bump::Explode};

PropertySpec choice(const char* key, Phrase label, std::vector<Keyword> keywords) {
    return {key, std::move(label), KeywordType{std::move(keywords)}, true};
}

std::vector<PropertySpec> describeSettings() {
    std::vector<Keyword> symmetries;
    symmetries.reserve(offeredSymmetries.size());
    for (const Symmetry symmetry : offeredSymmetries) {
        symmetries.push_back({std::string(nameOf(symmetry)), labelOf(symmetry)});
    }
    // Keywords are in the order of their enums.
    return {choice(key::shape, phrase("Arena", "Shape"),
                   {{"rectangle", phrase("Arena", "Rectangle")},
                    {"round", phrase("Arena", "Round")},
                    {"diamond", phrase("Arena", "Diamond")},
                    {"cross", phrase("Arena", "Cross")},
                    {"ring", phrase("Arena", "Ring")}}),
            choice(key::walls, phrase("Arena", "Walls"),
                   {{"pillars", phrase("Arena", "Pillars")},
                    {"maze", phrase("Arena", "Maze")},
                    {"ruins", phrase("Arena", "Ruins")},
                    {"none", phrase("Arena", "None")}}),
            {key::density, phrase("Arena", "Boxes (%)"), NumberType{0, 100, 65}},
            choice(key::symmetry, phrase("Arena", "Symmetry"), std::move(symmetries)),
            {key::seats, phrase("Arena", "Starts"), NumberType{1, maxSeats, 4}},
            {key::monsters, phrase("Arena", "Monsters"), NumberType{0, 99, 0}},
            choice(key::mode, phrase("Arena", "Mode"), keywordsOf(describeModes())),
            choice(key::teams, phrase("Arena", "Teams"),
                   {{"none", phrase("Arena", "None")}, {"two", phrase("Arena", "Two")}}),
            choice(key::slides, phrase("Arena", "Sliding bombs"),
                   {{"stop", phrase("Arena", "Stop")},
                    {"rebound", phrase("Arena", "Rebound")},
                    {"explode", phrase("Arena", "Explode")}})};
}

/// A number, or the place of a keyword in its list.
int valueOf(const std::vector<PropertySpec>& specs, const Properties& settings, std::string_view key) {
    const PropertySpec& spec = *std::ranges::find(specs, key, &PropertySpec::key);
    if (const auto* number = std::get_if<NumberType>(&spec.type)) {
        return std::clamp(propertyOr(settings, key, number->fallback), number->min, number->max);
    }
    const std::vector<Keyword>& keywords = std::get<KeywordType>(spec.type).keywords;
    const auto found = std::ranges::find(keywords, propertyOr<std::string>(settings, key, {}), &Keyword::id);
    return found == keywords.end() ? 0 : static_cast<int>(found - keywords.begin());
}

/// Mostly walkers, and more of the clever ones as the crowd grows.
std::vector<MonsterSet> monsterSets(int count) {
    std::vector<MonsterSet> sets;
    int walkers = count;
    for (const auto& [species, oneIn] : {std::pair{Habit::Stalker, 4}, {Habit::Phaser, 5}, {Habit::Hunter, 6}}) {
        sets.push_back({std::string(nameOf(species)), count / oneIn});
        walkers -= count / oneIn;
    }
    sets.insert(sets.begin(), {std::string(nameOf(Habit::Walker)), walkers});
    std::erase_if(sets, [](const MonsterSet& set) { return set.count == 0; });
    return sets;
}

void addBattleRules(Level& level, Mode mode, bool hasTeams, Bump bump) {
    if (mode != Mode::LastStanding) {
        level.options[word::mode] = std::string(nameOf(mode));
    }
    if (hasTeams && level.objects.size() > 1) {
        level.options[word::teams] = 1;
        dealTwoTeams(level, game().info().schema);
    }
    if (bump != Bump::Stop) {
        for (const char* obstacle : {word::slideHitsWall, word::slideHitsBomb, word::slideHitsPlayer}) {
            level.options[obstacle] = std::string(nameOf(bump));
        }
        // The rule shows from the first bomb on only if everybody can kick.
        level.options[word::startItems] = Weights{{std::string(nameOf(Item::Kick)), 1}};
    }
}

/// Lays out a shape, its walls, starts that are far apart and can reach each other, and boxes, all with one symmetry.
class LevelGenerator final : public Generator {
public:
    const std::vector<PropertySpec>& settings() const override {
        static const std::vector<PropertySpec> specs = describeSettings();
        return specs;
    }

    const std::vector<LevelTemplate>& templates() const override {
        static const std::vector<LevelTemplate> all{
            {phrase("Arena", "Classic"), {15, 13}, {}},
            {phrase("Arena", "Bare pillars"), {15, 13}, {{key::density, 0}}},
            {phrase("Arena", "Duel"), {11, 9}, {{key::seats, 2}, {key::symmetry, "half-turn"}, {key::walls, "ruins"}}},
            {phrase("Arena", "Crossroads"), {21, 17}, {{key::shape, "cross"}}},
            {phrase("Arena", "Labyrinth"), {19, 15}, {{key::walls, "maze"}, {key::density, 40}}},
            {phrase("Arena", "Brawl for eight"), {25, 19}, {{key::seats, maxSeats}, {key::shape, "ring"}}},
            {phrase("Arena", "Team paint"), {17, 13}, {{key::mode, "paint"}, {key::teams, "two"}, {key::density, 30}}},
            {phrase("Arena", "Ricochet"),
             {15, 13},
             {{key::slides, "rebound"}, {key::walls, "ruins"}, {key::density, 25}}},
            {phrase("Arena", "Monster hunt"),
             {21, 15},
             {{key::seats, 1}, {key::monsters, 7}, {key::density, 35}, {key::shape, "round"}, {key::symmetry, "none"}}},
        };
        return all;
    }

    Result<Level> generate(const Recipe& recipe) const override {
        const auto setting = [&](const char* key) { return valueOf(settings(), recipe.settings, key); };
        const LayoutPlan plan{.size = recipe.size,
                              .shape = static_cast<LayoutPlan::Shape>(setting(key::shape)),
                              .walls = static_cast<LayoutPlan::Walls>(setting(key::walls)),
                              .symmetry = offeredSymmetries[setting(key::symmetry)],
                              .boxPercent = setting(key::density),
                              .seats = setting(key::seats),
                              .freeCells = setting(key::monsters)};
        Random random(recipe.seed);
        const std::vector<Keyword>& themes = game().info().schema.themes;
        Level level{.game = game().info().id,
                    .name = "Arena " + std::to_string(recipe.seed),
                    .theme = themes[random.below(static_cast<int>(themes.size()))].id,
                    .monsters = monsterSets(plan.freeCells)};
        if (plan.symmetry != Symmetry::None) {
            level.symmetry = plan.symmetry;
        }
        if (std::optional<Layout> layout = layOut(plan, random)) {
            level.terrain = std::move(layout->terrain);
            for (const Cell start : layout->starts) {
                level.objects.push_back(
                    {word::start, start, {{word::seat, static_cast<int>(level.objects.size()) + 1}}});
            }
            addBattleRules(level, static_cast<Mode>(setting(key::mode)), setting(key::teams) > 0,
                           offeredBumps[setting(key::slides)]);
            return level;
        }
        return failure(
            phrase("Arena", "%1 by %2 cells in this shape leave no room for the starts (%3) and monsters (%4)")
                .arg(plan.size.width)
                .arg(plan.size.height)
                .arg(plan.seats)
                .arg(plan.freeCells));
    }
};

} // namespace

const Generator& levelGenerator() {
    static const LevelGenerator generator;
    return generator;
}

} // namespace gridfire::arena
