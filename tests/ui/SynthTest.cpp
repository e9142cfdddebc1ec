#include "ui/sound/synth/Mixer.h"
#include "ui/sound/synth/Notation.h"

#include <QDir>
#include <QTemporaryDir>

#include <ebur128.h>
#include <gmock/gmock.h>

#include <map>
#include <numeric>

namespace gridfire::test {
namespace {

using Samples = std::vector<float>;
using testing::Each;

Samples render(Mixer& mixer, double seconds) {
    Samples samples(2 * static_cast<std::size_t>(seconds * sampleRate));
    mixer.render(samples);
    return samples;
}

float peakOf(std::span<const float> samples) {
    const auto [min, max] = std::ranges::minmax(samples);
    return std::max(-min, max);
}

StereoGain peaksOf(const Samples& stereo) {
    StereoGain peak;
    for (std::size_t i = 0; i < stereo.size(); i += 2) {
        peak = {std::max(peak.left, stereo[i]), std::max(peak.right, stereo[i + 1])};
    }
    return peak;
}

/// How far any sample lies off the line through its neighbours in the same channel: large at a click.
float sharpestCorner(std::span<const float> stereo) {
    float sharpest = 0;
    for (std::size_t i = 4; i < stereo.size(); ++i) {
        sharpest = std::max(sharpest, std::abs(stereo[i] - 2 * stereo[i - 2] + stereo[i - 4]));
    }
    return sharpest;
}

Samples sineWave(double hz, double seconds, double amplitude) {
    Samples samples(static_cast<std::size_t>(seconds * sampleRate));
    for (int i = 0; i < std::ssize(samples); ++i) {
        samples[i] = static_cast<float>(amplitude * std::sin(2 * std::numbers::pi * hz * i / sampleRate));
    }
    return samples;
}

std::shared_ptr<const Sound> hum(double amplitude) {
    return std::make_shared<const Sound>(Sound{sineWave(100, 1, amplitude)});
}

void write(const QString& path, const QByteArray& text) {
    ASSERT_TRUE(QDir().mkpath(QFileInfo(path).path()));
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(text);
}

/// A bar of one second, whose last note rings on into the next time round.
std::shared_ptr<const Tune> tinyTune(const QByteArray& phrase = ". A2") {
    const QTemporaryDir folder;
    write(folder.filePath("instruments/hum.json"), R"({"release": 0.4, "layers": [{"attack": 0.05, "hold": 2}]})");
    write(folder.filePath("tunes/tiny.json"), R"({"tempo": 240, "levelDb": -6, "parts": {"a": {"instrument": "hum"}},
        "chords": {"A": "A2"}, "form": [{"chords": "A", "play": {"a": "p"}}], "phrases": {"p": ")" +
                                                  phrase + "\"}}");
    return makeTune("tiny", folder.path());
}

/// In LUFS by ITU-R BS.1770. The `levelDb` of each effect and tune is set so that it meets its target.
struct Loudness {
    /// Of the loudest 400 ms.
    double loudestMoment = -HUGE_VAL;
    double integrated = 0;
};
constexpr double effectLufs = -20;
constexpr double tuneLufs = -27;

Loudness measure(const Samples& stereo, std::size_t stepFrames) {
    ebur128_state* meter = ebur128_init(2, sampleRate, EBUR128_MODE_I);
    Loudness loudness;
    for (std::size_t at = 0; at + 2 * stepFrames <= stereo.size(); at += 2 * stepFrames) {
        double moment = 0;
        ebur128_add_frames_float(meter, &stereo[at], stepFrames);
        ebur128_loudness_momentary(meter, &moment);
        loudness.loudestMoment = std::max(loudness.loudestMoment, moment);
    }
    ebur128_loudness_global(meter, &loudness.integrated);
    ebur128_destroy(&meter);
    return loudness;
}

TEST(SoundBank, EveryEffectHasTheOneLoudnessExceptTheIncessantOnes) {
    std::map<QString, double> trimsDb{
        {"cleave", -5},        {"hammer-blow", -5},   {"pan-clang", -5},   {"whip-crack", -8},  {"flail-swing", -6},
        {"dart-puff", -9},     {"gust", -7},          {"crit", -3},        {"ice-break", -4},   {"nova", -4},
        {"beam", -4},          {"dodge", -9},         {"mana", -8},        {"song", -4},        {"steal", -3},
        {"block-push", -4},    {"gate-open", -4},     {"gate-shut", -4},   {"plate-down", -4},  {"plate-up", -6},
        {"tick", -10},         {"crumble", -3},       {"step", -16},       {"menu-move", -9},   {"bomb-hot", -8},
        {"laser-bend", -6},    {"cannon", -6},        {"gunner-aim", -9},  {"gunner-fire", -5}, {"hatch", -12},
        {"scrap", -3},         {"shell-clang", -5},   {"shell-thud", -13}, {"bat-squeak", -10}, {"blink", -3},
        {"boss-breath", -3},   {"bow-shot", -7},      {"calm", -5},        {"chill", -10},      {"coin", -7},
        {"dizzy", -13},        {"door-open", -4},     {"foe-death", -3},   {"foe-swing", -8},   {"foe-windup", -8},
        {"fuse", -6},          {"heal", -4},          {"heavy-swing", -5}, {"hex", -6},         {"hit-arrow", -8},
        {"hit-flesh", -4},     {"knife-throw", -9},   {"refused", -5},     {"sizzle", -11},     {"slash", -7},
        {"sling", -8},         {"staff-conjure", -3}, {"staff-fire", -5},  {"staff-frost", -7}, {"staff-lightning", -6},
        {"staff-poison", -6},  {"staff-quake", -3},   {"summon", -7},      {"swap", -8},        {"thrust", -7},
        {"cell-falling", -10}, {"wall-creak", -6},    {"bomb-bounce", -5}, {"bomb-stop", -4},   {"jump", -3}};
    for (const QString& voice : soundNames().filter("pet-") + soundNames().filter("chatter-")) {
        trimsDb[voice] = -8;
    }
    // A room may hold many enemies, so their voices are quieter too.
    for (const char* voice :
         {"armour-rattle", "burrow", "foe-bite", "foe-buzz", "foe-cackle", "foe-groan", "foe-growl", "foe-hiss",
          "foe-moan", "foe-puff", "foe-snort", "foe-squelch", "jester-bells", "tree-creak", "wolf-howl"}) {
        trimsDb[voice] = -7;
    }
    // Traps go off all through a fight.
    trimsDb.insert({{"spikes-warn", -14}, {"spikes-up", -9}, {"vent-warn", -14}, {"vent-up", -9}, {"ring-held", -6}});
    ASSERT_FALSE(soundNames().isEmpty());
    for (const QString& name : soundNames()) {
        Mixer mixer;
        mixer.play(makeSound(name), 0);
        EXPECT_NEAR(measure(render(mixer, 2.5), sampleRate / 100).loudestMoment, effectLufs + trimsDb[name], 0.5)
            << qPrintable(name);
    }
}

TEST(SoundBank, EveryEffectStartsAndEndsWithoutAClickAndHasNoOffset) {
    for (const QString& name : soundNames()) {
        SCOPED_TRACE(qPrintable(name));
        const auto sound = makeSound(name);
        ASSERT_TRUE(sound);
        const std::span samples(sound->samples);
        EXPECT_LT(peakOf(samples.first(3)), 0.005);
        EXPECT_LT(peakOf(samples.last(20)), 0.0005);
        EXPECT_LT(peakOf(samples), fromDecibels(-1));
        EXPECT_NEAR(std::reduce(samples.begin(), samples.end()) / static_cast<float>(samples.size()), 0, 0.0001);
    }
}

TEST(SoundBank, WhatIsMissingOrMisspeltIsNull) {
    EXPECT_FALSE(makeSound("no-such"));
    EXPECT_FALSE(makeTune("no-such"));
    EXPECT_TRUE(tinyTune("1 C#3+Eb3?"));
    for (const char* phrase : {"H2", "2", "x+", "A", ".", ""}) {
        EXPECT_FALSE(tinyTune(phrase)) << phrase;
    }
    const QTemporaryDir folder;
    for (const char* recipe : {"{", R"({"layers": [{"wave": "square"}]})", R"({"layers": [{"gain": 0}]})",
                               R"({"melodies": [{"instrument": "no-such", "notes": "C4"}]})"}) {
        write(folder.filePath("effects/broken.json"), recipe);
        EXPECT_FALSE(makeSound("broken", folder.path())) << recipe;
    }
}

TEST(Notation, APhraseRepeatsOverTheChordsAndHoldsAcrossBars) {
    const std::vector<Chord> chords{{40, 47}, {41, 48}, {43, 50}};
    const auto notes = readPhrase("Bb3? . . 2 | - .", chords);
    const auto is = [](int key, double start, double length) {
        return testing::FieldsAre(key, start, length, testing::_);
    };
    EXPECT_THAT(notes.value(),
                testing::ElementsAre(is(58, 0, 0.25), is(47, 0.75, 0.75), is(58, 2, 0.25), is(50, 2.75, 0.25)));
}

class EveryTune : public testing::TestWithParam<const char*> {};
constexpr std::array tunes{"canyon", "catacombs", "desert", "forest", "foundry", "glacier", "harbour", "ice",
                           "jungle", "keep",      "lagoon", "manor",  "meadow",  "menu",    "temple",  "tundra"};
INSTANTIATE_TEST_SUITE_P(SoundBank, EveryTune, testing::ValuesIn(tunes), [](const auto& tune) { return tune.param; });

TEST(SoundBank, NoTuneGoesUntested) {
    EXPECT_THAT(tuneNames(), testing::ElementsAreArray(tunes));
}

TEST_P(EveryTune, HasTheOneLoudnessAndLoopsSmoothlyAfterAMinuteOrMore) {
    const auto tune = makeTune(GetParam());
    ASSERT_TRUE(tune);
    const double seconds = static_cast<double>(tune->loopFrames) / tuneRate;
    EXPECT_GE(seconds, 60);
    Mixer mixer;
    mixer.playTune(tune);
    const Samples loop = render(mixer, seconds + 0.1);
    EXPECT_NEAR(measure(loop, sampleRate / 10).integrated, tuneLufs, 0.5);
    // The seam is no rougher than the same downbeat is out of silence, together with what rings on into it.
    constexpr std::size_t tenth = 2 * sampleRate / 10;
    const std::span all(loop);
    EXPECT_LT(sharpestCorner(all.last(2 * tenth)),
              1.1 * (sharpestCorner(all.first(tenth)) + sharpestCorner(all.last(2 * tenth).first(tenth))));
    EXPECT_LT(peakOf(all.first(std::size_t{2} * mixBlockFrames + 8)), 0.001);
}

TEST_P(EveryTune, IsSmallAndItsNotesStartAndEndWithoutAClick) {
    const auto tune = makeTune(GetParam());
    ASSERT_TRUE(tune);
    std::size_t bytes = tune->strikes.size() * sizeof(Tune::Strike);
    for (const std::span<const std::int16_t> note : tune->notes) {
        bytes += note.size_bytes();
        EXPECT_EQ(note[tuneBlockFrames], 0);
        EXPECT_EQ(note[note.size() - tuneBlockFrames - 1], 0);
        EXPECT_LT(std::ranges::max(note), INT16_MAX);
    }
    EXPECT_LT(bytes, 4'000'000U);
}

TEST(Mixer, ANoteRingsOnAcrossTheSeamOfALoop) {
    Mixer mixer;
    mixer.playTune(tinyTune());
    const Samples samples = render(mixer, 1.1);
    EXPECT_GT(peakOf(std::span(samples).last(2000)), 0.1);
    EXPECT_LT(sharpestCorner(samples), 0.001);
}

TEST(Mixer, APileUpNeverPassesTheCeiling) {
    Mixer mixer;
    mixer.playTune(makeTune("foundry"));
    const Sound blast = *makeSound("blast");
    float peak = 0;
    for (int wave = 0; wave < 10; ++wave) {
        for (int copy = 0; copy < 40; ++copy) {
            mixer.play(std::make_shared<const Sound>(blast), -1);
        }
        peak = std::max(peak, peakOf(render(mixer, 0.05)));
    }
    EXPECT_LE(peak, fromDecibels(-1));
    EXPECT_GT(peak, fromDecibels(-2));
}

TEST(Mixer, WhatIsTooLoudIsTurnedDownRatherThanClipped) {
    Mixer mixer;
    mixer.play(hum(4), 0);
    render(mixer, 0.1);
    EXPECT_LT(sharpestCorner(render(mixer, 0.5)), 0.001);
}

TEST(Mixer, ASoundIsNotRetriggeredAtOnce) {
    const auto sound = hum(0.1);
    Mixer mixer;
    mixer.play(sound, -1);
    render(mixer, 0.02);
    mixer.play(sound, 1);
    EXPECT_EQ(peaksOf(render(mixer, 0.03)).right, 0);
    mixer.play(sound, 1);
    EXPECT_NEAR(peaksOf(render(mixer, 0.03)).right, 0.1, 0.001);
}

TEST(Mixer, RepeatsOfASoundDifferInPitch) {
    const auto step = makeSound("step");
    Mixer mixer;
    std::array<Samples, 2> played;
    for (Samples& samples : played) {
        mixer.play(step, 0);
        samples.resize(std::size_t{100} * mixBlockFrames);
        mixer.render(samples);
    }
    EXPECT_NE(played[0], played[1]);
}

TEST(Mixer, PanMovesASoundAtConstantPower) {
    for (const float pan : {-1.0F, -0.5F, 0.0F, 1.0F}) {
        Mixer mixer;
        mixer.play(hum(0.5), pan);
        const StereoGain peak = peaksOf(render(mixer, 0.05));
        EXPECT_NEAR(std::hypot(peak.left, peak.right), 0.5, 0.001);
        EXPECT_NEAR(std::atan2(peak.right, peak.left), (pan + 1) * std::numbers::pi / 4, 0.001);
    }
}

TEST(Mixer, NoGainIsExactSilence) {
    Mixer mixer;
    mixer.setGains(0, 0);
    mixer.playTune(tinyTune("A2"));
    mixer.play(hum(0.5), 0);
    EXPECT_TRUE(mixer.isSilent());
    EXPECT_THAT(render(mixer, 0.1), Each(0));
    mixer.setGains(0, 1);
    EXPECT_FALSE(mixer.isSilent());
    EXPECT_GT(peakOf(render(mixer, 0.1)), 0.1);
}

TEST(Mixer, MutingAndStoppingFadeToSilenceWithoutAClick) {
    for (const bool mutes : {true, false}) {
        Mixer mixer;
        mixer.playTune(tinyTune("A2"));
        mixer.play(hum(0.1), 0);
        render(mixer, 0.2025);
        if (mutes) {
            mixer.setGains(0, 0);
        } else {
            mixer.playTune(nullptr);
        }
        EXPECT_FALSE(mixer.isSilent());
        EXPECT_LT(sharpestCorner(render(mixer, 0.9)), 0.005);
        EXPECT_TRUE(mixer.isSilent());
        EXPECT_THAT(render(mixer, 0.01), Each(0));
    }
}

TEST(Mixer, RenderingFreesNothing) {
    auto sound = hum(0.1);
    const std::weak_ptr watched = sound;
    Mixer mixer;
    mixer.play(std::move(sound), 0);
    render(mixer, 1.1);
    EXPECT_FALSE(watched.expired());
    mixer.play(nullptr, 0);
    EXPECT_TRUE(watched.expired());
}

} // namespace
} // namespace gridfire::test
