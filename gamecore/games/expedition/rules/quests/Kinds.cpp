#include "gamecore/games/expedition/rules/quests/Kinds.h"

#include <algorithm>

namespace gridfire::expedition {
namespace {

template <typename Enum, std::size_t Count>
std::optional<Enum> firstOf(const std::array<Enum, Count>& all, auto holds) {
    const auto found = std::ranges::find_if(all, [&](Enum each) { return holds(kindOf(each)); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace

const ChallengeKind& kindOf(Challenge challenge) {
    static const auto kinds = std::to_array<ChallengeKind>({
        {"waves", phrase("Expedition", "Three waves"), phrase("Expedition", "Defeat three waves of enemies."),
         phrase("Expedition", "Defeat the waves")},
        {"flawless", phrase("Expedition", "Not a scratch"),
         phrase("Expedition", "Defeat every enemy. You lose once the party has taken as many hits as it has heroes."),
         phrase("Expedition", "Win unhurt! Hits to spare: %1")},
        {"race", phrase("Expedition", "Beacon race"),
         phrase("Expedition", "Run to each beacon as it lights, before the time is up."),
         phrase("Expedition", "Run to the lit beacon!"), 0, 4, 12},
        {"hold", phrase("Expedition", "Hold the ring"),
         phrase("Expedition", "Stand in the ring, and keep the enemies out of it."),
         phrase("Expedition", "Hold the ring!"), 45, 1, 3},
        {"totems", phrase("Expedition", "Totems"),
         phrase("Expedition", "Break the totems in time. Their guards cannot be hurt."),
         phrase("Expedition", "Break the totems!"), 35, 3, 6},
        {"storm", phrase("Expedition", "The storm"),
         phrase("Expedition", "Keep off the marked ground until the storm has passed."),
         phrase("Expedition", "Dodge the storm! Hits to spare: %1"), 20},
        {"runner", phrase("Expedition", "Stop, thief!"),
         phrase("Expedition", "Bring down the runner before he gets away with the prize."),
         phrase("Expedition", "Catch the runner!"), 25},
    });
    return kinds[static_cast<std::size_t>(challenge)];
}

const QuestKind& kindOf(Quest quest) {
    static const auto kinds = std::to_array<QuestKind>({
        {"escort", phrase("Expedition", "The pilgrim's road"),
         phrase("Expedition", "Bring the pilgrim alive through three fights, or past the boss."), "pilgrim",
         phrase("Expedition", "Pilgrim"), "bard",
         phrase("Expedition", "I vowed to walk this road unarmed. I was younger then. It was Tuesday."),
         phrase("Expedition", "See me through three fights, and I shall have a song made of you."),
         phrase("Expedition", "Lead on. I shall be right behind the largest of you."),
         phrase("Expedition", "Alive, and barely chewed! I know a bard who must hear of this."),
         phrase("Expedition", "I think I shall do the rest of my pilgrimage lying down."),
         phrase("Expedition", "Keep the pilgrim alive through the fights")},
        {"rescue", phrase("Expedition", "The cage"),
         phrase("Expedition", "Take the key from the jailer, and bring it to the prisoner's cage in time."), "prisoner",
         phrase("Expedition", "Prisoner"), "rogue", phrase("Expedition", "Psst! I am innocent. Of this one, anyway."),
         phrase("Expedition", "The big one has the key. I shall scream, and you do the rest. Quickly!"),
         phrase("Expedition", "Help! Guards! I am escaping!"),
         phrase("Expedition", "Free! Take this. It was the jailer's. My sister the rogue owes you one."),
         phrase("Expedition", "Never mind. I was growing fond of the rats."),
         phrase("Expedition", "Defeat the jailer!"), 45},
        {"hunt", phrase("Expedition", "The old beast"),
         phrase("Expedition", "Track a great beast through the floor. It flees once when it is wounded."), "huntress",
         phrase("Expedition", "Huntress"), "",
         phrase("Expedition", "Nine years I have tracked that beast. It has begun to send me birthday cards."),
         phrase("Expedition", "I have marked its lair on your map. Bring it down, and my mount is yours."),
         phrase("Expedition", "It bolts when it bleeds. Follow the mark on your map."),
         phrase("Expedition", "So it is over. Whatever shall I do with my evenings?"),
         phrase("Expedition", "Ten years, then."), phrase("Expedition", "Hunt the beast that the map marks")},
        {"duel", phrase("Expedition", "A matter of honour"),
         phrase("Expedition", "One hero must defeat the champion alone."), "champion", phrase("Expedition", "Champion"),
         "berserker",
         phrase("Expedition", "Ninety-nine duels, and never a hair out of place. Care to be the hundredth?"),
         phrase("Expedition", "You and I alone, until one of us sits down. Your friends may applaud."),
         phrase("Expedition", "On guard!"),
         phrase("Expedition", "My hair! Well fought. My old teacher, the berserker, will want to meet you."),
         phrase("Expedition", "One hundred. Do keep the bruises, as a souvenir."),
         phrase("Expedition", "Defeat the champion, one against one!"), 60},
        {"stray", phrase("Expedition", "Lost and found"),
         phrase("Expedition", "Catch the child's pet in another room, and bring it back."), "child",
         phrase("Expedition", "Child"), "",
         phrase("Expedition", "I am not lost. Biscuit is lost. I am only looking in the wrong place."),
         phrase("Expedition", "Will you catch Biscuit for me? He thinks that it is a game."),
         phrase("Expedition", "He gets tired if you chase him. So do I."),
         phrase("Expedition", "Biscuit! You may have his friend. Mother says that eleven are enough."),
         phrase("Expedition", "He will come home when he is hungry."),
         phrase("Expedition", "Catch the pet that the map marks")},
        {"relics", phrase("Expedition", "Footnotes"),
         phrase("Expedition", "Find three relics in the barrels of other rooms, and bring them to the scholar."),
         "scholar", phrase("Expedition", "Scholar"), "alchemist",
         phrase("Expedition", "I put three priceless relics somewhere safe. So safe that I cannot find them."),
         phrase("Expedition", "They are in barrels, in the rooms that I have marked. Do break things gently."),
         phrase("Expedition", "Three relics. I counted them twice, when I had them."),
         phrase("Expedition", "Splendid! You shall be a footnote. I will commend you to the alchemist."),
         phrase("Expedition", "I shall write that they never existed."),
         phrase("Expedition", "Find the relics in the marked rooms")},
        {"vigil", phrase("Expedition", "The lady's candles"),
         phrase("Expedition", "Watch the candles, and light them in the same order."), "lady",
         phrase("Expedition", "Pale lady"), "revenant",
         phrase("Expedition", "Each night I light the way for my knight. He is three hundred years late."),
         phrase("Expedition", "My hands pass through the wicks. Watch the candles, and light them in that order."),
         phrase("Expedition", "Slowly, dear. We have all the time there is."),
         phrase("Expedition", "I hear his armour! He has lost weight. He will walk with you, if you ask."),
         phrase("Expedition", "No matter. There is always tomorrow night."),
         phrase("Expedition", "Light the candles in the order shown"), 60, 4, 6},
        {"defence", phrase("Expedition", "The prize turnip"),
         phrase("Expedition", "Keep the farmer alive until the raid is over."), "farmer",
         phrase("Expedition", "Farmer"), "mason",
         phrase("Expedition", "Finest turnip in the land, this. Every monster for miles is after it."),
         phrase("Expedition", "Here they come again, and I am not budging. Keep them off me, will you?"),
         phrase("Expedition", "Mind the leaves!"),
         phrase("Expedition", "Not a bite out of it! My cousin the mason shall carve your likeness."),
         phrase("Expedition", "Soup. That is all it is good for now."),
         phrase("Expedition", "Keep the enemies off the farmer!"), 30},
    });
    return kinds[static_cast<std::size_t>(quest)];
}

std::optional<Challenge> challengeNamed(std::string_view id) {
    return firstOf(allChallenges, [id](const ChallengeKind& kind) { return kind.id == id; });
}

std::optional<Quest> questNamed(std::string_view id) {
    return firstOf(allQuests, [id](const QuestKind& kind) { return kind.id == id; });
}

std::optional<Quest> questThatUnlocks(std::string_view hero) {
    return firstOf(allQuests, [hero](const QuestKind& kind) { return !hero.empty() && kind.unlocks == hero; });
}

} // namespace gridfire::expedition
