#include "gamecore/games/arena/design/BattleOptions.h"

#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/games/arena/rules/BattleRules.h"
#include "gamecore/games/arena/rules/Rules.h"

namespace gridfire::arena {
namespace {

PropertySpec flagSpec(const char* key, Phrase label, Phrase hint, bool isOn = false) {
    return {.key = key, .label = std::move(label), .type = FlagType(isOn), .hint = std::move(hint)};
}

/// A level and a match can each change these from their defaults.
std::vector<PropertySpec> sharedFlagSpecs() {
    return {
        flagSpec(word::friendlyFire, phrase("Arena", "Friendly fire"),
                 phrase("Arena", "Your teammates' blasts harm you. Your own always do."), true),
        flagSpec(word::revenge, phrase("Arena", "Revenge"),
                 phrase("Arena", "The fallen ride the rim and lob bombs. A knock-out brings them back.")),
        flagSpec(word::scatter, phrase("Arena", "Scatter items"),
                 phrase("Arena", "A fallen player's items fly back onto the field.")),
        flagSpec(word::contagious, phrase("Arena", "Contagious curses"), phrase("Arena", "A touch passes a curse on.")),
        flagSpec(word::moreCurses, phrase("Arena", "More curses"),
                 phrase("Arena", "A curse can also reverse your keys, or make you far too fast.")),
        flagSpec(word::throwStuns, phrase("Arena", "Throws stun"),
                 phrase("Arena", "A thrown bomb lands on a player and stuns, as a punched one does.")),
    };
}

PropertySpec bumpSpec(const char* key, Phrase label, std::optional<Keyword> extra = {}) {
    const auto keyword = [](Bump bump, Phrase text) { return Keyword{std::string(nameOf(bump)), std::move(text)}; };
    KeywordType type{
        {keyword(Bump::Stop, phrase("Arena", "Stops")), keyword(Bump::Explode, phrase("Arena", "Explodes")),
         keyword(Bump::Rebound, phrase("Arena", "Rebounds")), keyword(Bump::Left, phrase("Arena", "Turns left")),
         keyword(Bump::Right, phrase("Arena", "Turns right")),
         keyword(Bump::Random, phrase("Arena", "Turns at random"))},
        phrase("Arena", "Stops")};
    if (extra) {
        type.keywords.push_back(*extra);
    }
    return {key, std::move(label), std::move(type)};
}

PropertySpec lastingCurseSpec() {
    KeywordType type{itemKeywords(), phrase("Arena", "None")};
    std::erase_if(type.keywords, [](const Keyword& keyword) {
        const Item item = named<Item>(keyword.id).value_or(Item::None);
        return !isCurse(item) || item == Item::Curse;
    });
    return {.key = word::lastingCurse,
            .label = phrase("Arena", "Lasting curse"),
            .type = std::move(type),
            .hint = phrase("Arena", "Everybody has it for the whole round.")};
}

PropertySpec bombKindSpec(const char* key, Phrase label, BombKind usual) {
    const std::vector<Described<BombKind>> kinds = describeBombKinds();
    return {key, std::move(label),
            KeywordType{keywordsOf(kinds), std::ranges::find(kinds, usual, &Described<BombKind>::what)->label}};
}

std::vector<PropertySpec> bombSpecs() {
    constexpr int maxHauntTicks = 10 * ticksPerSecond;
    const KeywordType ways{{{"n", phrase("Arena", "North")},
                            {"e", phrase("Arena", "East")},
                            {"s", phrase("Arena", "South")},
                            {"w", phrase("Arena", "West")}},
                           phrase("Arena", "No")};
    std::vector<PropertySpec> specs =
        withHeading({bombKindSpec(word::bombKind, phrase("Arena", "Kind of bombs"), BombKind::Plain),
                     bombKindSpec(word::kegKind, phrase("Arena", "Kind of kegs"), BombKind::Plain),
                     bombKindSpec(word::specialBombKind, phrase("Arena", "Kind of special bombs"), BombKind::Surprise),
                     {.key = word::specialBombs,
                      .label = phrase("Arena", "Special bombs at the start"),
                      .type = NumberType{0, maxSpecialBombs, 0},
                      .hint = phrase("Arena", "The second key puts one, in place of an ordinary bomb.")}},
                    phrase("Arena", "Kinds of bombs"));
    std::ranges::move(
        withHeading(
            {flagSpec(word::slideStuns, phrase("Arena", "Sliding bombs stun"),
                      phrase("Arena", "A player whom a sliding bomb runs into is stunned.")),
             {word::bombsSlide, phrase("Arena", "New bombs slide"), ways},
             {.key = word::hauntTicks,
              .label = phrase("Arena", "Haunting (ticks, 0: none)"),
              .type = NumberType{0, maxHauntTicks, 0},
              .hint = phrase("Arena", "A bomb at rest slides off by itself after about this long.")},
             {.key = word::wallBombChance,
              .label = phrase("Arena", "Walls launch bombs (%)"),
              .type = NumberType{0, 100, 0},
              .hint = phrase("Arena", "They come in volleys, which grow during the round. At 100 they become a hail.")},
             {word::wallBombRange, phrase("Arena", "Range of those bombs"), NumberType{1, maxLevelSide, 1}}},
            phrase("Arena", "Restless bombs")),
        std::back_inserter(specs));
    return specs;
}

std::vector<PropertySpec> finePointSpecs() {
    return withHeading(
        {{word::maybeChance, phrase("Arena", "Maybe boxes that appear (%)"), NumberType{0, 100, usualMaybePercent}},
         {word::safeTicks, phrase("Arena", "Safe at the start (ticks)"), NumberType{0, maxFuseTicks, 0}},
         {.key = word::returningItem,
          .label = phrase("Arena", "Returning item"),
          .type = KeywordType{itemKeywords(), phrase("Arena", "None")},
          .hint = phrase("Arena", "When one is taken or burnt, another flies to a free cell.")},
         flagSpec(word::secondKeyDetonates, phrase("Arena", "Second key detonates"),
                  phrase("Arena", "With a detonator, you need not put all your bombs first."))},
        phrase("Arena", "Finer points"));
}

KeywordList idsIn(const Weights& weights) {
    const auto ids = weights | std::views::keys;
    return {ids.begin(), ids.end()};
}

std::vector<part::HouseRules::Preset> housePresets() {
    constexpr int quickSeconds = 30;
    return {
        {"classic", phrase("Arena", "Classic"), phrase("Arena", "Each level is played as its designer made it."), {}},
        {"party",
         phrase("Arena", "Party"),
         phrase("Arena", "Mounts and more items, revenge from the rim, and curses that spread."),
         {{word::items, idsIn(partyDrops())},
          {word::revenge, 1},
          {word::scatter, 1},
          {word::contagious, 1},
          {word::moreCurses, 1},
          {word::throwStuns, 1},
          {word::ringShape, std::string(nameOf(RingShape::Spiral))}}},
        {"quick",
         phrase("Arena", "Quick"),
         phrase("Arena", "Short rounds, and everybody starts well armed."),
         {{word::roundSeconds, quickSeconds},
          {word::kit, Weights{{"bomb", 2}, {"range", 1}, {"skates", 1}, {"kick", 1}}}}},
        {"pure",
         phrase("Arena", "Pure"),
         phrase("Arena", "Only bombs and blasts, so that luck counts for little."),
         {{word::items, KeywordList{"bomb", "range"}}}},
    };
}

std::vector<part::HouseRules::Condition> houseConditions() {
    // These modes have no ring, and their fallen come back without revenge.
    std::vector<std::string> timed;
    for (const auto& mode : describeModes()) {
        if (mode.what != Mode::LastStanding) {
            timed.push_back(mode.id());
        }
    }
    return {{.key = word::ring, .idleModes = timed},
            {.key = word::ringShape, .idleModes = timed, .neededRule = word::ring},
            {.key = word::revenge, .idleModes = timed},
            {.key = word::friendlyFire, .needsTeams = true},
            {.key = word::contagious, .neededRule = word::curses},
            {.key = word::moreCurses, .neededRule = word::curses}};
}

} // namespace

std::vector<PropertySpec> withHeading(std::vector<PropertySpec> specs, const Phrase& heading) {
    for (PropertySpec& spec : specs) {
        spec.heading = heading;
    }
    return specs;
}

PropertySpec ringShapeSpec(Phrase unsetLabel) {
    return {word::ringShape, phrase("Arena", "Shape of the ring"),
            KeywordType{{{std::string(nameOf(RingShape::Rings)), phrase("Arena", "Rings")},
                         {std::string(nameOf(RingShape::Spiral)), phrase("Arena", "Spiral")}},
                        std::move(unsetLabel)}};
}

std::vector<PropertySpec> battleOptionSpecs() {
    std::vector<PropertySpec> battle{
        {.key = word::mode,
         .label = phrase("Arena", "Mode"),
         .type = KeywordType{keywordsOf(describeModes()), describeModes().front().label},
         .hint = phrase("Arena", "The level is played like this, unless the match chooses a mode.")},
        flagSpec(word::teams, phrase("Arena", "Play in the starts' teams"),
                 phrase("Arena", "Each player is in the team of their start, unless the match has its own teams."))};
    std::ranges::move(sharedFlagSpecs(), std::back_inserter(battle));
    battle.push_back(lastingCurseSpec());
    std::vector<PropertySpec> specs = withHeading(std::move(battle), phrase("Arena", "Battle"));
    std::ranges::move(
        withHeading({bumpSpec(word::slideHitsWall, phrase("Arena", "Bomb hits wall")),
                     bumpSpec(word::slideHitsBomb, phrase("Arena", "Bomb hits bomb"),
                              Keyword{std::string(nameOf(Bump::Push)), phrase("Arena", "Knocks it on")}),
                     bumpSpec(word::slideHitsPlayer, phrase("Arena", "Bomb hits player"),
                              Keyword{std::string(nameOf(Bump::Pass)), phrase("Arena", "Passes through")})},
                    phrase("Arena", "Sliding bombs")),
        std::back_inserter(specs));
    std::ranges::move(withHeading({{.key = word::kegChance,
                                    .label = phrase("Arena", "Boxes with a keg (%)"),
                                    .type = NumberType{0, 100, 0},
                                    .hint = phrase("Arena", "This is a share of the boxes that hide nothing else.")},
                                   {word::kegRange, phrase("Arena", "Range of those kegs"),
                                    NumberType{1, maxLevelSide, usualKegRange}},
                                   {word::kegFuseTicks, phrase("Arena", "Fuse of those kegs (ticks, 0: none)"),
                                    NumberType{0, maxFuseTicks, 0}}},
                                  phrase("Arena", "Hidden kegs")),
                      std::back_inserter(specs));
    std::ranges::move(bombSpecs(), std::back_inserter(specs));
    std::ranges::move(finePointSpecs(), std::back_inserter(specs));
    return specs;
}

part::HouseRules houseRules() {
    constexpr int maxRoundSeconds = 600;
    constexpr int maxInKit = 9;
    std::vector<PropertySpec> options{
        {.key = word::roundSeconds,
         .label = phrase("Arena", "Round time in seconds"),
         .type = NumberType{0, maxRoundSeconds, 0},
         .hint = phrase("Arena", "When it is up, the ring begins to close. Without a ring, the round ends.")},
        ringShapeSpec(phrase("Arena", "As the level says"))};
    std::ranges::move(sharedFlagSpecs(), std::back_inserter(options));
    options.push_back({.key = word::items,
                       .label = phrase("Arena", "Items"),
                       .type = KeywordListType{itemKeywords()},
                       .hint = phrase("Arena", "Only these lie about or hide in boxes, in place of the level's.")});
    options.push_back({.key = word::kit,
                       .label = phrase("Arena", "Starting kit"),
                       .type = WeightsType{.keywords = itemKeywords(), .maxCount = maxInKit},
                       .hint = phrase("Arena", "Everybody starts with these, on top of the level's kit.")});
    return {
        .options = std::move(options),
        .presets = housePresets(),
        .handicaps = {{-2, phrase("Arena", "Held far back"), phrase("Arena", "At most 2 bombs, with a range of 2.")},
                      {-1, phrase("Arena", "Held back"), phrase("Arena", "At most 3 bombs, with a range of 3.")},
                      {1, phrase("Arena", "Head start"), phrase("Arena", "Starts with a heart.")},
                      {2, phrase("Arena", "Big head start"),
                       phrase("Arena", "Starts with two hearts, an extra bomb and a longer blast.")}},
        .conditions = houseConditions()};
}

} // namespace gridfire::arena
