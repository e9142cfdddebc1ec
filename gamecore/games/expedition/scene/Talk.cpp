#include "gamecore/games/expedition/scene/Talk.h"

#include "gamecore/games/expedition/rules/quests/Bouts.h"
#include "gamecore/games/expedition/rules/quests/Journeys.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"

namespace gridfire::expedition {
namespace {

using Speech = std::vector<Remark::Line>;

constexpr int callingTicks = seconds(5);
constexpr int verdictTicks = seconds(4);

/// Somebody who gives no quest. The first line is a greeting, and the others follow in turn.
struct Talker {
    Fixture::Kind kind;
    Phrase label;
    Phrase hint;
    std::vector<Phrase> lines;
};

const std::vector<Talker>& talkers() {
    using enum Fixture::Kind;
    static const std::vector<Talker> all{
        {Shopkeeper,
         phrase("Expedition", "Shopkeeper"),
         phrase("Expedition", "Talks, and knows a thing or two."),
         {phrase("Expedition", "Come in! Everything has had only one careless owner."),
          phrase("Expedition", "Some rocks ring hollow. A bomb or a pickaxe would tell you why."),
          phrase("Expedition", "Keep a key for the vault. A chest is only ever a small vault."),
          phrase("Expedition", "How do I get down here before you? There is a staircase for staff."),
          phrase("Expedition", "Lose a challenge, and you lose only your pride. I do not stock that."),
          phrase("Expedition", "Runestones stack. So do my prices, further down."),
          phrase("Expedition", "The monsters? Good customers. Where did you think they got the gold?"),
          phrase("Expedition", "No refunds. Nobody has ever come back for one.")}},
        {Smith,
         phrase("Expedition", "Smith"),
         phrase("Expedition", "Smelts weapons into runestones."),
         {phrase("Expedition", "Every weapon has a runestone asleep in it. Lay yours on the anvil."),
          phrase("Expedition", "One for each of you, and a dagger to go home with. The coal is dear."),
          phrase("Expedition", "Half of the runes that you have set in it will live through the fire."),
          phrase("Expedition", "I made swords once. Unmaking them is quieter.")}},
        {Innkeeper,
         phrase("Expedition", "Innkeeper"),
         phrase("Expedition", "Sells a meal that heals the whole party."),
         {phrase("Expedition", "Sit down before you fall down. The stew mends anything."),
          phrase("Expedition", "That was the last of the stew. Do not ask what was the first."),
          phrase("Expedition", "Do hire those three. They have been nursing one drink since spring."),
          phrase("Expedition", "A hired sword stays until it falls. Stairs do it a world of good.")}},
        {Curator,
         phrase("Expedition", "Curator"),
         phrase("Expedition", "Explains the portraits."),
         {phrase("Expedition", "Study one portrait, and you will know just where that creature hurts."),
          phrase("Expedition", "One only. Art is tiring."),
          phrase("Expedition", "All of these live further down. They were painted from a distance."),
          phrase("Expedition", "The artist? We have his brush. We found it quite near the easel.")}},
    };
    return all;
}

std::string lineOf(Fixture::Kind kind, std::size_t number) {
    return std::string(nameOf(kind)) + ".says" + std::to_string(number);
}

Speech chatOf(const State& state, const Fixture& person) {
    const std::size_t others = std::ranges::find(talkers(), person.kind, &Talker::kind)->lines.size() - 1;
    // Each floor's shopkeeper begins with another of his tips.
    const std::size_t first = person.kind == Fixture::Kind::Shopkeeper ? 2 * state.floor : 0;
    const std::size_t turn = person.talks + (person.stage == Fixture::Stage::Done ? 1 : 0);
    return {{nameOf(person.kind)}, {lineOf(person.kind, turn == 0 ? 0 : 1 + ((first + turn - 1) % others))}};
}

Remark::Line offerAt(const State& state, const Fixture& fixture, const char* saying) {
    const int price = priceOf(state, fixture);
    return price <= state.gold ? Remark::Line{saying, price, Action::Use} : Remark::Line{"tooDear", price};
}

Speech speechOf(const Fixture& giver) {
    // In the order of Fixture::Stage.
    constexpr std::array parts{".greeting", ".plea", ".reminder", ".thanks", ".regret"};
    const std::string id = kindOf(allQuests[giver.which]).id;
    return {{id + ".giver"}, {id + parts[static_cast<std::size_t>(giver.stage)]}};
}

Speech atGiver(const State& state, const Fixture& giver) {
    Speech lines = speechOf(giver);
    if (giver.stage == Fixture::Stage::Fresh) {
        lines.push_back({"talk", 0, Action::Use});
    } else if (giver.stage == Fixture::Stage::Asked) {
        lines.push_back(isBusyFor(state, allQuests[giver.which]) ? Remark::Line{"busy"}
                                                                 : Remark::Line{"accept", 0, Action::Use});
    }
    return lines;
}

Speech atAnvil(const Hero& hero, const Fixture& anvil) {
    if (hasServed(anvil, hero.seat)) {
        return {{"smelted"}};
    }
    const std::string rune = kindOf(runeFrom(hero.weapons.front())).id;
    return {
        {kindOf(hero.weapons.front().item).id}, {"smeltsInto"}, {rune}, {rune + ".does"}, {"smelt", 0, Action::Use}};
}

Speech atLock(const State& state, const Fixture& lock) {
    const Remark::Line name{lock.kind == Fixture::Kind::Lock ? "lockedDoor" : "lockedChest"};
    if (!canUnlock(state)) {
        return {name, {"noKey"}};
    }
    return {name, {canPickLocks(state) ? "pickLock" : "unlock", state.keys, Action::Use}};
}

std::string goalOf(const State& state, const Task& task) {
    if (journey::isHomeward(task)) {
        return "goal.home";
    }
    if (bout::isShowingCandles(state, task)) {
        return task.step > 0 ? "goal.again" : "goal.watch";
    }
    if (task.runs(Quest::Rescue) && task.step > 0) {
        return task.step == bout::keyDropped ? "goal.key" : "goal.cage";
    }
    return task.runs(Quest::Hunt) && task.step > 0 ? "goal.fled" : std::string(task.id()) + ".goal";
}

void addObjective(part::Objectives& objectives, const State& state, const Task& task) {
    const char* emblem = task.quest ? "quest" : "challenge";
    if (task.isRunning()) {
        Objective& objective =
            objectives.all.emplace_back(Objective{emblem, goalOf(state, task), 0, task.done, task.total, task.until});
        if (task.runs(Challenge::Flawless) || task.runs(Challenge::Storm)) {
            objective.number = std::exchange(objective.total, 0) - std::exchange(objective.done, 0);
        } else if (task.runs(Challenge::Hold)) {
            objective.done /= ticksPerSecond;
            objective.total /= ticksPerSecond;
        }
    } else if (task.stage != Task::Stage::None && state.tick < task.changedAt + verdictTicks) {
        objectives.all.push_back(
            {.emblem = emblem,
             .saying = std::string(task.id()) + ".name",
             .state = task.stage == Task::Stage::Won ? Objective::State::Met : Objective::State::Failed});
    }
}

} // namespace

std::vector<Keyword> peopleWords() {
    std::vector<Keyword> words;
    for (const Talker& talker : talkers()) {
        words.push_back({nameOf(talker.kind), talker.label, talker.hint, nameOf(talker.kind), "idle"});
    }
    return words;
}

std::vector<Keyword> talkSayings() {
    std::vector<Keyword> all{
        {"talk", phrase("Expedition", "Talk")},
        {"accept", phrase("Expedition", "Take on the quest")},
        {"busy", phrase("Expedition", "Finish your other quest first")},
        {"hire", phrase("Expedition", "Hire for %1 gold")},
        {"meal", phrase("Expedition", "Heal everybody for %1 gold")},
        {"study", phrase("Expedition", "Do double damage to it for the rest of the run")},
        {"strike", phrase("Expedition", "Strike the gong. Losing does not end the run")},
        {"smeltsInto", phrase("Expedition", "The smith would make this of it:")},
        {"smelt", phrase("Expedition", "Smelt it, and get a dagger in its place")},
        {"smelted", phrase("Expedition", "The smith has smelted a weapon for you")},
        {"lockedDoor", phrase("Expedition", "A locked vault")},
        {"lockedChest", phrase("Expedition", "A locked chest")},
        {"noKey", phrase("Expedition", "You have no key. Some fights leave one")},
        {"unlock", phrase("Expedition", "Use a key (you have %1)")},
        {"pickLock", phrase("Expedition", "Pick the lock")},
        {"light", phrase("Expedition", "Light it")},
        {"shrouded", phrase("Expedition", "A shrouded statue")},
        {"freedBy", phrase("Expedition", "This hero joins you after the quest:")},
        {"goal.home", phrase("Expedition", "Go back to the room that the map marks")},
        {"goal.watch", phrase("Expedition", "Watch the order of the candles")},
        {"goal.again", phrase("Expedition", "Not that one. Watch once more")},
        {"goal.key", phrase("Expedition", "Pick up the jailer's key!")},
        {"goal.cage", phrase("Expedition", "Take the key to the cage!")},
        {"goal.fled", phrase("Expedition", "The beast has fled: follow the map")},
    };
    for (const Talker& talker : talkers()) {
        all.push_back({nameOf(talker.kind), talker.label});
        for (std::size_t number = 0; const Phrase& line : talker.lines) {
            all.push_back({lineOf(talker.kind, number++), line});
        }
    }
    for (const Challenge challenge : allChallenges) {
        const ChallengeKind& kind = kindOf(challenge);
        const std::string id = kind.id;
        all.insert(all.end(), {{id + ".name", kind.label}, {id + ".rule", kind.hint}, {id + ".goal", kind.goal}});
    }
    for (const Quest quest : allQuests) {
        const QuestKind& kind = kindOf(quest);
        const std::string id = kind.id;
        all.insert(all.end(), {{id + ".name", kind.label},
                               {id + ".giver", kind.giverLabel},
                               {id + ".goal", kind.goal},
                               {id + ".greeting", kind.greeting},
                               {id + ".plea", kind.plea},
                               {id + ".reminder", kind.reminder},
                               {id + ".thanks", kind.thanks},
                               {id + ".regret", kind.regret}});
    }
    for (const SpeciesKind& kind : bestiary()) {
        if (!kind.isBoss()) {
            all.insert(all.end(), {{kind.id + ".species", kind.label}, {kind.id + ".habit", kind.hint}});
        }
    }
    return all;
}

Speech linesAt(const State& state, const Hero& hero, const Fixture& fixture) {
    using enum Fixture::Kind;
    switch (fixture.kind) {
    case Giver:
        return atGiver(state, fixture);
    case Mercenary:
    case Portrait:
        return {{fixture.species->id + ".species"},
                {fixture.species->id + ".habit"},
                fixture.kind == Portrait ? Remark::Line{"study", 0, Action::Use} : offerAt(state, fixture, "hire")};
    case Gong: {
        const std::string id = kindOf(allChallenges[fixture.which]).id;
        return {{id + ".name"}, {id + ".rule"}, {"strike", 0, Action::Use}};
    }
    case Lock:
    case LockedChest:
        return atLock(state, fixture);
    case Anvil:
        return atAnvil(hero, fixture);
    case Candle:
        return {{"light", 0, Action::Use}};
    default: {
        Speech lines = chatOf(state, fixture);
        const bool sells = fixture.kind == Innkeeper && fixture.stage == Fixture::Stage::Fresh;
        lines.push_back(sells ? offerAt(state, fixture, "meal") : Remark::Line{"talk", 0, Action::Use});
        return lines;
    }
    }
}

Speech linesAtShroud(Calling calling) {
    const std::optional<Quest> quest = questThatUnlocks(kindOf(calling).id);
    return quest ? Speech{{"shrouded"}, {"freedBy"}, {std::string(kindOf(*quest).id) + ".name"}} : Speech{{"shrouded"}};
}

void addCalls(std::vector<Remark>& remarks, const State& state) {
    if (std::ranges::any_of(remarks, [](const Remark& remark) { return remark.lines.size() > 1; })) {
        return;
    }
    const Fixture* caller = nullptr;
    for (const Fixture& fixture : state.fixtures) {
        const bool mayCall =
            fixture.kind <= Fixture::Kind::Giver && (state.wave == 0 || fixture.stage >= Fixture::Stage::Active);
        if (mayCall && fixture.chamber == state.here && state.tick < fixture.spokeAt + callingTicks &&
            (caller == nullptr || fixture.spokeAt > caller->spokeAt)) {
            caller = &fixture;
        }
    }
    if (caller != nullptr) {
        const Speech speech = caller->kind == Fixture::Kind::Giver ? speechOf(*caller) : chatOf(state, *caller);
        remarks.push_back({caller->position, state.heroes.front().seat, {speech.back()}});
    }
}

part::Objectives objectivesOf(const State& state) {
    part::Objectives objectives;
    addObjective(objectives, state, state.bout);
    addObjective(objectives, state, state.journey);
    return objectives;
}

} // namespace gridfire::expedition
