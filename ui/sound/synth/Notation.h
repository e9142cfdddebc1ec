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

/// Reads names such as "C3 G3 Eb4". Returns nothing if one of them is not a note.
std::optional<Chord> readChord(const QString& text);

/// Reads a phrase (docs/sound.md), repeated to fill one bar for each chord. Returns nothing if it is misspelt.
std::optional<std::vector<Note>> readPhrase(const QString& text, std::span<const Chord> chords);

} // namespace gridfire
