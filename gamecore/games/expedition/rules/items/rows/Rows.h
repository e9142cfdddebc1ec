#pragma once

#include "gamecore/games/expedition/rules/effects/Recipes.h"
#include "gamecore/games/expedition/rules/items/Items.h"

/// The table of items, in parts. To add an item, add a row, and give its id a look in the theme.
namespace gridfire::expedition {

std::vector<ItemKind> meleeRows();
std::vector<ItemKind> rangedRows();
std::vector<ItemKind> staffRows();
std::vector<ItemKind> runeRows();
std::vector<ItemKind> elixirRows();
std::vector<ItemKind> pocketRows();
std::vector<ItemKind> wornRows();
std::vector<ItemKind> petRows();
std::vector<ItemKind> mountRows();
std::vector<ItemKind> combinationRows();

} // namespace gridfire::expedition
