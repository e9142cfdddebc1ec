#include "tests/fuzz/targets/Uses.h"

#include "gamecore/present/Chooser.h"
#include "gamecore/present/ResultModel.h"
#include "gamecore/present/Timeline.h"
#include "gamecore/store/formats/sketch/Sketch.h"
#include "gamecore/store/matches/ScoreWords.h"
#include "tests/fuzz/targets/Target.h"

namespace gridfire::fuzz {

using test::catalog;

void useLevel(const LoadedLevel& loaded) {
    const Level& level = loaded.level;
    const Game& game = catalog().gameOf(level);
    const Size size = level.terrain.size();
    require(size.area() > 0 && size.width <= maxLevelSide && size.height <= maxLevelSide, "a level's size is in range");
    std::ranges::for_each(loaded.warnings, tell);
    std::ranges::for_each(game.validate(level), tell, &Problem::message);
    require(game.preview(level).terrain.size() == size, "a preview is as large as its level");
    require(game.seatsOn(level) <= maxSeats, "a level has no more seats than there are");
    if (game.navigator() != nullptr && !level.objects.empty()) {
        game.navigator()->route(level, level.objects.front().at, level.objects.back().at);
    }
    if (keepsScores(game.info())) {
        tell(titleOf(scoreTableOf(level, rulesOn(game, level), catalog()), game.info()));
    }
    if (const Result<QByteArray> bytes = writeLevelJson(level, catalog()); isAccepted(bytes)) {
        require(test::bytesOf(test::must(readLevelJson(*bytes, catalog())).level) == *bytes,
                "a stored level reads back the same");
    }
}

bool useFound(const FoundLevel& found) {
    const Result<LoadedLevel> content = isAccepted(found.content) || !found.sketch
                                            ? found.content
                                            : finishSketch(*found.sketch, proposeMeanings(*found.sketch, {}));
    if (content) {
        useLevel(*content);
    }
    return content.has_value();
}

void useFeed(const Feed& feed) {
    const GameInfo& game = feed.game().info();
    const Scene& scene = feed.scene();
    require(scene.terrain.size().area() > 0, "a scene has cells");
    require(std::ranges::all_of(scene.terrain.values(),
                                [&](char symbol) { return game.schema.findTerrain(symbol) != nullptr; }),
            "a scene's terrain is its game's");
    translate(HudModel::of(feed).progress);
    translateAll(ResultModel::of(feed).notes);
    translateAll(Briefing::of(feed).stars);
    translateAll(MissionResult::of(feed).value_or(MissionResult()).notes);
    for (const SeatState& seat : scene.seats) {
        feed.game().teamOf(feed.level(), seat.seat);
    }
    Chooser chooser;
    chooser.offer(scene, feed.setup().seats);
    if (!turnsOf(scene).choices.empty()) {
        chooser.suggest(turnsOf(scene).choices.back().id);
        chooser.moveCursor(Direction::East);
        chooser.confirm();
    }
    marksOfBeams(chooser.dress(scene, true));
}

Result<MatchSetup> setupFor(const Level& level) {
    const Game& game = catalog().gameOf(level);
    MatchSetup setup{.levels = {level}, .rules = test::firstTo(2), .seed = 1, .countdownTicks = 0};
    const bool hasBots = game.bots() != nullptr && game.info().pacing == Pacing::RealTime;
    const int seats = std::clamp(game.seatsOn(level), 1, game.info().seats.max);
    setup.seat(hasBots ? 1 : seats, hasBots ? seats - 1 : 0);
    const Result<> playable = checkPlayable(game, level, setup.seats);
    return playable ? Result<MatchSetup>(std::move(setup)) : failure(playable.error());
}

void play(Feed& feed, int ticks) {
    constexpr int ticksPerLook = 16;
    Random random(1);
    Inputs inputs;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % ticksPerLook == 0) {
            useFeed(feed);
        }
        const std::vector<Choice>& choices = turnsOf(feed.scene()).choices;
        for (const Seat seat : firstSeats(maxSeats)) {
            const ActionSet held = inputs[seat].held;
            inputs[seat] =
                Input::holding(random.chance(1, 4) ? ActionSet::fromBits(random.below(1 << actionCount)) : held, held);
            if (!choices.empty()) {
                inputs[seat].choice = choices[random.below(static_cast<int>(choices.size()))].id;
            }
        }
        feed.advance(inputs);
        feed.proceed();
    }
    useFeed(feed);
}

} // namespace gridfire::fuzz
