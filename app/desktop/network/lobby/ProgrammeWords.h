#pragma once

#include "gamecore/net/Client.h"

#include <QStringList>

/// How Host and the lobby name what is played.
namespace gridfire {

/// Returns "Classic", or "Classic and 2 more".
QString titleOfLevels(const std::vector<Level>& levels);
QString titleOfProgramme(const net::Client& client);
/// Returns the game, its rules, and all that differs from its usual rules.
QString factsOfProgramme(const net::Client& client);
/// Whether several levels are played one by one.
bool hasListOfLevels(const net::Client& client);
/// Returns a line for each of the first of those, with who sits it out.
QStringList listOfLevels(const net::Client& client, int maxLines);

} // namespace gridfire
