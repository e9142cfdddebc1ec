#include "gamecore/devices/DeviceKinds.h"
#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/design/ArenaDesignAid.h"
#include "gamecore/games/arena/design/BattleOptions.h"
#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/games/arena/motion/Predictor.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/scene/GuideExamples.h"
#include "gamecore/games/arena/scene/KeyHints.h"
#include "gamecore/goals/GoalKinds.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/OptionalRules.h"
#include "gamecore/model/parts/Returns.h"

namespace gridfire::arena {
namespace {

std::vector<StatSpec> stats() {
    using enum StatSpec::Style;
    constexpr std::array laterSkills{Item::Pierce, Item::Line, Item::Bouncy, Item::Punch};
    std::vector<StatSpec> specs{
        {"bombs", phrase("Arena", "Bombs")},
        {"range", phrase("Arena", "Range")},
        {"obstacles", phrase("Arena", "Obstacles"), CountIfAny},
        {"detonator", phrase("Arena", "Detonator"), Badge},
        {"skates", phrase("Arena", "Skates"), Badge},
        {"kick", phrase("Arena", "Kick"), Badge},
        {"throw", phrase("Arena", "Throw"), Badge},
        {"hearts", phrase("Arena", "Hearts"), CountIfAny},
        {word::specialBombs, phrase("Arena", "Special bombs"), CountIfAny},
        {"knockOuts", phrase("Arena", "Knock-outs")},
        {word::crown, phrase("Arena", "Seconds with the crown")},
        {"paint", phrase("Arena", "Painted cells")},
        {"monsters", phrase("Arena", "Monsters")},
        {word::ring, phrase("Arena", "Ring closes in"), Countdown},
        {word::lives, phrase("Arena", "Lives")},
        goals::gemsStat(),
        {"bombsLeft", phrase("Arena", "Bombs left")},
        goals::timeStat(),
    };
    for (const auto& item : describeItems()) {
        if (isAnimal(item.what) || isGadget(item.what) || std::ranges::count(laterSkills, item.what) > 0) {
            specs.push_back({item.id(), item.label, Badge});
        }
    }
    std::ranges::move(goals::keyStats(), std::back_inserter(specs));
    return specs;
}

std::vector<GuideEntry> terrainGuide() {
    const auto entry = [](const char* id, Phrase title, Phrase text) {
        return GuideEntry{id, {}, std::move(title), std::move(text), {}, phrase("Arena", "Walls and floors")};
    };
    return {
        entry("wall", phrase("Arena", "Wall"), phrase("Arena", "Stops players and blasts for good.")),
        entry("box", phrase("Arena", "Box"), phrase("Arena", "Burns away, and may hide an item.")),
        entry("pit", phrase("Arena", "Pit"),
              phrase("Arena", "Step in and you are out, even with a shield. It swallows bombs, and blasts cross it.")),
        entry("ice", phrase("Arena", "Ice"),
              phrase("Arena", "You slide on until you reach other floor or an obstacle. You cannot steer, unless the "
                              "level allows it.")),
        entry("arrowRight", phrase("Arena", "Arrow"),
              phrase("Arena", "A bomb on it slides the way it points. It does not move you.")),
        entry("mortar", phrase("Arena", "Mortar"),
              phrase("Arena", "Fires a bomb on it to a random free cell, after 1.5 seconds.")),
        entry("beltRight", phrase("Arena", "Belt"), phrase("Arena", "Carries whatever is on it its way.")),
        entry("cracked", phrase("Arena", "Cracked floor"), phrase("Arena", "Becomes a pit when a player has left it.")),
        entry("water", phrase("Arena", "Water"), phrase("Arena", "Stops feet and sliding bombs. Blasts cross it.")),
    };
}

std::vector<GuideEntry> thingGuide() {
    const Schema schema = arenaSchema();
    std::vector<GuideEntry> entries;
    for (const auto& [id, pose] : {std::pair{word::exit, "open"},
                                   {word::gem, "idle"},
                                   {word::key, "red"},
                                   {word::door, "red"},
                                   {word::block, "idle"},
                                   {word::keg, "idle"},
                                   {word::warp, "idle"},
                                   {word::checkpoint, "reached"},
                                   {word::sign, "idle"}}) {
        const ObjectKind& kind = *schema.findObject(id);
        entries.push_back({id, pose, kind.label, kind.hint, {}, kind.heading});
    }
    return entries;
}

std::vector<GuideEntry> itemGuide() {
    std::vector<GuideEntry> entries;
    for (const auto& item : describeItems()) {
        if (!item.text.source().empty()) {
            entries.push_back({word::pickup, item.id(), item.label, item.text, {}, phrase("Arena", "Items")});
        }
    }
    // An entry with examples is tall, and would leave gaps under short ones in its row.
    const auto isShort = [](const GuideEntry& entry) { return guideExamplesOf(entry.look, entry.pose).empty(); };
    for (GuideEntry& entry : std::ranges::stable_partition(entries, isShort)) {
        entry.heading = phrase("Arena", "Mounts and tricks");
    }
    return entries;
}

std::vector<GuideEntry> battleGuide() {
    std::vector<GuideEntry> entries;
    for (const auto& mode : describeModes()) {
        entries.push_back({word::mode, mode.id(), mode.label, mode.text, {}, phrase("Arena", "Modes")});
    }
    const auto add = [&](const char* look, const char* pose, Phrase title, Phrase text) {
        entries.push_back({look, pose, std::move(title), std::move(text), {}, phrase("Arena", "In a battle")});
    };
    add(word::mode, word::moreCurses, phrase("Arena", "More curses"),
        phrase("Arena", "If this is on, a curse can also reverse your keys, or make you far too fast."));
    add(word::mode, word::contagious, phrase("Arena", "Contagious curses"),
        phrase("Arena", "If this is on, touch another player to pass your curse on."));
    add(word::mode, word::scatter, phrase("Arena", "Scatter items"),
        phrase("Arena", "If this is on, a fallen player's items fly back onto the field."));
    add(word::mode, word::teams, phrase("Arena", "Teams"),
        phrase("Arena", "Teammates share a colour and win together, even the fallen. With friendly fire off, their "
                        "blasts spare you, but your own never do."));
    add(word::mode, word::revenge, phrase("Arena", "Revenge"),
        phrase("Arena", "If this is on, the fallen ride round the rim and lob bombs with the bomb key. A knock-out "
                        "brings you back."));
    add(word::mode, "slide", phrase("Arena", "Sliding bombs"),
        phrase("Arena", "A sliding bomb stops at what it hits, unless the level makes it explode, rebound or turn. "
                        "Your second key stops your own."));
    add(word::mode, "spiral", phrase("Arena", "The spiral"),
        phrase("Arena", "The ring may close as a spiral, one cell after another. Keep ahead of it."));
    add(word::ring, "falling", phrase("Arena", "Falling wall"),
        phrase("Arena",
               "A wall lands when its shadow fills the cell. The ring's last cells fall like this, one by one."));
    add(word::timedWall, "both", phrase("Arena", "Timed wall"),
        phrase("Arena", "In some levels walls come or go at a set time. One that is about to go cracks and pales."));
    add("crosshair", "idle", phrase("Arena", "Rider's aim"),
        phrase("Arena", "A rider's bomb will land here. The second key sets the reach to 2, 4 or 6 cells."));
    add(word::crown, "idle", phrase("Arena", "The crown"),
        phrase("Arena", "Walk onto it to wear it. Each second with it counts for your team."));
    add("paint", "idle", phrase("Arena", "Painted floor"),
        phrase("Arena",
               "It counts for the team whose colour and pattern it has, until a rival's blast paints it over."));
    for (const auto& kind : describeBombKinds()) {
        if (kind.what != BombKind::Plain && kind.what != BombKind::Surprise) {
            entries.push_back(
                {word::bombKind, kind.id(), kind.label, kind.text, {}, phrase("Arena", "Kinds of bombs")});
        }
    }
    return entries;
}

std::vector<GuideEntry> guide() {
    std::vector<GuideEntry> entries{
        {"bomb", "lit", phrase("Arena", "Bomb"),
         phrase("Arena",
                "Explodes in a cross after 2.5 seconds, burns boxes and sets off other bombs. Hide round a corner!")},
        {"ring", "warning", phrase("Arena", "The ring"),
         phrase("Arena", "When the clock runs out, the outermost cells turn to wall. Nothing survives there.")},
    };
    std::ranges::move(terrainGuide(), std::back_inserter(entries));
    std::ranges::move(itemGuide(), std::back_inserter(entries));
    std::ranges::move(battleGuide(), std::back_inserter(entries));
    for (const auto& monster : describeHabits()) {
        entries.push_back({monster.id(), "walk", monster.label, monster.text, {}, phrase("Arena", "Monsters")});
    }
    for (const auto& ability : describeAbilities()) {
        entries.push_back(
            {"gear", ability.id(), ability.label, ability.text, {}, phrase("Arena", "What monsters can do")});
    }
    entries.push_back(
        {"gear",
         word::boss,
         phrase("Arena", "Boss"),
         phrase(
             "Arena",
             "It fills three cells by three. Each blast takes one of its health, and at half it may learn new tricks."),
         {},
         phrase("Arena", "What monsters can do")});
    std::ranges::move(thingGuide(), std::back_inserter(entries));
    std::ranges::move(devices::deviceGuide(), std::back_inserter(entries));
    for (GuideEntry& entry : entries) {
        entry.examples = guideExamplesOf(entry.look, entry.pose);
    }
    return entries;
}

bool canFallenReturn(const Simulation& round) {
    const State& state = dynamic_cast<const Round&>(round).state();
    return state.terms().isTimed() || state.terms().lives > 1 || state.rules.hasRevenge;
}

part::Awards awards() {
    return {{{"knockOuts", phrase("Arena", "Sharpshooter"), phrase("Arena", "Most knock-outs")},
             {"revenges", phrase("Arena", "Back from the rim"), phrase("Arena", "Most comebacks")},
             {"ownGoals", phrase("Arena", "Own worst enemy"), phrase("Arena", "Blown up most by own bombs")},
             {"teamKnockOuts", phrase("Arena", "With friends like these"), phrase("Arena", "Most teammates hit")},
             {"boxes", phrase("Arena", "Wrecking crew"), phrase("Arena", "Most boxes burnt")},
             {"items", phrase("Arena", "Magpie"), phrase("Arena", "Most items taken")},
             {"bombsPut", phrase("Arena", "Trigger-happy"), phrase("Arena", "Most bombs laid")}}};
}

part::Characters characters() {
    return {{{"fox", phrase("Arena", "Fox")},
             {"mouse", phrase("Arena", "Mouse")},
             {"robot", phrase("Arena", "Robot")},
             {"lion", phrase("Arena", "Lion")},
             {"elephant", phrase("Arena", "Elephant")},
             {"owl", phrase("Arena", "Owl")},
             {"axolotl", phrase("Arena", "Axolotl")},
             {"panda", phrase("Arena", "Panda")},
             {"dog", phrase("Arena", "Dog")},
             {"dragon", phrase("Arena", "Dragon")}}};
}

/// The news tells of a fall for which nobody gets the credit.
Keyword fate(Fate which, Phrase label, Phrase news) {
    return {std::string(nameOf(which)), std::move(label), std::move(news)};
}

/// Under the first two, each level is played in the mode that it names, which is mostly last one standing.
std::vector<std::shared_ptr<const MatchFormat>> formats() {
    constexpr int usualWins = 3;
    const std::vector<Keyword> modes = keywordsOf(describeModes());
    const Keyword& lastStanding = modes.front();
    std::vector<std::shared_ptr<const MatchFormat>> all{
        std::make_shared<FirstTo>(usualWins, lastStanding.label, lastStanding.hint), std::make_shared<EachOnce>()};
    // A round against the clock takes minutes, so one is a match.
    for (const Keyword& mode : std::span(modes).subspan(1)) {
        all.push_back(std::make_shared<BattleMode>(mode, 1));
    }
    all.push_back(std::make_shared<BattleMode>(lastStanding, usualWins, BattleMode::Offered::Never));
    return all;
}

} // namespace

GameInfo describeArena() {
    return {
        .id = "arena",
        .title = phrase("Arena", "Arena"),
        .goal = phrase("Arena", "Be the last one standing. Alone, blow up every monster."),
        .rulesVersion = rulesVersion,
        .pacing = Pacing::RealTime,
        .seats = {1, maxSeats},
        .hasSecrets = false,
        .actions = directionsAnd({{Action::Primary, "bomb", phrase("Arena", "Bomb")},
                                  {Action::Secondary, "alt", phrase("Arena", "Obstacle")}}),
        .stats = stats(),
        .fates = {fate(Fate::OwnBomb, phrase("Arena", "Own bomb"), phrase("Arena", "%1 fell to their own bomb")),
                  fate(Fate::OtherBomb, phrase("Arena", "Blown up"), phrase("Arena", "%1 was blown up")),
                  fate(Fate::Monster, phrase("Arena", "Caught"), phrase("Arena", "A monster caught %1")),
                  fate(Fate::Shrink, phrase("Arena", "Crushed"), phrase("Arena", "The ring crushed %1")),
                  fate(Fate::Wall, phrase("Arena", "Walled in"), phrase("Arena", "%1 was walled in")),
                  fate(Fate::Pit, phrase("Arena", "Fell"), phrase("Arena", "%1 fell into a pit")),
                  fate(Fate::Struck, phrase("Arena", "Struck down"), phrase("Arena", "%1 was struck down")),
                  fate(Fate::Poison, phrase("Arena", "Poisoned"), phrase("Arena", "%1 was poisoned"))},

        .guide = guide(),
        .schema = arenaSchema(),
        .formats = formats(),
        .parts = Parts::of(part::OptionalRules{{{word::ring, phrase("Arena", "Closing ring")},
                                                {word::curses, phrase("Arena", "Curses")}}},
                           part::Designing{&arenaDesignAid()}, prediction(), houseRules(), awards(), part::FreeTeams(),
                           keyHints(), characters(), part::Returns{canFallenReturn}),
    };
}

} // namespace gridfire::arena
