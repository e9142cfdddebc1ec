#include "tests/support/MissionLevels.h"

#include "tests/support/Support.h"

namespace gridfire::test {
namespace {

class MissionMaker {
public:
    explicit MissionMaker(Random& random)
        : m_random(random), m_level(blankLevel(arenaGame(), "Random", {random.between(7, 13), random.between(7, 11)})) {
    }

    Level make() && {
        layTerrain();
        for (int count = m_random.between(1, 3); count > 0; --count) {
            addSpecies("own" + std::to_string(count));
        }
        for (int seat = m_random.between(1, 4); seat > 0; --seat) {
            place("start", {{"seat", seat}});
        }
        placeThings();
        placeDevices();
        placeMonsters();
        chooseOptions();
        return std::move(m_level);
    }

private:
    std::string oneOf(const std::vector<std::string>& words) {
        return words[m_random.below(static_cast<int>(words.size()))];
    }
    std::string colour() { return oneOf({"red", "blue"}); }
    int channel() { return m_random.between(1, 3); }
    std::string monster() {
        return m_random.chance(1, 4) ? oneOf({"walker", "phaser", "hunter", "stalker"})
                                     : m_level.species[m_random.below(static_cast<int>(m_level.species.size()))].id;
    }

    Properties asReceiver(Properties properties, const char* key = "channel") {
        properties[key] = channel();
        properties["needs"] = oneOf({"any", "any", "all"});
        properties["inverted"] = m_random.chance(1, 4) ? 1 : 0;
        return properties;
    }

    KeywordList abilities() {
        KeywordList some;
        for (const char* ability :
             {"flies", "eatsBombs", "putsBombs", "spits", "charges", "splits", "summons", "flees", "shielded"}) {
            if (m_random.chance(1, 4)) {
                some.emplace_back(ability);
            }
        }
        return some;
    }

    void layTerrain() {
        const bool isWalled = m_random.chance(2, 3);
        const std::string symbols =
            oneOf({"..........#++?", "........NESWNESW::_o+", "............#++? o~~^>v<MNESW::_"});
        for (const Cell cell : m_level.terrain.cells()) {
            if (!isWalled || !m_level.terrain.size().hasOnEdge(cell)) {
                m_level.terrain[cell] = symbols[m_random.below(static_cast<int>(symbols.size()))];
            }
            m_free.push_back(cell);
        }
        m_random.shuffle(std::span(m_free));
    }

    void addSpecies(const std::string& id) {
        m_level.species.push_back({id,
                                   {{"base", oneOf({"walker", "phaser", "hunter", "stalker"})},
                                    {"speed", m_random.chance(1, 4) ? 0 : m_random.between(1, 40)},
                                    {"health", m_random.between(1, 3)},
                                    {"abilities", abilities()},
                                    {"enraged", abilities()},
                                    {"boss", m_random.chance(1, 6) ? 1 : 0},
                                    {"drops", oneOf({"key", "gem", "kick"})}}});
        m_level.species.back().properties["minion"] = monster();
    }

    /// Takes a cell, and makes it suit this kind.
    Cell takeCell(const std::string& kind) {
        const Schema& schema = arenaGame().info().schema;
        const Cell cell = m_free.back();
        m_free.pop_back();
        char& symbol = m_level.terrain[cell];
        const ObjectKind* known = schema.findObject(kind);
        if (!schema.findTerrain(symbol)->holdsObjects && (known == nullptr || !known->hidesUnder.contains(symbol))) {
            symbol = '.';
        }
        return cell;
    }

    void place(const std::string& kind, Properties properties = {}) {
        m_level.objects.push_back({kind, takeCell(kind), std::move(properties)});
    }

    void placeThings() {
        for (const char* kind : {"exit", "gem", "block", "checkpoint"}) {
            place(kind);
        }
        for (int count = m_random.between(2, 8); count > 0; --count) {
            place(oneOf({"gem", "block", "block", "keg"}));
        }
        for (int count = m_random.below(3); count > 0; --count) {
            place("key", {{"colour", colour()}});
            place("door", {{"colour", colour()}});
            place("warp", {{"pair", count}});
            place("warp", {{"pair", count}});
        }
        place("sign", {{"text", "Hello"}});
        place("pickup", {{"item", oneOf({"ghost", "detonator", "skates", "curse"})}});
    }

