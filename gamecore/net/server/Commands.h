#pragma once

#include "gamecore/net/server/Reception.h"

namespace gridfire::net {

/// Carries out what a guest asks for, if the guest may ask for it. A refusal changes nothing.
Granted<> obey(const ClientMessage& message, Link& from, Roster& roster, GuestList& guests, MatchRunner& runner,
               Reception& reception);

} // namespace gridfire::net
