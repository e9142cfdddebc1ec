#pragma once

#include <QListWidget>

namespace gridfire {

/// A list whose entries are pictures in a grid, each with its name below it.
QListWidget* makePictureList(const QString& name, QSize pictureSize, QSize entrySize);

/// Makes such a list of one that is there. With no entry size, each entry has its own.
void showAsPictures(QListWidget& list, QSize pictureSize, QSize entrySize);

QListWidgetItem* addEntry(QListWidget& list, const QString& text);

/// The picture keeps its colours while the entry is selected.
void setPicture(QListWidgetItem& entry, const QPixmap& picture);

/// Whether the text has each of the typed words, in any order and any case.
bool hasAllWords(const QString& text, const QString& typed);

} // namespace gridfire