    void placeDevices() {
        for (int count = m_random.between(1, 2); count > 0; --count) {
            place(oneOf({"plate", "switch"}), {{"channel", channel()}});
            place("timer", {{"channel", channel()}, {"offTicks", m_random.below(60)}, {"onTicks", m_random.below(60)}});
            place("gate", asReceiver({}));
            place("relay",
                  asReceiver(
                      {{"channel", channel()}, {"delayTicks", m_random.between(1, 90)}, {"latch", m_random.below(2)}},
                      "from"));
        }
    }

    void placeMonsters() {
        place(monster());
        if (m_random.chance(1, 2)) {
            place("nest", asReceiver({{"monster", monster()}, {"everyTicks", m_random.between(1, 90)}, {"count", 3}}));
        }
        for (int count = m_random.below(3); count > 0; --count) {
            MonsterSet set{monster(), 1, {{"whenGone", channel()}}};
            const Cell free = takeCell(set.kind);
            if (m_random.chance(1, 2)) {
                set.properties["zone"] = Area{free, {m_random.between(1, 5), m_random.between(1, 5)}};
            }
            set.properties = m_random.chance(1, 2) ? asReceiver(set.properties) : set.properties;
            m_level.monsters.push_back(std::move(set));
        }
    }

    void chooseOptions() {
        Weights kit;
        for (const char* item : {"kick", "throw", "obstacle", "invincible"}) {
            kit[item] = m_random.below(2);
        }
        m_level.options = {{"goal", oneOf({"exit", "monsters", "gems", "survive"})},
                           {"timeLimit", m_random.between(8, 20)},
                           {"bombLimit", m_random.below(12)},
                           {"lives", m_random.between(1, 5)},
                           {"startBombs", m_random.between(1, 3)},
                           {"startRange", m_random.between(1, 4)},
                           {"startItems", kit},
                           {"fuseTicks", m_random.between(20, 150)},
                           {"shrinkSeconds", m_random.chance(1, 5) ? m_random.between(2, 6) : 0}};
    }

    Random& m_random;
    Level m_level;
    std::vector<Cell> m_free;
};

} // namespace

Level missionLevel(const std::vector<std::string>& rows, const Properties& options, const Legend& legend) {
    Legend letters = legend;
    letters.insert({{'X', {"exit"}},
                    {'*', {"gem"}},
                    {'k', {"key"}},
                    {'D', {"door"}},
                    {'B', {"block"}},
                    {'K', {"keg"}},
                    {'@', {"warp", {{"pair", 1}}}},
                    {'C', {"checkpoint"}},
                    {'p', {"plate", {{"channel", 1}}}},
                    {'s', {"switch", {{"channel", 1}}}},
                    {'G', {"gate", {{"channel", 1}}}},
                    {'w', {"walker", {{"facing", "e"}}}},
                    {'m', {"own", {{"facing", "e"}}}}});
    const Size inner{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Level level = blankLevel(arenaGame(), "Test", {inner.width + 2, inner.height + 2});
    level.options = options;
    level.options.insert({"dropChance", 0});
    if (level.options.insert({"goal", "survive"}).second) {
        level.options.insert({"timeLimit", 600});
    }
    for (const Cell drawn : cellsOf(inner)) {
        const Cell cell{drawn.x + 1, drawn.y + 1};
        const char symbol = rows[drawn.y].at(drawn.x);
        if (const auto letter = letters.find(symbol); letter != letters.end()) {
            level.objects.push_back({letter->second.kind, cell, letter->second.properties});
            level.terrain[cell] = letter->second.terrain;
        } else if (symbol >= '1' && symbol <= '8') {
            level.objects.push_back({"start", cell, {{"seat", symbol - '0'}}});
        } else {
            level.terrain[cell] = symbol;
        }
    }
    return level;
}

Level withSpecies(Level level, Properties properties, const std::string& id) {
    properties.insert({"base", "walker"});
    level.species.push_back({id, std::move(properties)});
    return level;
}

Level randomArenaMission(Random& random) {
    return MissionMaker(random).make();
}

} // namespace gridfire::test
