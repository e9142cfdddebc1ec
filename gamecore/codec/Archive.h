#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/base/Random.h"

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace gridfire {

inline constexpr int maxInt = std::numeric_limits<int>::max();

/// The field visitor. A type lists its fields once, and that list serves to save, load, hash, record and send it.
/// Snapshot.h has the archives for files, Packed.h those for the network, and SceneRecords.h those for scenes.
///
/// A name is part of a stored format, so never reuse one for something else. A load refuses any value outside the range
/// that is given here, so choose ranges that keep the code from indexing out of bounds or overflowing. An archive that
/// is not loading changes nothing that it visits.
class Archive {
public:
    virtual ~Archive() = default;

    /// After a load, the caller rebuilds whatever it derives from its fields.
    virtual bool isLoading() const { return false; }
    /// A hash covers what decides how a round goes on. Fields that only keep a record may stay out of it.
    virtual bool isHashing() const { return false; }
    /// Refuses the load unless `holds`. It is for conditions that ranges cannot express.
    virtual void require(std::string_view /*name*/, bool /*holds*/) {}

    /// Visits a number or an enum.
    template <typename T>
    void field(std::string_view name, T& value, std::type_identity_t<T> min, std::type_identity_t<T> max) {
        auto number = static_cast<std::int64_t>(value);
        visit(name, number, static_cast<std::int64_t>(min), static_cast<std::int64_t>(max));
        assign(value, static_cast<T>(number));
    }
    /// Visits an enum whose values run from 0 to `last`.
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void field(std::string_view name, Enum& value, Enum last) {
        field(name, value, Enum{}, last);
    }
    template <typename Enum>
    void field(std::string_view name, EnumSet<Enum>& set, int memberCount) {
        std::uint32_t bits = set.bits();
        field(name, bits, 0, (1U << static_cast<unsigned>(memberCount)) - 1);
        assign(set, EnumSet<Enum>::fromBits(bits));
    }
    void field(std::string_view name, bool& value) { field(name, value, false, true); }
    void field(std::string_view name, Direction& value) { field(name, value, Direction::West); }
    void field(std::string_view name, Cell& cell, Size within) {
        field(name, cell.x, 0, within.width - 1);
        field(name, cell.y, 0, within.height - 1);
    }
    /// Visits a point that lies between the centres of the outermost cells.
    void field(std::string_view name, Point& point, Size within) {
        field(name, point.x, halfCell, (within.width * unitsPerCell) - halfCell);
        field(name, point.y, halfCell, (within.height * unitsPerCell) - halfCell);
    }
    /// Visits any 64 bits, such as a seed or a hash.
    void field(std::string_view name, std::uint64_t& bits) {
        using Limits = std::numeric_limits<std::int64_t>;
        auto number = static_cast<std::int64_t>(bits);
        visit(name, number, Limits::min(), Limits::max());
        assign(bits, static_cast<std::uint64_t>(number));
    }
    void field(std::string_view name, Random& random) {
        Seed state = random.state();
        field(name, state);
        if (state != random.state()) {
            random = Random(state);
        }
    }
    /// Visits a text, or any other bytes.
    void field(std::string_view name, std::string& bytes, int maxBytes = maxInt) {
        visitBytes(name, bytes);
        require(name, std::ssize(bytes) <= maxBytes);
    }

    /// Visits the length of a list, and then calls `each` with every element.
    template <typename T, typename Each>
    void list(std::string_view name, std::vector<T>& elements, int maxElements, Each each) {
        auto count = static_cast<int>(elements.size());
        field(name, count, 0, std::min(maxElements, valuesLeft()));
        elements.resize(count);
        for (T& element : elements) {
            each(element);
        }
    }
    /// Visits whether there is a value, and then calls `each` with it.
    template <typename T, typename Each>
    void optional(std::string_view name, std::optional<T>& value, Each each) {
        bool isThere = value.has_value();
        field(name, isThere);
        if (isThere) {
            each(value ? *value : value.emplace());
        } else if (value) {
            value.reset();
        }
    }

protected:
    virtual void visit(std::string_view name, std::int64_t& value, std::int64_t min, std::int64_t max) = 0;
    virtual void visitBytes(std::string_view name, std::string& bytes) = 0;
    /// A reader that knows how much input is left says so here, so that a few bytes cannot ask for much memory.
    virtual int valuesLeft() const { return maxInt; }

private:
    template <typename T>
    static void assign(T& field, const T& value) {
        if (field != value) {
            field = value;
        }
    }
};

/// Shows a list of fields to an archive.
using FieldList = std::function<void(Archive&)>;

/// Anything whose state can be saved, loaded and hashed (see Snapshot.h).
class Archivable {
public:
    virtual ~Archivable() = default;
    virtual void fields(Archive& archive) = 0;
};

} // namespace gridfire
