#include "gamecore/games/tanks/design/HouseRules.h"

#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Maze.h"
#include "gamecore/model/foresight/SceneReading.h"

namespace gridfire::tanks {
namespace {

constexpr auto mazeSizes = std::to_array<std::pair<std::string_view, Size>>(
    {{"small", {49, 37}}, {"medium", usualSize}, {"large", {121, 91}}});

Properties conditionsOf(const Level& level, const Properties& rules) {
    const Challenge own = challengeOf(level.options);
    const Challenge played = challengeOf(level, rules);
    const std::optional<MazePlan> plan = randomMazeOf(level, rules);
    Properties conditions;
    if (plan || played.difficulty != own.difficulty) {
        conditions[word::difficulty] = played.difficulty;
    }
    if (plan || played.version != own.version) {
        conditions[word::variant] = nameOf(played.version);
    }
    if (plan) {
        conditions[word::maze] = rules.at(word::maze);
        conditions[word::density] = std::to_string(plan->density);
    }
    return conditions;
}

Properties factsOf(const Scene& scene, const SeatState& /*seat*/) {
    const std::optional<int> maze = findStat(scene.stats, word::maze);
    return maze ? Properties{{word::maze, *maze}} : Properties();
}

std::vector<Phrase> describeFacts(const Properties& facts) {
    const int* maze = findProperty<int>(facts, word::maze);
    return maze != nullptr ? std::vector{phrase("Tanks", "Maze %1").arg(*maze)} : std::vector<Phrase>();
}

} // namespace

part::HouseRules houseRules() {
    auto versions = std::get<KeywordType>(versionOption().type);
    versions.unsetLabel = phrase("Tanks", "As the level says");
    return {.options = {{.key = word::difficulty,
                         .label = difficultyOption().label,
                         .type = NumberType{0, maxDifficulty, 0},
                         .hint = phrase("Tanks", "From 1 to 9, in Tanks. Harder enemies score more.")},
                        {.key = word::variant,
                         .label = versionOption().label,
                         .type = std::move(versions),
                         .hint = phrase("Tanks", "In Tanks, it decides which enemies come.")},
                        {.key = word::maze,
                         .label = phrase("Tanks", "Random maze"),
                         .type = KeywordType{{{"small", phrase("Tanks", "Small")},
                                              {"medium", phrase("Tanks", "Medium")},
                                              {"large", phrase("Tanks", "Large")}},
                                             phrase("Tanks", "No")},
                         .hint = phrase("Tanks", "In Tanks, a maze from the seed takes the place of the level.")},
                        {.key = word::density,
                         .label = phrase("Tanks", "Walls"),
                         .type = KeywordType{{{"1", phrase("Tanks", "Open ground")},
                                              {"2", phrase("Tanks", "Few")},
                                              {"3", phrase("Tanks", "Some")},
                                              {"4", phrase("Tanks", "Many")},
                                              {"5", phrase("Tanks", "Labyrinth")}},
                                             phrase("Tanks", "By difficulty")},
                         .hint = phrase("Tanks", "How dense a random maze is.")}}};
}

part::MadeUpLevels madeUpLevels() {
    return {word::maze, {word::density}};
}

part::ScoreTables scoreTables() {
    return {conditionsOf, factsOf, describeFacts};
}

Challenge challengeOf(const Level& level, const Properties& houseRules) {
    Challenge challenge = challengeOf(level.options);
    const Challenge asked = challengeOf(houseRules, word::variant);
    challenge.difficulty = propertyOr(houseRules, word::difficulty, 0) > 0 ? asked.difficulty : challenge.difficulty;
    challenge.version = houseRules.contains(word::variant) ? asked.version : challenge.version;
    return challenge;
}

std::optional<MazePlan> randomMazeOf(const Level& level, const Properties& houseRules) {
    const auto name = propertyOr<std::string>(houseRules, word::maze, {});
    const auto* size = std::ranges::find(mazeSizes, name, [](const auto& each) { return each.first; });
    if (size == mazeSizes.end()) {
        return std::nullopt;
    }
    MazePlan plan{.size = size->second, .challenge = challengeOf(level, houseRules), .features = usualFeatures};
    const auto density = propertyOr<std::string>(houseRules, word::density, {});
    plan.density =
        density.empty() ? usualDensityAt(plan.challenge.difficulty) : std::clamp(density.front() - '0', 1, maxDensity);
    return plan;
}

Level makeRandomMaze(MazePlan plan, Seed seed) {
    plan.theme = themeIds.at(Random(seed).below(static_cast<int>(themeIds.size())));
    return makeMaze(plan, seed);
}

} // namespace gridfire::tanks
