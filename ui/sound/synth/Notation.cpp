#include "ui/sound/synth/Notation.h"

#include <QStringList>

namespace gridfire {
namespace {

constexpr float softStrength = 0.55F;

std::optional<int> readKey(QStringView name) {
    const qsizetype letter = name.isEmpty() ? -1 : QStringView(u"C D EF G A B").indexOf(name.front());
    const int octave = name.isEmpty() ? -1 : name.back().digitValue();
    const bool sharp = name.size() == 3 && name[1] == '#';
    const bool flat = name.size() == 3 && name[1] == 'b';
    if (letter < 0 || octave < 0 || (name.size() != 2 && !sharp && !flat)) {
        return std::nullopt;
    }
    return 12 * (octave + 1) + static_cast<int>(letter) + int{sharp} - int{flat};
}

std::optional<int> readKey(QStringView name, const Chord& chord) {
    if (name == u"x") {
        return middleC;
    }
    const int place = name.toInt();
    return place >= 1 && place <= std::ssize(chord) ? chord[place - 1] : readKey(name);
}

bool addStep(std::vector<Note>& notes, QStringView step, const Chord& chord, Note note) {
    if (step.endsWith('?')) {
        step.chop(1);
        note.strength = softStrength;
    }
    for (const QStringView name : step.split('+')) {
        const std::optional<int> key = readKey(name, chord);
        if (!key) {
            return false;
        }
        note.key = *key;
        notes.push_back(note);
    }
    return true;
}

} // namespace

std::optional<Chord> readChord(const QString& text) {
    Chord chord;
    for (const QStringView name : QStringView(text).split(' ', Qt::SkipEmptyParts)) {
        const std::optional<int> key = readKey(name);
        if (!key) {
            return std::nullopt;
        }
        chord.push_back(*key);
    }
    return chord;
}

std::optional<std::vector<Note>> readPhrase(const QString& text, std::span<const Chord> chords) {
    const QList<QStringView> bars = QStringView(text).split('|');
    std::vector<Note> notes;
    std::size_t firstHeld = 0;
    for (int bar = 0; bar < std::ssize(chords); ++bar) {
        const QList<QStringView> steps = bars[bar % bars.size()].split(' ', Qt::SkipEmptyParts);
        if (steps.isEmpty()) {
            return std::nullopt;
        }
        const double stepBars = 1 / static_cast<double>(steps.size());
        for (int step = 0; step < steps.size(); ++step) {
            if (steps[step] != u"-") {
                firstHeld = notes.size();
                if (steps[step] != u"." &&
                    !addStep(notes, steps[step], chords[bar], {.startBars = bar + step * stepBars})) {
                    return std::nullopt;
                }
            }
            for (Note& held : std::span(notes).subspan(firstHeld)) {
                held.lengthBars += stepBars;
            }
        }
    }
    return notes;
}

} // namespace gridfire
