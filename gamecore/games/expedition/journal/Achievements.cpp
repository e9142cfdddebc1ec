#include "gamecore/games/expedition/journal/Journal.h"
#include "gamecore/games/expedition/journal/Measures.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"

namespace gridfire::expedition {
namespace {

using Ids = std::vector<std::string>;

struct Emblem {
    const char* look;
    const char* pose = "idle";
};

/// The `%1` of its hint is the goal.
gridfire::Feat achievement(const char* id, Emblem emblem, Ids counts, int goal, Ids unlocks, const Phrase& label,
                           const Phrase& hint) {
    return {{id, label, hint.arg(goal), emblem.look, emblem.pose}, std::move(counts), goal, std::move(unlocks)};
}

Ids tallyOf(Tally tally) {
    return {measure::of(tally)};
}

Ids entriesOf(const std::vector<BookChapter>& chapters, std::initializer_list<const char*> wanted) {
    Ids ids;
    for (const char* id : wanted) {
        std::ranges::transform(findById(chapters, id)->entries, std::back_inserter(ids), &Keyword::id);
    }
    return ids;
}

Ids measuresOf(Ids ids, std::string (*measureOf)(std::string_view)) {
    std::ranges::transform(ids, ids.begin(), measureOf);
    return ids;
}

Ids idsOfKinds(const auto& all) {
    Ids ids;
    std::ranges::transform(all, std::back_inserter(ids), [](auto each) { return kindOf(each).id; });
    return ids;
}

int allOf(const Ids& ids) {
    return static_cast<int>(ids.size());
}

std::vector<gridfire::Feat> achievementsOfTheRoad() {
    return {
        achievement("bigger-they-are", {"ogre"}, tallyOf(Tally::Bosses), 1, {"wave-blade"},
                    phrase("Expedition", "The Bigger They Are"), phrase("Expedition", "Defeat a boss.")),
        achievement("far-from-home", {"item", "scroll-map"}, {measure::floor}, 3, {"strider"},
                    phrase("Expedition", "Far from Home"), phrase("Expedition", "Reach floor %1.")),
        achievement("home-and-warm", {"story", "ember"}, {measure::won}, 1, {"salamander"},
                    phrase("Expedition", "Home and Warm"), phrase("Expedition", "Win a run.")),
        achievement("tea-for-one", {"story", "teapot"}, {measure::wonAlone}, 1, {"moonlet"},
                    phrase("Expedition", "Tea for One"),
                    phrase("Expedition", "Win a Roguelike or Party run with a single hero.")),
        achievement("nobody-left-behind", {"item", "halo"}, {measure::wonWithoutFall}, 1, {"halo"},
                    phrase("Expedition", "All Present and Correct"),
                    phrase("Expedition", "Win a Roguelike or Party run in which no hero falls.")),
        {{"back-by-supper", phrase("Expedition", "Back by Supper"),
          phrase("Expedition", "Win a Roguelike or Party run within %1 minutes.").arg(measure::quickMinutes), "item",
          "hourglass"},
         {measure::wonQuickly},
         1,
         {"hourglass"}},
        achievement("still-standing", {"item", "helmet"}, {measure::wave}, 10, {"staff-meteor"},
                    phrase("Expedition", "Still Standing"), phrase("Expedition", "Reach wave %1 in the Endless mode.")),
    };
}

std::vector<gridfire::Feat> achievementsOfOneRun() {
    using enum Tally;
    return {
        achievement("untouchable", {"item", "mirror-plate"}, tallyOf(BossesUnhurt), 1, {"mirror-plate"},
                    phrase("Expedition", "Untouchable"),
                    phrase("Expedition", "Defeat a boss without any hero being hit.")),
        achievement("light-on-your-feet", {"item", "dancing-shoes"}, tallyOf(FightsUnhurt), 12, {"dancing-shoes"},
                    phrase("Expedition", "Light on Your Feet"),
                    phrase("Expedition", "Win %1 fights in one run without any hero being hit in them.")),
        achievement("mind-the-gap", {"item", "staff-gale"}, tallyOf(PitFalls), 10, {"staff-gale"},
                    phrase("Expedition", "Mind the Gap"),
                    phrase("Expedition", "Knock %1 enemies into pits in one run.")),
        achievement("handle-with-care", {"item", "staff-ice"}, tallyOf(Shattered), 40, {"basilisk"},
                    phrase("Expedition", "Handle with Care"),
                    phrase("Expedition", "Shatter %1 frozen or petrified enemies in one run.")),
        achievement("well-done", {"item", "flame-blade"}, tallyOf(BurntDown), 150, {"ember-robe"},
                    phrase("Expedition", "Well Done"), phrase("Expedition", "Defeat %1 burning enemies in one run.")),
        achievement("behind-you", {"item", "shadow-dirk"}, tallyOf(Backstabs), 150, {"shadow-dirk"},
                    phrase("Expedition", "Behind You!"),
                    phrase("Expedition", "Stab enemies in the back %1 times in one run.")),
        achievement("not-today", {"knight"}, tallyOf(Blocks), 40, {"frying-pan"}, phrase("Expedition", "Not Today"),
                    phrase("Expedition", "Block %1 attacks in one run.")),
        achievement("temper-temper", {"figure", "rage"}, tallyOf(RageAttacks), 150, {"imp"},
                    phrase("Expedition", "Temper, Temper"),
                    phrase("Expedition", "Let loose %1 rage attacks in one run.")),
        achievement("that-will-bruise", {"item", "warhammer"}, tallyOf(HardestHit), 250, {},
                    phrase("Expedition", "That Will Leave a Mark"), phrase("Expedition", "Do %1 damage with one hit.")),
        achievement("coopers-despair", {"item", "scroll-barrels"}, tallyOf(Barrels), 80, {"monkey"},
                    phrase("Expedition", "The Cooper's Despair"), phrase("Expedition", "Break %1 barrels in one run.")),
        achievement("no-stone-unturned", {"item", "pickaxe"}, tallyOf(Rocks), 10, {"blunderbuss"},
                    phrase("Expedition", "No Stone Unturned"), phrase("Expedition", "Break %1 rocks in one run.")),
        achievement("valued-customer", {"shopkeeper"}, tallyOf(GoldSpent), 800, {"scroll-midas"},
                    phrase("Expedition", "Valued Customer"), phrase("Expedition", "Spend %1 gold in one run.")),
        achievement("bottoms-up", {"item", "flask-fizzy"}, tallyOf(FlasksTasted), 1, {"potion-dragon"},
                    phrase("Expedition", "What Does This One Do?"),
                    phrase("Expedition", "Drink a flask without knowing what it does.")),
        achievement("up-you-get", {"item", "life"}, tallyOf(Revivals), 3, {"chick"}, phrase("Expedition", "Up You Get"),
                    phrase("Expedition", "Raise a fallen hero in mid-fight %1 times in one run.")),
    };
}

std::vector<gridfire::Feat> achievementsOfManyRuns(const std::vector<BookChapter>& chapters) {
    const Ids wins = measuresOf(entriesOf(chapters, {chapter::heroes}), measure::wonAs);
    const Ids bosses = measuresOf(entriesOf(chapters, {chapter::bosses}), measure::slain);
    const Ids challenges = measuresOf(idsOfKinds(allChallenges), measure::challengeWon);
    const Ids quests = measuresOf(idsOfKinds(allQuests), measure::questDone);
    return {
        achievement(
            "better-together", {"item", "combo-steam"}, entriesOf(chapters, {chapter::combinations}), 5, {"chakram"},
            phrase("Expedition", "Better Together"),
            phrase("Expedition", "Make %1 different combinations of runestones and potions, over all your runs.")),
        achievement("it-followed-me", {"item", "puppy"}, entriesOf(chapters, {chapter::pets}), 12, {"cloudlet"},
                    phrase("Expedition", "It Followed Me Home"),
                    phrase("Expedition", "Keep %1 different pets, over all your runs.")),
        achievement("armoury", {"item", "greatsword"}, entriesOf(chapters, {chapter::weapons, chapter::staves}), 40, {},
                    phrase("Expedition", "A Walking Armoury"),
                    phrase("Expedition", "Wield %1 different weapons and staves, over all your runs.")),
        achievement("trophy-wall", {"dragon"}, bosses, 10, {"dragonling"}, phrase("Expedition", "Trophy Wall"),
                    phrase("Expedition", "Defeat %1 different bosses, over all your runs.")),
        achievement("nothing-larger", {"kraken"}, bosses, allOf(bosses), {},
                    phrase("Expedition", "Nothing Larger Left"), phrase("Expedition", "Defeat all %1 bosses.")),
        achievement("game-for-anything", {"champion"}, challenges, allOf(challenges), {},
                    phrase("Expedition", "Game for Anything"), phrase("Expedition", "Win all %1 kinds of challenge.")),
        achievement("good-neighbour", {"farmer"}, quests, allOf(quests), {}, phrase("Expedition", "Good Neighbour"),
                    phrase("Expedition", "Finish all %1 quests.")),
        achievement("many-hats", {"item", "wizard-hat"}, wins, 3, {"crown"}, phrase("Expedition", "Many Hats"),
                    phrase("Expedition", "Win runs as %1 different heroes.")),
        achievement("whole-village", {"story", "cottage-lit"}, wins, allOf(wins), {},
                    phrase("Expedition", "It Takes a Village"),
                    phrase("Expedition", "Win a run as each of the %1 heroes.")),
    };
}

} // namespace

std::vector<gridfire::Feat> achievements(const std::vector<BookChapter>& chapters) {
    std::vector<gridfire::Feat> all;
    for (const auto& rows : {achievementsOfTheRoad(), achievementsOfOneRun(), achievementsOfManyRuns(chapters)}) {
        all.insert(all.end(), rows.begin(), rows.end());
    }
    return all;
}

std::vector<gridfire::Feat> questFeats() {
    std::vector<gridfire::Feat> feats;
    for (const Quest quest : allQuests) {
        const QuestKind& kind = kindOf(quest);
        feats.push_back({.words = {"quest-" + std::string(kind.id), kind.label, kind.hint, kind.giver, "idle"},
                         .counts = {measure::questDone(kind.id)},
                         .unlocks = kind.unlocks.empty() ? Ids() : Ids{std::string(kind.unlocks)}});
    }
    return feats;
}

std::vector<Keyword> summaryFigures() {
    using enum Tally;
    return {{measure::of(Kills), phrase("Expedition", "Enemies defeated"), {}, "goblin", "idle"},
            {measure::of(Bosses), phrase("Expedition", "Bosses defeated"), {}, "figure", "boss"},
            {measure::of(GoldFound), phrase("Expedition", "Gold found"), {}, "item", "gold"},
            {measure::itemsTaken, phrase("Expedition", "Items carried"), {}, "chest", "shut"},
            {measure::of(HardestHit), phrase("Expedition", "Hardest hit"), {}, "item", "warhammer"},
            {measure::of(Falls), phrase("Expedition", "Heroes' falls"), {}, "figure", "rescue"}};
}

} // namespace gridfire::expedition
