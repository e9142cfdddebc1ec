#include "gamecore/devices/DeviceKinds.h"

#include "gamecore/devices/Circuit.h"
#include "gamecore/devices/Vocabulary.h"

namespace gridfire::devices {
namespace {

PropertySpec sourceSpec() {
    return {word::channel, phrase("Devices", "Works"), LinkType(LinkType::Role::Sends, maxChannel)};
}

std::vector<PropertySpec> receiverSpecs(const char* key, Phrase label, std::vector<PropertySpec> more = {}) {
    more.insert(
        more.begin(),
        {{key, std::move(label), LinkType(LinkType::Role::Receives, maxChannel)},
         {word::needs, phrase("Devices", "Needs"),
          KeywordType{{{word::any, phrase("Devices", "Any source")}, {word::all, phrase("Devices", "All sources")}},
                      phrase("Devices", "Any source")}},
         {.key = word::inverted,
          .label = phrase("Devices", "Inverted"),
          .type = FlagType(),
          .hint = phrase("Devices", "It is on while its sources are off.")}});
    return more;
}

std::vector<PropertySpec> timerSpecs() {
    return {sourceSpec(),
            {word::offTicks, phrase("Devices", "Off for (ticks)"), NumberType{0, maxTimerTicks, usualTimerTicks}},
            {.key = word::onTicks,
             .label = phrase("Devices", "On for (ticks)"),
             .type = NumberType{0, maxTimerTicks, usualTimerTicks},
             .hint = phrase("Devices", "At 0 it stays on for good.")}};
}

std::vector<PropertySpec> relaySpecs() {
    return receiverSpecs(word::from, phrase("Devices", "Worked by"),
                         {sourceSpec(),
                          {word::delayTicks, phrase("Devices", "Delay (ticks)"), NumberType{1, maxDelayTicks, 1}},
                          {word::latch, phrase("Devices", "Stays on"), FlagType()}});
}

std::vector<PropertySpec> nestSpecs(const std::string& usualMonster) {
    return receiverSpecs(
        word::channel, phrase("Devices", "Worked by"),
        {{word::monster, phrase("Devices", "Makes"), MonsterType{usualMonster}},
         {word::everyTicks, phrase("Devices", "One every (ticks)"), NumberType{1, maxTimerTicks, usualNestTicks}},
         {word::count, phrase("Devices", "How many in all"), NumberType{1, maxNestCount, usualNestCount}}});
}

} // namespace

std::vector<ObjectKind> deviceKinds(const std::string& usualMonster) {
    std::vector<ObjectKind> kinds{
        {word::plate,
         phrase("Devices", "Plate"),
         phrase("Devices", "It is on while a player, monster, bomb or block is on it."),
         {sourceSpec()}},
        {word::blastSwitch,
         phrase("Devices", "Switch"),
         phrase("Devices", "Each blast that reaches it turns it on or off."),
         {sourceSpec()}},
        {word::timer, phrase("Devices", "Timer"), phrase("Devices", "It turns on and off by itself."), timerSpecs()},
        {word::gate, phrase("Devices", "Gate"),
         phrase("Devices", "A wall until something with the same symbol opens it."),
         receiverSpecs(word::channel, phrase("Devices", "Worked by"))},
        {word::relay, phrase("Devices", "Relay"),
         phrase("Devices", "It passes a signal from one symbol on to another, at once or later."), relaySpecs()},
        {word::nest, phrase("Devices", "Nest"), phrase("Devices", "It makes monsters until a blast destroys it."),
         nestSpecs(usualMonster)},
    };
    for (ObjectKind& kind : kinds) {
        kind.heading = phrase("Devices", "Devices");
    }
    return kinds;
}

std::vector<PropertySpec> setProperties() {
    constexpr int maxNameLength = 60;
    std::vector<PropertySpec> specs = receiverSpecs(
        word::channel, phrase("Devices", "Called by"),
        {{word::whenGone, phrase("Devices", "When gone, works"), LinkType(LinkType::Role::Sends, maxChannel)}});
    specs.insert(specs.begin(), {{nameKey, phrase("Devices", "Name"), TextType{maxNameLength}},
                                 {word::zone, phrase("Devices", "Zone"), AreaType()}});
    return specs;
}

std::vector<GuideEntry> deviceGuide() {
    std::vector<GuideEntry> entries;
    for (const ObjectKind& kind : deviceKinds({})) {
        entries.push_back({kind.id, "off", kind.label, kind.hint, {}, kind.heading});
    }
    return entries;
}

} // namespace gridfire::devices
