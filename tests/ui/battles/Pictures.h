#pragma once

#include "gamecore/base/Grid.h"
#include "ui/theme/Clip.h"
#include "ui/view3d/Model.h"

#include <QImage>

#include <gtest/gtest.h>

namespace gridfire::test {

/// Things must be told apart even when a cell is only this many pixels wide.
inline constexpr int smallSide = 24;

using NamedPicture = std::pair<std::string, QImage>;

inline QImage smallPictureOf(const Clip& clip, qreal progress = 0) {
    return clip.pixmap(clip.frameAt(progress), {smallSide, smallSide}, 1).toImage();
}

/// Returns the share of the pixels that are plainly not the same. A missing picture differs from nothing.
inline double shareThatDiffers(const QImage& one, const QImage& other) {
    if (one.isNull() || other.isNull()) {
        return 0;
    }
    const auto differing = std::ranges::count_if(cellsOf({smallSide, smallSide}), [&](Cell pixel) {
        const QRgb a = one.pixel(pixel.x, pixel.y);
        const QRgb b = other.pixel(pixel.x, pixel.y);
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b)),
                         std::abs(qAlpha(a) - qAlpha(b))}) > 48;
    });
    return static_cast<double>(differing) / (smallSide * smallSide);
}

inline void expectAllDiffer(const std::vector<NamedPicture>& pictures, double minShare) {
    for (std::size_t one = 0; one < pictures.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_GT(shareThatDiffers(pictures[one].second, pictures[other].second), minShare)
                << pictures[one].first << " and " << pictures[other].first;
        }
    }
}

inline std::size_t verticesOf(const Model& model) {
    std::vector<Piece> pieces;
    model.pose(pieces, {}, 0.1F, 1);
    std::size_t count = 0;
    for (const Piece& piece : pieces) {
        count += piece.mesh->vertices.size();
    }
    return count;
}

} // namespace gridfire::test
