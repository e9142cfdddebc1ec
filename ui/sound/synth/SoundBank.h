#pragma once

#include <QStringList>

#include <memory>

namespace gridfire {

inline constexpr int sampleRate = 44100;
inline constexpr auto builtInSounds = ":/resources/sounds";

struct Sound;
struct Tune;

/// Thread-safe, and keeps nothing: the caller caches. Null if there is none of that name, or if its recipe is broken.
std::shared_ptr<const Sound> makeSound(const QString& name, const QString& folder = builtInSounds);
std::shared_ptr<const Tune> makeTune(const QString& name, const QString& folder = builtInSounds);

QStringList soundNames(const QString& folder = builtInSounds);
QStringList tuneNames(const QString& folder = builtInSounds);

} // namespace gridfire
