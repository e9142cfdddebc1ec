#include "editor/panels/PictureList.h"

#include <algorithm>

namespace gridfire {

QListWidget* makePictureList(const QString& name, QSize pictureSize, QSize entrySize) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    showAsPictures(*list, pictureSize, entrySize);
    return list;
}

void showAsPictures(QListWidget& list, QSize pictureSize, QSize entrySize) {
    list.setProperty("role", "palette");
    list.setViewMode(QListView::IconMode);
    list.setMovement(QListView::Static);
    list.setResizeMode(QListView::Adjust);
    list.setIconSize(pictureSize);
    list.setGridSize(entrySize);
    list.setFrameShape(QFrame::NoFrame);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setVerticalScrollMode(QListView::ScrollPerPixel);
}

QListWidgetItem* addEntry(QListWidget& list, const QString& text) {
    auto* entry = new QListWidgetItem(text, &list);
    entry->setSizeHint(list.gridSize() - QSize(2, 2));
    return entry;
}

void setPicture(QListWidgetItem& entry, const QPixmap& picture) {
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    entry.setIcon(untinted);
}

bool hasAllWords(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.simplified().split(' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace gridfire
