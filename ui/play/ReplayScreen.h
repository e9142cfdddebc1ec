#pragma once

#include "gamecore/match/replay/ReplayFeed.h"
#include "ui/play/Stage.h"

class QLabel;
class QPushButton;
class QSlider;

namespace gridfire {

/// Watches a replay, with pause, speed and a slider to seek by.
class ReplayScreen : public Stage {
    Q_OBJECT

public:
    ReplayScreen(std::unique_ptr<ReplayFeed> feed, const PlayContext& context, QWidget* parent = nullptr);

Q_SIGNALS:
    void closed();

protected:
    const ReplayFeed& replay() const { return *m_replay; }
    void setPlaying(bool isPlaying);
    void seek(int position);
    /// Puts a button between the one that plays and the slider.
    void addToBar(QWidget* button);

    void showResult() override;
    void frameShown() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    /// Returns how far an arrow key skips: one move, or a few seconds.
    int skippedSteps() const;
    void changeSpeed(int steps);

    std::unique_ptr<ReplayFeed> m_replay;
    QPushButton* m_playButton = nullptr;
    QSlider* m_slider = nullptr;
    QLabel* m_time = nullptr;
    QLabel* m_speed = nullptr;
    int m_speedIndex = 0;
};

} // namespace gridfire
