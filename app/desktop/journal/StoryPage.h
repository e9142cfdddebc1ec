#pragma once

#include "app/desktop/Page.h"
#include "gamecore/model/Game.h"
#include "gamecore/model/parts/Journal.h"
#include "ui/play/PlayContext.h"

#include <QVariantAnimation>

namespace gridfire {

/// Tells the opening or the ending of a game's part::Journal, a picture at a time. It closes after the last, or when it
/// is skipped.
class StoryPage final : public Page {
    Q_OBJECT

public:
    enum class Tale : std::uint8_t { Opening, Ending };

    /// The party's characters play their own parts. An empty or unknown one is one of the game's first.
    StoryPage(Tale tale, const Game& game, const std::vector<std::string>& party, const PlayContext& context);

    /// Covers this widget, and belongs to it from now on.
    void layOver(QWidget& parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPanel(int index);
    QRect stageRect() const;

    const Game& m_game;
    const std::vector<StoryPanel>& m_panels;
    std::vector<std::string> m_party;
    PlayContext m_context;
    int m_index = 0;
    /// The sky and the ground of the panel that is showing. It is null until it is needed.
    QPixmap m_backdrop;
    /// It counts the steps in which the figures move.
    QVariantAnimation m_steps;
};

} // namespace gridfire
