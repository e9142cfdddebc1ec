#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/base/Random.h"

#include <limits>
#include <string_view>

namespace gridfire {

/// Walks the list of fields that make up a state, to save, load or hash it. One list serves all three, so they cannot
/// drift apart.
///
/// A name is a stored format: never reuse one for something else. A field that a snapshot lacks keeps its value, so
/// new fields can be added. A load refuses any value outside the range given here, so a range must keep the rules from
/// indexing out of bounds or overflowing.
class Archive {
public:
    virtual ~Archive() = default;

    /// After a load, the caller rebuilds whatever it derives from its fields.
    virtual bool isLoading() const { return false; }

    /// Refuses the load unless `holds`: for what ranges cannot say.
    virtual void require(std::string_view /*name*/, bool /*holds*/) {}

    /// A number or an enum.
    template <typename T>
    void field(std::string_view name, T& value, std::type_identity_t<T> min, std::type_identity_t<T> max) {
        auto number = static_cast<std::int64_t>(value);
        visit(name, number, static_cast<std::int64_t>(min), static_cast<std::int64_t>(max));
        value = static_cast<T>(number);
    }

    template <typename Enum>
    void field(std::string_view name, EnumSet<Enum>& set, int memberCount) {
        std::uint32_t bits = set.bits();
        field(name, bits, 0, (1U << static_cast<unsigned>(memberCount)) - 1);
        set = EnumSet<Enum>::fromBits(bits);
    }

    void field(std::string_view name, bool& value) { field(name, value, false, true); }
    void field(std::string_view name, Direction& value) { field(name, value, Direction::North, Direction::West); }

    void field(std::string_view name, Cell& cell, Size within) {
        field(name, cell.x, 0, within.width - 1);
        field(name, cell.y, 0, within.height - 1);
    }

    /// Between the centres of the outermost cells.
    void field(std::string_view name, Point& point, Size within) {
        field(name, point.x, halfCell, (within.width * unitsPerCell) - halfCell);
        field(name, point.y, halfCell, (within.height * unitsPerCell) - halfCell);
    }

    void field(std::string_view name, Random& random) {
        using Limits = std::numeric_limits<std::int64_t>;
        auto state = static_cast<std::int64_t>(random.state());
        visit(name, state, Limits::min(), Limits::max());
        random = Random(static_cast<Seed>(state));
    }

    /// The length of a list, and then `each(element)`.
    template <typename T, typename Each>
    void list(std::string_view name, std::vector<T>& elements, int maxElements, Each each) {
        auto count = static_cast<int>(elements.size());
        field(name, count, 0, maxElements);
        elements.resize(count);
        for (T& element : elements) {
            each(element);
        }
    }

protected:
    virtual void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) = 0;
};

/// Anything whose state can be saved, loaded and hashed (see Snapshot.h).
class Archivable {
public:
    virtual ~Archivable() = default;
    virtual void fields(Archive& archive) = 0;
};

} // namespace gridfire
