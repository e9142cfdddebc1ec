// What a hostile server can make a client foresee from. An input is a CBOR list: the number of a sample level, which
// gives the game, a stream of scenes, and a motion for each seat.
#include "gamecore/match/Motion.h"
#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/store/matches/Format1.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/fuzz/targets/Uses.h"

#include <QCborArray>

namespace gridfire::fuzz {
namespace {

constexpr int ticksForeseen = 20;
constexpr int scenesInASeed = 3;
constexpr qsizetype firstMotion = 2;

Inputs anyInputs(Random& random) {
    Inputs inputs;
    for (const Seat seat : firstSeats(maxSeats)) {
        inputs[seat] = Input::holding(ActionSet::fromBits(random.below(1 << actionCount)), {});
    }
    return inputs;
}

/// Returns whether any seat was foreseen.
bool foresee(Predictor& predictor, const Scene& newest, const Motions& motions, Scene shown) {
    Random random(1);
    predictor.reset(newest, motions);
    for (int tick = 0; tick < ticksForeseen; ++tick) {
        predictor.step(anyInputs(random));
    }
    PerSeat<std::optional<Point>> places;
    bool isAnyForeseen = false;
    for (const Seat seat : firstSeats(maxSeats)) {
        isAnyForeseen = isAnyForeseen || predictor.positionOf(seat).has_value();
        places[seat] = random.chance(1, 2) ? predictor.positionOf(seat) : std::nullopt;
    }
    const int tick = shown.tick;
    predictor.layOver(shown, places);
    require(shown.tick == tick, "a scene keeps its tick under what is foreseen");
    return isAnyForeseen;
}

bool runPrediction(const QByteArray& input) {
    const QCborArray parts = format1::decodeCbor(input).toArray();
    const auto number = static_cast<std::size_t>(parts.at(0).isInteger() ? parts.at(0).toInteger() : 0);
    const Game& game = test::catalog().gameOf(sampleLevels()[number % sampleLevels().size()]);
    const auto* prediction = game.info().parts.find<part::Prediction>();
    if (prediction == nullptr) {
        return false;
    }
    Motions motions;
    for (const Seat seat : firstSeats(maxSeats)) {
        motions[seat] = parts.at(firstMotion + indexOf(seat)).toByteArray().left(maxMotionBytes).toStdString();
    }
    const std::unique_ptr<Predictor> predictor = prediction->makePredictor();
    const std::string stream = parts.at(1).toByteArray().toStdString();
    ByteReader bytes(stream);
    SceneDecoder decoder;
    std::optional<Scene> shown;
    bool isAnyForeseen = false;
    for (int count = 0; count < 2 * scenesInASeed && !bytes.atEnd(); ++count) {
        decoder.read(bytes);
        std::optional<Scene> newest = bytes.hasFailed() ? std::nullopt : decoder.scene();
        if (!newest) {
            return false;
        }
        isAnyForeseen = foresee(*predictor, *newest, motions, shown.value_or(*newest)) || isAnyForeseen;
        shown = std::move(newest);
    }
    return isAnyForeseen;
}

QByteArray predictionSeed(int number, Match match) {
    Random random(1);
    SceneEncoder encoder;
    std::string stream;
    for (int tick = 0; tick < scenesInASeed * ticksForeseen; ++tick) {
        match.step(anyInputs(random));
        if ((tick + 1) % ticksForeseen == 0) {
            encoder.append(match.simulation().scene(Viewer{{test::seat1}}), stream);
        }
    }
    const QCborArray parts{number, QByteArray::fromStdString(stream),
                           QByteArray::fromStdString(motionOf(match, test::seat1))};
    return parts.toCborValue().toCbor();
}

QByteArrayList predictionSeeds() {
    QByteArrayList all;
    for (int number = 0; const Level& level : sampleLevels()) {
        const Game& game = test::catalog().gameOf(level);
        if (game.info().parts.find<part::Prediction>() != nullptr) {
            all << predictionSeed(number, test::must(Match::create(game, test::must(setupFor(level)))));
        }
        ++number;
    }
    return all;
}

} // namespace

Target predictionTarget() {
    return {"prediction", runPrediction, predictionSeeds, mutateCbor};
}

} // namespace gridfire::fuzz
