#pragma once

#include <QListWidget>

namespace gridfire {

/// A list whose entries are pictures in a grid, each with its name below it.
QListWidget* makePictureList(const QString& name, QSize pictureSize, QSize entrySize);

QListWidgetItem* addEntry(QListWidget& list, const QString& text);

/// The picture keeps its colours while the entry is selected.
void setPicture(QListWidgetItem& entry, const QPixmap& picture);

} // namespace gridfire
