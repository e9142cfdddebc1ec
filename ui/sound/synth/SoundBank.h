#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace gridfire {

inline constexpr int sampleRate = 44100;
inline constexpr auto builtInSounds = ":/resources/sounds";

/// An effect that is ready to play.
struct Sound {
    /// The samples are mono, at `sampleRate`.
    std::vector<float> samples;
    /// Each playing may be this far above or below the pitch as made.
    float varySemitones = 0;
};

struct Tune;

/// These two are thread-safe and cache nothing. They return null if the recipe of that name is missing or broken.
std::shared_ptr<const Sound> makeSound(const QString& name, const QString& folder = builtInSounds);
std::shared_ptr<const Tune> makeTune(const QString& name, const QString& folder = builtInSounds);

QStringList soundNames(const QString& folder = builtInSounds);
QStringList tuneNames(const QString& folder = builtInSounds);

} // namespace gridfire
