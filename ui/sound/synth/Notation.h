#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace gridfire {

inline constexpr int middleC = 60;

/// MIDI note numbers, which a phrase may ask for by their place, from 1.
using Chord = std::vector<int>;

struct Note {
    int key = middleC;
    double startBars = 0;
    double lengthBars = 0;
    float strength = 1;
};

/// From names such as "C3 G3 Eb4". Nothing if one of them is not a note.
std::optional<Chord> readChord(const QString& text);

/// The notes of a phrase (docs/sound.md), repeated to fill one bar for each chord. Nothing if it is misspelt.
std::optional<std::vector<Note>> readPhrase(const QString& text, std::span<const Chord> chords);

} // namespace gridfire
