#pragma once

#include "app/desktop/gallery/packs/PackGrid.h"

class QPushButton;

namespace gridfire {

/// The packs of the library, all of them or those of one kind, and what can be done to the library as a whole.
class PackShelf final : public PlaceView {
    Q_OBJECT

public:
    explicit PackShelf(Browser& browser);

    void showPlace(const Place& place) override;
    QString title() const override;
    QStringList selection() const override { return m_packs->selection(); }
    void select(const QStringList& paths) override { m_packs->select(paths); }

private:
    QPushButton* addFilter(ShelfFilter filter, const QString& name, const QString& text);

    Browser& m_browser;
    Place m_place;
    PackGrid* m_packs;
    std::map<ShelfFilter, QPushButton*> m_filters;
};

} // namespace gridfire
