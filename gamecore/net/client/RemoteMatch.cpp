#include "gamecore/net/client/RemoteMatch.h"

#include "gamecore/net/RemoteFeed.h"

namespace gridfire::net {
namespace {

bool readScene(RemoteMatch& match, std::string_view encoded) {
    ByteReader bytes(encoded);
    match.decoder.read(bytes);
    std::optional<Scene> scene = bytes.hasFailed() ? std::nullopt : match.decoder.scene();
    if (!scene || !fitsSchema(*scene, match.game->info().schema)) {
        return false;
    }
    match.coming.scene = std::make_shared<const Scene>(std::move(*scene));
    match.coming.hasNewScene = true;
    return true;
}

void finishTick(RemoteMatch& match, Time now) {
    ReceivedTick& coming = match.coming;
    std::deque<ReceivedTick>& waiting = match.ticks.waiting;
    ++coming.serial;
    coming.arrivedAt = now;
    (match.hasScene() ? waiting.emplace_back() : match.ticks.taken) = coming;
    coming.hasNewScene = false;
    coming.isStill = false;
    if (std::ssize(waiting) > RemoteFeed::maxWaiting) {
        waiting[1].hasNewScene = waiting[1].hasNewScene || waiting[0].hasNewScene;
        waiting.pop_front();
    }
}

} // namespace

bool RemoteMatch::take(const Update& update, Time now) {
    if (update.levelIndex >= std::ssize(begins.setup.levels) ||
        !(update.scene.empty() ? hasScene() : readScene(*this, update.scene))) {
        return false;
    }
    MatchStatus before = std::exchange(coming.status, update.status);
    if (update.keepsLineupAndTallies) {
        coming.status.lineup = before.lineup;
        coming.status.tallies = std::move(before.tallies);
    }
    coming.levelIndex = update.levelIndex;
    coming.serverTick = update.serverTick;
    finishTick(*this, now);
    return true;
}

bool RemoteMatch::take(const NextScene& next, Time now) {
    if (!hasScene() || !readScene(*this, next.scene)) {
        return false;
    }
    const int passed = coming.scene->tick - ticks.newest().scene->tick;
    coming.serverTick += std::clamp(passed, 0, maxServerTick - coming.serverTick);
    finishTick(*this, now);
    return true;
}

void RemoteMatch::take(const TickNews& news) {
    coming.isStill = news.isStill;
    for (const SeatNews& each : news.seats) {
        coming.receipts[each.seat] = each.receipt.value_or(coming.receipts[each.seat]);
        if (each.motion) {
            coming.motions[each.seat] = *each.motion;
        }
    }
}

Controls RemoteMatch::heldControls() const {
    Controls controls;
    for (const Seat seat : begins.setup.seats) {
        if (begins.controls[seat]) {
            controls.seats.push_back({seat, {held[seat]}});
        }
    }
    return controls;
}

} // namespace gridfire::net
