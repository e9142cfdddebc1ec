#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Builds.h"
#include "gamecore/model/parts/Objectives.h"

/// What the HUD shows of the heroes' builds and of the bosses.
namespace gridfire::expedition {

part::Glossary glossary();
part::Builds buildsOf(const State& state);
part::Bosses bossesOf(const State& state);

} // namespace gridfire::expedition
