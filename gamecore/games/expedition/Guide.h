#pragma once

#include "gamecore/games/expedition/rules/beings/Callings.h"
#include "gamecore/model/Game.h"

/// What How to play says. Nearly all of it comes from the tables.
namespace gridfire::expedition {

std::vector<GuideEntry> guideOf(const Schema& schema);

/// Says what a hero is like, and what the ability does.
Phrase describeHero(const CallingKind& kind);

/// Names and describes each condition. The ids are the looks of their statuses.
std::vector<Keyword> conditionWords();

/// Returns the heading under which items of this kind are listed.
Phrase headingOf(const ItemKind& kind);

} // namespace gridfire::expedition
