#pragma once

#include "gamecore/store/packs/FileTree.h"

class QIODevice;

namespace gridfire {

/// Reads the zip's directory alone. Its files are later unpacked into memory, never onto the disk, and nothing that the
/// zip declares is believed without a check. `device` must outlive the tree.
std::unique_ptr<FileTree> openZip(QIODevice& device, FileTree::Allowance& allowance);

/// Whether the first entry of this zip has this name, and the size and checksum of this content. It reads only a few
/// bytes, and leaves the device where it was.
bool beginsWithFile(QIODevice& device, const QByteArray& name, const QByteArray& content);

} // namespace gridfire
