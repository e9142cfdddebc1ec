#include "ui/sound/synth/Room.h"

namespace gridfire {
namespace {

constexpr unsigned historyFrames = 2048;
/// Primes, so that the echoes never fall into step.
constexpr std::array delayFrames{601U, 773U, 919U, 1103U, 1297U, 1489U, 1741U, 1997U};
constexpr std::array inputSigns{1.0F, -1.0F, 1.0F, 1.0F, -1.0F, 1.0F, -1.0F, -1.0F};
/// Each echo is duller than the last, as in a real room.
constexpr float brightness = 0.7F;
constexpr float echoGain = 0.3F;
/// Keeps a long rest out of slow denormal numbers.
constexpr float denormalGuard = 1e-20F;

} // namespace

void Room::reset(double seconds) {
    m_history.assign(historyFrames, {});
    m_dulled = {};
    for (int line = 0; line < lineCount; ++line) {
        m_feedback[line] = fromDecibels(-60.0 * delayFrames[line] / tuneRate / seconds);
    }
}

void Room::addEchoes(const std::array<float, tuneBlockFrames>& sent, TuneBlock& block) {
    // Every delay is longer than a block, so all that comes back in this one can be read first.
    std::array<Lines, tuneBlockFrames> returning{};
    for (int line = 0; line < lineCount; ++line) {
        for (int i = 0; i < tuneBlockFrames; ++i) {
            returning[i][line] = m_history[(m_now + i - delayFrames[line]) % historyFrames][line];
        }
    }
    const Lines feedback = m_feedback;
    Lines dulled = m_dulled;
    for (int i = 0; i < tuneBlockFrames; ++i) {
        for (int line = 0; line < lineCount; ++line) {
            dulled[line] += brightness * (returning[i][line] * feedback[line] - dulled[line]);
        }
        const float left = (dulled[0] + dulled[2]) + (dulled[4] + dulled[6]);
        const float right = (dulled[1] + dulled[3]) + (dulled[5] + dulled[7]);
        block.left[i] += echoGain * left;
        block.right[i] += echoGain * right;
        // A Householder reflection mixes the lines and keeps their energy.
        const float reflected = (left + right) * 2 / lineCount + denormalGuard;
        const float input = sent[i];
        Lines& written = m_history[m_now++ % historyFrames];
        for (int line = 0; line < lineCount; ++line) {
            written[line] = dulled[line] - reflected + inputSigns[line] * input;
        }
    }
    m_dulled = dulled;
}

} // namespace gridfire
