#pragma once

#include <QBoxLayout>

#include <optional>
#include <vector>

/// Rows and columns that are made from a list of their items.
namespace gridfire {

/// A widget or a layout, with its share of the room that is left over. With neither, it is an empty stretch.
struct BoxItem {
    BoxItem(QWidget* item, int share = 0, Qt::Alignment align = {}) : widget(item), stretch(share), alignment(align) {}
    BoxItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
};

inline BoxItem stretch(int share = 0) {
    return {static_cast<QLayout*>(nullptr), share};
}

/// What is left out here is decided by the style.
struct BoxOptions {
    /// The widget that the box lays out, unless the box goes into another layout.
    QWidget* owner = nullptr;
    std::optional<QMargins> margins;
    int spacing = -1;
};

template <typename Box>
Box* makeBoxLayout(const std::vector<BoxItem>& items, const BoxOptions& options) {
    auto* box = new Box(options.owner);
    box->setSpacing(options.spacing);
    if (options.margins) {
        box->setContentsMargins(*options.margins);
    }
    for (const BoxItem& item : items) {
        if (item.widget != nullptr) {
            box->addWidget(item.widget, item.stretch, item.alignment);
        } else if (item.layout != nullptr) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
}

inline QHBoxLayout* makeRow(const std::vector<BoxItem>& items, const BoxOptions& options = {}) {
    return makeBoxLayout<QHBoxLayout>(items, options);
}

inline QVBoxLayout* makeColumn(const std::vector<BoxItem>& items, const BoxOptions& options = {}) {
    return makeBoxLayout<QVBoxLayout>(items, options);
}

} // namespace gridfire
