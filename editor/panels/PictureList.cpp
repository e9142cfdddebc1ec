#include "editor/panels/PictureList.h"

namespace gridfire {

QListWidget* makePictureList(const QString& name, QSize pictureSize, QSize entrySize) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setProperty("role", "palette");
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(pictureSize);
    list->setGridSize(entrySize);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    return list;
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

} // namespace gridfire
