#pragma once

#include "gamecore/base/EnumSet.h"

#include <array>

namespace gridfire {

inline constexpr int maxSeats = 16;

/// A place at the table, filled by a person or a bot. Users count seats from 1; arrays from 0.
enum class Seat : std::uint8_t {};

constexpr Seat seatAt(int index) {
    return static_cast<Seat>(index);
}
constexpr Seat seatNumbered(int number) {
    return seatAt(number - 1);
}
constexpr int indexOf(Seat seat) {
    return static_cast<int>(seat);
}
constexpr int numberOf(Seat seat) {
    return indexOf(seat) + 1;
}

using SeatSet = EnumSet<Seat>;

/// Seats 1 to `count`.
constexpr SeatSet firstSeats(int count) {
    return SeatSet::fromBits((1U << static_cast<unsigned>(count)) - 1);
}

/// One value for every seat, taken or not.
template <typename T>
class PerSeat {
public:
    T& operator[](Seat seat) { return m_values[indexOf(seat)]; }
    const T& operator[](Seat seat) const { return m_values[indexOf(seat)]; }
    bool operator==(const PerSeat&) const = default;

private:
    std::array<T, maxSeats> m_values{};
};

} // namespace gridfire
