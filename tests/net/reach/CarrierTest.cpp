#include "tests/net/reach/ReachSupport.h"

#include <gmock/gmock.h>

namespace gridfire::test::reach {
namespace {

using relay::Carrier;
using relay::Denial;

Endpoint guestNumber(int number, int home = -1) {
    return Endpoint::of(QHostAddress(0xc633'6400U + (home < 0 ? number : home)),
                        static_cast<std::uint16_t>(1000 + number));
}

/// Guests who play at sixty datagrams a second each way, among others who download or flood as fast as they can.
struct Evening {
    explicit Evening(const relay::Limits& limits) : carrier(limits) {}

    void play(int players, int greedy, Duration time) {
        const auto roomOf = [&](int guest) { return guest >= players && areGreedyElsewhere ? otherRoom : someRoom; };
        for (int guest = 0; guest < players + greedy; ++guest) {
            ASSERT_TRUE(carrier.admit({guestNumber(guest)}, roomOf(guest), now));
        }
        for (const Time end = now + time; now < end; now += tickTime) {
            for (int guest = players; guest < players + greedy; ++guest) {
                for (const std::size_t bytes : {1184, 1}) {
                    while (carrier.passToGuest(roomOf(guest), guestNumber(guest), bytes, now)) {
                        downloaded += static_cast<std::int64_t>(bytes);
                    }
                }
            }
            for (int guest = 0; guest < players; ++guest) {
                dropped += carrier.passToGuest(someRoom, guestNumber(guest), 100, now) ? 0 : 1;
                dropped += carrier.passToHost(guestNumber(guest), 60, now) ? 0 : 1;
            }
        }
    }

    Carrier carrier;
    Time now;
    bool areGreedyElsewhere = false;
    std::int64_t downloaded = 0;
    int dropped = 0;
};

TEST(Carrier, UnderTheDefaultsSixteenPlayUndisturbedWhileAPackOfTwentyMegabytesArrives) {
    Evening evening({});
    evening.play(16, 1, 22s);
    EXPECT_EQ(evening.dropped, 0);
    EXPECT_GT(evening.downloaded, 20'000'000);
    EXPECT_LT(evening.downloaded, 23 * 1024 * 1024);
}

TEST(Carrier, GreedyGuestsGetNoMoreThanTheRoomsRateAndCostThePlayersNothing) {
    Evening evening({.roomRate = 600});
    evening.play(16, 8, 10s);
    EXPECT_EQ(evening.dropped, 0);
    EXPECT_LT(evening.carrier.close(someRoom).carriedBytes, 11 * 600 * 1024);
}

TEST(Carrier, AGreedyRoomGetsNoMoreThanTheTotalRateAndCostsOtherRoomsNothing) {
    Evening evening({.totalRate = 600});
    evening.areGreedyElsewhere = true;
    evening.play(16, 8, 10s);
    EXPECT_EQ(evening.dropped, 0);
    EXPECT_LT(evening.carrier.close(someRoom).carriedBytes + evening.carrier.close(otherRoom).carriedBytes,
              11 * 600 * 1024);
}

TEST(Carrier, AGuestWhoDownloadsCanStillPlayButCannotFillTheHostsLine) {
    Carrier carrier({});
    const Endpoint guest = guestNumber(1);
    ASSERT_TRUE(carrier.admit({guest}, someRoom, {}));
    while (carrier.passToGuest(someRoom, guest, 1184, {})) {
    }
    EXPECT_TRUE(carrier.passToGuest(someRoom, guest, 200, {}));
    int sent = 0;
    while (carrier.passToHost(guest, 1024, {})) {
        ++sent;
    }
    EXPECT_THAT(sent, testing::AllOf(testing::Gt(32), testing::Le(128)));
}

TEST(Carrier, OneAddressGetsHalfOfARoomsPlacesAndASilentGuestYieldsItsPlace) {
    Carrier carrier({.guests = 4});
    const auto admit = [&](int number, int home, Duration time = {}) {
        return carrier.admit({guestNumber(number, home)}, someRoom, Time(time));
    };
    EXPECT_TRUE(admit(1, 1) && admit(2, 1));
    EXPECT_EQ(admit(3, 1), std::unexpected(Denial::Full));
    EXPECT_TRUE(admit(4, 2) && admit(5, 3) && admit(5, 3));
    EXPECT_EQ(admit(6, 4), std::unexpected(Denial::Full));

    carrier.passToHost(guestNumber(1, 1), 10, Time(4s));
    EXPECT_TRUE(admit(6, 4, 5s));
    EXPECT_TRUE(carrier.passToHost(guestNumber(1, 1), 10, Time(5s)));
    EXPECT_FALSE(carrier.passToHost(guestNumber(2, 1), 10, Time(5s)));
}

TEST(Carrier, AGuestWhoIsPlayingCannotBeMovedToAnotherRoom) {
    Carrier carrier({});
    ASSERT_TRUE(carrier.admit({guestNumber(1)}, someRoom, {}));
    EXPECT_FALSE(carrier.admit({guestNumber(1)}, otherRoom, Time(1s)));
    EXPECT_EQ(carrier.passToHost(guestNumber(1), 10, Time(1s)), someRoom);
}

TEST(Carrier, OnlyAGuestsOwnDatagramsKeepItsPlace) {
    Carrier carrier({});
    ASSERT_TRUE(carrier.admit({guestNumber(1)}, someRoom, {}));
    const Time later(relay::forgetTime);
    EXPECT_TRUE(carrier.passToGuest(someRoom, guestNumber(1), 10, later));
    carrier.forgetSilentGuests(later);
    EXPECT_FALSE(carrier.passToGuest(someRoom, guestNumber(1), 10, later));
}

} // namespace
} // namespace gridfire::test::reach
