#pragma once

#include "editor/look/LookEditor.h"
#include "gamecore/store/themes/PictureSlots.h"

#include <QListWidget>

namespace gridfire {

class Theme;

/// All the things of a level's game that can have a picture, as they look now. Those that have one are marked.
class PictureList final : public QListWidget {
    Q_OBJECT

public:
    explicit PictureList(LookEditor& editor);

    const std::string& currentKey() const { return m_slots[std::max(currentRow(), 0)].key; }
    void setCurrentKey(const std::string& key);
    /// Returns the key of the thing at this point of the viewport, if there is one.
    std::optional<std::string> keyAt(QPoint point) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSlots();
    void drawPictures();

    const LevelDocument& m_document;
    /// These are the level's species as they were when the slots were listed.
    std::vector<OwnSpecies> m_species;
    std::vector<PictureSlot> m_slots;
    std::shared_ptr<const Theme> m_drawnTheme;
};

} // namespace gridfire
