#include "gamecore/net/client/RemoteMatch.h"

#include "gamecore/net/RemoteFeed.h"

namespace gridfire::net {

bool RemoteMatch::take(const Update& update) {
    if (update.levelIndex >= std::ssize(begins.setup.levels)) {
        return false;
    }
    latest = {update.status, update.levelIndex};
    Tick tick{update.status, update.levelIndex};
    if (!update.scene.empty()) {
        ByteReader bytes(update.scene);
        decoder.read(bytes);
        tick.scene = bytes.hasFailed() ? std::nullopt : decoder.scene();
        if (!tick.scene || !fitsSchema(*tick.scene, game->info().schema)) {
            return false;
        }
    }
    if (!shown.scene) {
        shown = std::move(tick);
        return shown.scene.has_value();
    }
    waiting.push_back(std::move(tick));
    if (std::ssize(waiting) > RemoteFeed::maxWaiting) {
        if (!waiting[1].scene) {
            waiting[1].scene = std::move(waiting[0].scene);
        }
        waiting.pop_front();
    }
    return true;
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
