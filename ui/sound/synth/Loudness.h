#pragma once

#include <span>
#include <vector>

namespace gridfire {

/// Loudness by ITU-R BS.1770, in LUFS, of interleaved samples at `sampleRate`.
class Loudness {
public:
    Loudness(std::span<const float> samples, int channels);

    /// Of the loudest 400 ms. A shorter sound counts as followed by silence.
    double loudestMoment() const;
    /// Of the whole, without what the standard's two gates leave out.
    double integrated() const;

private:
    std::vector<double> windowPowers(int slicesApart) const;

    /// K-weighted mean squares of 10 ms each, summed over the channels.
    std::vector<double> m_slices;
};

} // namespace gridfire
