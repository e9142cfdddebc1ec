#include "ui/sound/synth/Loudness.h"

#include "ui/sound/synth/SoundBank.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace gridfire {
namespace {

constexpr int sliceFrames = sampleRate / 100;
constexpr int slicesPerWindow = 40;
constexpr int slicesBetweenGatedWindows = 10;
constexpr double absoluteGateLufs = -70;
constexpr double relativeGateLu = -10;
/// Keeps silence finite, and the filters out of slow denormal numbers.
constexpr double tiny = 1e-20;

struct Biquad {
    double b0 = 1, b1 = 0, b2 = 0, a1 = 0, a2 = 0;
    double z1 = 0, z2 = 0;

    double filter(double in) {
        const double out = b0 * in + z1;
        z1 = b1 * in + z2 - a1 * out;
        z2 = b2 * in - a2 * out;
        return out;
    }
};

// The standard gives coefficients for 48 kHz only. These are the analogue filters that have them.
Biquad headShelf() {
    const double k = std::tan(std::numbers::pi * 1681.974450955533 / sampleRate);
    const double q = 0.7071752369554196;
    const double high = std::pow(10, 3.999843853973347 / 20);
    const double band = std::pow(high, 0.4996667741545416);
    const double a0 = 1 + k / q + k * k;
    return {(high + band * k / q + k * k) / a0, 2 * (k * k - high) / a0, (high - band * k / q + k * k) / a0,
            2 * (k * k - 1) / a0, (1 - k / q + k * k) / a0};
}

Biquad lowCut() {
    const double k = std::tan(std::numbers::pi * 38.13547087602444 / sampleRate);
    const double q = 0.5003270373238773;
    const double a0 = 1 + k / q + k * k;
    return {1, -2, 1, 2 * (k * k - 1) / a0, (1 - k / q + k * k) / a0};
}

double toLufs(double power) {
    return -0.691 + 10 * std::log10(power + tiny);
}

double meanLufs(const std::vector<double>& powers) {
    return toLufs(powers.empty() ? 0 : std::reduce(powers.begin(), powers.end()) / static_cast<double>(powers.size()));
}

} // namespace

Loudness::Loudness(std::span<const float> samples, int channels)
    : m_slices(std::max<std::size_t>(samples.size() / channels / sliceFrames + 1, slicesPerWindow)) {
    for (int channel = 0; channel < channels; ++channel) {
        Biquad shelf = headShelf();
        Biquad cut = lowCut();
        std::size_t at = channel;
        for (double& slice : m_slices) {
            double energy = 0;
            for (int frame = 0; frame < sliceFrames && at < samples.size(); ++frame, at += channels) {
                const double weighted = cut.filter(shelf.filter(samples[at] + tiny));
                energy += weighted * weighted;
            }
            slice += energy / sliceFrames;
        }
    }
}

double Loudness::loudestMoment() const {
    return toLufs(std::ranges::max(windowPowers(1)));
}

double Loudness::integrated() const {
    std::vector<double> powers = windowPowers(slicesBetweenGatedWindows);
    std::erase_if(powers, [](double power) { return toLufs(power) <= absoluteGateLufs; });
    const double gateLufs = meanLufs(powers) + relativeGateLu;
    std::erase_if(powers, [&](double power) { return toLufs(power) <= gateLufs; });
    return meanLufs(powers);
}

std::vector<double> Loudness::windowPowers(int slicesApart) const {
    std::vector<double> powers;
    for (int first = 0; first + slicesPerWindow <= std::ssize(m_slices); first += slicesApart) {
        const auto window = m_slices.begin() + first;
        powers.push_back(std::reduce(window, window + slicesPerWindow) / slicesPerWindow);
    }
    return powers;
}

} // namespace gridfire
