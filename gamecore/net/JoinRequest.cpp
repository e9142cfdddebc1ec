#include "gamecore/net/JoinRequest.h"

#include "gamecore/store/io/Settings.h"

#include <QUuid>

namespace gridfire::net {

Result<JoinRequest> parseAddress(const QString& text) {
    const Result<HostAndPort> place = HostAndPort::parse(text, usualPort);
    if (!place) {
        return failure(place.error());
    }
    return JoinRequest{.address = QString::fromStdString(place->host), .port = place->port};
}

std::string ownComputerKey() {
    UserSettings settings;
    const QString name = "network/key";
    if (!settings.contains(name)) {
        settings.setValue(name, QUuid::createUuid().toString(QUuid::Id128));
    }
    return settings.value(name).toString().toStdString();
}

} // namespace gridfire::net
