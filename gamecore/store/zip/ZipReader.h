#pragma once

#include "gamecore/store/packs/FileTree.h"

class QIODevice;

namespace gridfire {

/// Reads the zip's directory alone. Its files are later unpacked into memory, never onto the disk, and nothing that the
/// zip declares is believed without a check. `device` must outlive the tree.
std::unique_ptr<FileTree> openZip(QIODevice& device, FileTree::Allowance& allowance);

} // namespace gridfire
