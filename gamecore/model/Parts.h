#pragma once

#include <algorithm>
#include <any>
#include <vector>

namespace gridfire {

/// Holds what only some games have, with at most one value of each type. The types are in the folder `parts`, so only
/// the code that uses a part depends on its header.
class Parts {
public:
    template <typename... Types>
    static Parts of(Types... values) {
        Parts parts;
        ((parts.edit<Types>() = std::move(values)), ...);
        return parts;
    }

    /// Returns null if the part is missing.
    template <typename Part>
    const Part* find() const {
        const auto found = std::ranges::find_if(m_entries, holds<Part>);
        return found != m_entries.end() ? std::any_cast<Part>(&found->value) : nullptr;
    }

    /// Returns an empty part if it is missing.
    template <typename Part>
    const Part& get() const& {
        static const Part empty{};
        const Part* part = find<Part>();
        return part != nullptr ? *part : empty;
    }
    /// A temporary gives up its part, since a reference into it would dangle in a range-based for.
    template <typename Part>
    Part get() && {
        return std::move(edit<Part>());
    }

    /// Adds the part if it is missing. The reference holds until another part is added.
    template <typename Part>
    Part& edit() {
        const auto found = std::ranges::find_if(m_entries, holds<Part>);
        Entry& entry = found != m_entries.end() ? *found : m_entries.emplace_back(Part{}, agreeOn<Part>);
        return *std::any_cast<Part>(&entry.value);
    }

    /// A missing part equals an empty one. A part that cannot be compared equals nothing.
    bool operator==(const Parts& other) const {
        const auto agree = [&](const Entry& entry) { return entry.agree(*this, other); };
        return std::ranges::all_of(m_entries, agree) && std::ranges::all_of(other.m_entries, agree);
    }

private:
    struct Entry {
        std::any value;
        bool (*agree)(const Parts&, const Parts&) = nullptr;
    };

    template <typename Part>
    static bool holds(const Entry& entry) {
        return std::any_cast<Part>(&entry.value) != nullptr;
    }

    template <typename Part>
    static bool agreeOn([[maybe_unused]] const Parts& one, [[maybe_unused]] const Parts& other) {
        if constexpr (std::equality_comparable<Part>) {
            return one.get<Part>() == other.get<Part>();
        }
        return false;
    }

    std::vector<Entry> m_entries;
};

} // namespace gridfire
