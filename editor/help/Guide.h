#pragma once

#include "editor/help/GuideSteps.h"
#include "gamecore/store/library/Library.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace gridfire {

/// A bar over the canvas that leads a new designer through a first level. Its steps tick themselves off, in any order.
///
/// Only the first editor that a designer ever opens shows it unasked: at work if the level is an empty room of the
/// catalog's first game, and otherwise as an offer to open one.
class Guide final : public QFrame {
    Q_OBJECT

public:
    /// The bar belongs in a layout, which then owns it.
    Guide(const LevelDocument& document, const Library& library);

    /// Begins in this editor if its level is such an empty room, and otherwise asks for one to be opened.
    void start();
    /// Call this when a trial of the level has ended.
    void noteTrial();

Q_SIGNALS:
    /// The editor that opens this level begins the guide.
    void levelWanted(const gridfire::Level& level);

private:
    const Game& guidedGame() const { return *m_library.catalog().games().front(); }
    bool hasEmptyRoom() const;
    void offer();
    void begin();
    void showProgress();
    /// Empties the bar, and returns the layout for what it is to show.
    QLayout* renew(const QString& dismissal);

    const LevelDocument& m_document;
    const Library& m_library;
    std::vector<GuideStep> m_steps;
    /// It is set from the guide's beginning until its last step is done or it is skipped.
    std::optional<GuideProgress> m_progress;
    QWidget* m_content = nullptr;
    std::vector<QLabel*> m_ticks;
    QStackedLayout* m_instructions = nullptr;
    QPushButton* m_dismiss;
};

} // namespace gridfire
