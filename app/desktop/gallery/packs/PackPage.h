#pragma once

#include "app/desktop/gallery/levels/LevelPicker.h"

class QProgressBar;

namespace gridfire {

/// A pack's cover and what can be done with it, beside its levels in play order.
class PackPage final : public PlaceView {
    Q_OBJECT

public:
    explicit PackPage(Browser& browser);

    void showPlace(const Place& place) override;
    QString title() const override { return m_title; }
    QStringList selection() const override { return m_levels.grid()->selection(); }
    void select(const QStringList& paths) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QFrame* makeSidePanel();
    QPushButton* addButton(const QString& command, const QString& text, const char* role = nullptr);
    void showFacts(const PackEntry& pack);
    void showCover();

    Browser& m_browser;
    QString m_path;
    QString m_title;
    LevelPicker m_levels;
    QLabel* m_cover;
    /// The pack's stamp and the size for which the cover was drawn.
    std::pair<QString, QSize> m_coverDrawnFor;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_count;
    QProgressBar* m_progress;
    QLabel* m_trouble;
    QLabel* m_description;
    /// The keys are the names of their commands.
    std::map<QString, QPushButton*> m_buttons;
    QFrame* m_panel;
};

} // namespace gridfire
