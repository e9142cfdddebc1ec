#include "tests/fuzz/targets/Tamperer.h"

#include "gamecore/codec/Bytes.h"

#include <algorithm>
#include <set>

namespace gridfire::fuzz {
namespace {

/// Loads a snapshot, since a field's range may follow from those before it, and notes what it has given out.
class Tamperer final : public Archive {
public:
    Tamperer(const Snapshot& sound, Random& random) : m_random(random) {
        for (const auto& [name, column] : sound) {
            for (ByteReader bytes(column); !bytes.atEnd();) {
                m_sound[name].push_back(bytes.number());
            }
        }
        for (int count = random.between(1, 3); count > 0; --count) {
            m_chosen.insert(std::next(m_sound.begin(), random.below(static_cast<int>(m_sound.size())))->first);
        }
    }

    bool isLoading() const override { return true; }

    Snapshot given;

protected:
    void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) override {
        const std::vector<std::int64_t>& sound = m_sound[std::string(name)];
        value = sound.empty() ? value : sound[m_counts[std::string(name)]++ % sound.size()];
        // The elements of a list that was empty have nothing to keep.
        if (sound.empty() || (m_chosen.contains(name) && m_random.chance(2, static_cast<int>(sound.size()) + 1))) {
            value = another(value, min, max);
        }
        value = std::max(min, std::min(value, max));
        writeNumber(given[std::string(name)], value);
    }

    void visitBytes(std::string_view name, std::string& bytes) override { writeText(given[std::string(name)], bytes); }

private:
    std::int64_t another(std::int64_t value, std::int64_t min, std::int64_t max) {
        const auto plus = [](std::int64_t a, std::uint64_t b) { return static_cast<std::int64_t>(a + b); };
        const std::uint64_t width = static_cast<std::uint64_t>(max) - min;
        const std::array choices{min, max, plus(value, 1), plus(value, -1),
                                 plus(min, width == 0 ? 0 : m_random.next() % width)};
        return choices[m_random.below(choices.size())];
    }

    std::map<std::string, std::vector<std::int64_t>> m_sound;
    std::map<std::string, std::size_t> m_counts;
    Random& m_random;
    std::set<std::string, std::less<>> m_chosen;
};

} // namespace

Snapshot tamperWith(Archivable& subject, Random& random) {
    Tamperer tamperer(takeSnapshot(subject), random);
    subject.fields(tamperer);
    return std::move(tamperer.given);
}

} // namespace gridfire::fuzz
