#pragma once

#include "app/common/MatchOptions.h"
#include "app/server/Booking.h"

namespace gridfire::server {

/// The bookings that a server goes round. There is at least one.
struct Rotation {
    const Booking& current() const { return bookings[index]; }
    /// Does as Booking::advance does, for them all.
    bool advance(const std::optional<Match>& played);

    std::vector<Booking> bookings;
    std::size_t index = 0;
};

/// The options that say what is played, which the program's command line and the operator's `play` have in common.
class RotationOptions {
public:
    /// Adds the options to `line`, which outlives this.
    RotationOptions(CommandLine& line, const Catalog& catalog);

    /// Call these after the line has been parsed. They throw a UsageError if it is wrong. Bots that it says nothing of
    /// are as they were `before`.
    Wishes wishes(const Wishes& before = {}) const;
    /// Books this level, and those of --then.
    Result<Rotation> book(const QString& first, const Wishes& wishes, Library& library) const;
    /// Books the same again, to go on from the same place.
    Result<Rotation> rebook(const Rotation& before, const Wishes& wishes, Library& library) const;

private:
    /// Adds these, and takes the current booking to `place` unless --from says otherwise.
    Result<Rotation> extend(Rotation rotation, const QStringList& names, int place, const Wishes& wishes,
                            Library& library) const;

    CommandLine& m_line;
    MatchOptions m_matchOptions;
};

} // namespace gridfire::server
