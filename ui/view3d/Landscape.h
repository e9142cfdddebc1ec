#pragma once

#include "ui/view3d/ModelShelf.h"

namespace gridfire {

/// A part of a level's terrain in 3D: the ground as one mesh, and the places of the models that stand on it.
struct Landscape {
    /// Beyond so many cells, models would be specks: each is then a plain block of the ground's mesh.
    static constexpr int maxCellsWithModels = 2500;

    Mesh ground;
    /// The tops of each kind of moving terrain, once for each of its frames. `ground` leaves them out.
    std::map<const Clip*, std::vector<Mesh>> moving;
    /// Pictures that lie round the level, below it, to be seen through.
    Mesh scenery;
    /// The x and z of each copy of a model.
    std::vector<std::pair<const Model*, std::vector<QVector2D>>> blocks;
};

/// The cells may reach beyond the grid.
Landscape landscapeOf(const Grid<char>& terrain, const QRect& cells, ModelShelf& shelf);

/// How high the blocks of every theme are, in cells.
inline constexpr float blockHeight = 0.6F;

} // namespace gridfire
