#include "ui/sound/synth/Notation.h"
#include "ui/sound/synth/SoundRecipe.h"
#include "ui/sound/synth/Tune.h"

#include <QJsonArray>

#include <map>

namespace gridfire {
namespace {

/// No player strikes twice alike.
constexpr float strengthSpread = 0.1F;
/// Of the way from the centre to one side: higher notes lie further right, as on a keyboard.
constexpr float panPerSemitone = 0.012F;
constexpr double longestLoopSeconds = 3600;

struct Part {
    SoundRecipe instrument;
    float gain = 1;
    float pan = 0;
    float room = 0;
    /// Indices into the tune's notes, by key.
    std::map<int, int> notes;
};

/// Lays a score out in time, and synthesises its notes.
class Arranger {
public:
    Arranger(const QJsonObject& score, const QString& folder)
        : m_score(score), m_beatSeconds(60 / boundedNumber(score["tempo"], 120, 30, 300)),
          m_beatsPerBar(boundedNumber(score["beats"], 4, 1, 12)),
          m_swing(boundedNumber(score["swing"], 0.5, 0.5, 0.75)) {
        const double levelDb = boundedNumber(score["levelDb"], 0, -60, 0);
        const QJsonObject parts = score["parts"].toObject();
        for (const QString& name : parts.keys()) {
            const QJsonValue part = parts[name];
            m_parts[name] = {
                .instrument = readInstrument(part["instrument"].toString(), folder),
                .gain = fromDecibels(levelDb + boundedNumber(part["levelDb"], 0, -60, 20)),
                .pan = static_cast<float>(boundedNumber(part["pan"], 0, -1, 1)),
                .room = static_cast<float>(boundedNumber(part["room"], 0, 0, 1)),
            };
        }
    }

    bool addSection(const QJsonValue& section) {
        const std::vector<Chord> chords = readChords(section["chords"].toString());
        const double endBars = m_bars + static_cast<double>(chords.size());
        if (chords.empty() || secondsAt(endBars) > longestLoopSeconds) {
            return false;
        }
        const QJsonObject played = section["play"].toObject();
        for (const QString& name : played.keys()) {
            const auto notes = readPhrase(phraseText(played[name].toString()), chords);
            Part& part = m_parts[name];
            if (!notes || part.instrument.layers.empty()) {
                return false;
            }
            for (const Note& note : *notes) {
                strike(part, note);
            }
        }
        m_bars = endBars;
        return true;
    }

    std::shared_ptr<const Tune> finish() {
        if (m_tune.strikes.empty()) {
            return nullptr;
        }
        for (const auto& [name, part] : m_parts) {
            for (const auto& [key, index] : part.notes) {
                m_tune.notes[index] = packed(synthesise(part.instrument, tuneRate, key, m_noteSeconds[index]));
            }
        }
        std::ranges::sort(m_tune.strikes, {}, &Tune::Strike::startFrame);
        m_tune.loopFrames = (toFrames(secondsAt(m_bars)) / tuneBlockFrames + 1) * tuneBlockFrames;
        m_tune.roomSeconds = boundedNumber(m_score.value("roomSeconds"), 1, 0.2, 8);
        return std::make_shared<const Tune>(std::move(m_tune));
    }

private:
    static int toFrames(double seconds) { return static_cast<int>(seconds * tuneRate); }

    static std::vector<std::int16_t> packed(std::vector<float> samples) {
        polish(samples, tuneRate);
        std::vector<std::int16_t> note(tuneBlockFrames + samples.size() + tuneBlockFrames);
        std::ranges::transform(samples, note.begin() + tuneBlockFrames, [](float sample) {
            return static_cast<std::int16_t>(
                std::clamp<int>(static_cast<int>(sample / Tune::sampleUnit), INT16_MIN, INT16_MAX));
        });
        return note;
    }

    /// Returns no chords if one of them is unknown.
    std::vector<Chord> readChords(const QString& names) const {
        std::vector<Chord> chords;
        for (const QString& name : names.split(' ', Qt::SkipEmptyParts)) {
            if (chords.emplace_back(readChord(m_score["chords"][name].toString()).value_or(Chord())).empty()) {
                return {};
            }
        }
        return chords;
    }

    /// A long phrase is a list of lines.
    QString phraseText(const QString& name) const {
        return m_score["phrases"][name].toVariant().toStringList().join('|');
    }

    /// Swing stretches the first half of each beat, and squeezes the second.
    double secondsAt(double bars) const {
        const double beats = bars * m_beatsPerBar;
        const double within = beats - std::floor(beats);
        return (beats + (2 * m_swing - 1) * std::min(within, 1 - within)) * m_beatSeconds;
    }

    void strike(Part& part, const Note& note) {
        const auto [entry, isNew] = part.notes.try_emplace(note.key, static_cast<int>(m_tune.notes.size()));
        const int index = entry->second;
        if (isNew) {
            m_tune.notes.emplace_back();
            m_noteSeconds.push_back(0);
        }
        const double start = secondsAt(m_bars + note.startBars);
        const double sounding =
            secondsAt(m_bars + note.startBars + note.lengthBars) - start + part.instrument.releaseSeconds;
        m_noteSeconds[index] = std::max(m_noteSeconds[index], sounding);
        const float gain = part.gain * note.strength * (1 + strengthSpread * m_chance.next());
        const float keyPan = panPerSemitone * static_cast<float>(std::max(note.key - middleC, 0));
        m_tune.strikes.push_back({
            .startFrame = toFrames(start),
            .frames = toFrames(sounding),
            .releaseFrames = toFrames(part.instrument.releaseSeconds),
            .note = index,
            .gain = panned(part.pan + keyPan, gain),
            .roomGain = gain * part.room,
        });
    }

    QJsonObject m_score;
    double m_beatSeconds;
    double m_beatsPerBar;
    double m_swing;
    std::map<QString, Part> m_parts;
    /// Of each note, only as much is made as its longest strike needs.
    std::vector<double> m_noteSeconds;
    double m_bars = 0;
    Noise m_chance{1};
    Tune m_tune;
};

} // namespace

std::shared_ptr<const Tune> makeTune(const QString& name, const QString& folder) {
    const QJsonObject score = readJsonObject(folder + "/tunes/" + name + ".json");
    Arranger arranger(score, folder);
    for (const QJsonArray form = score["form"].toArray(); const QJsonValue section : form) {
        if (!arranger.addSection(section)) {
            return nullptr;
        }
    }
    return arranger.finish();
}

} // namespace gridfire
