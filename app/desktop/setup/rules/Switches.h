#pragma once

#include <QPushButton>

#include <functional>

/// The buttons with which a match is set up.
namespace gridfire {

/// Makes a button that is on or off, and says which.
QPushButton* makeSwitch(const QString& name, const QString& label);

/// Makes a small button for one of several choices. Its owner checks the one that holds. The label is plain text.
QPushButton* makeChip(const QString& name, const QString& label, const std::function<void()>& onClick);

/// A button that is its icon over its name, and is lit while it is checked. A click does not check it: its owner does.
class PictureButton final : public QPushButton {
    Q_OBJECT

public:
    PictureButton(const QString& name, const QString& label);

    /// A count above 0 is shown in a corner.
    void setCount(int count);
    /// The picture is faint while the button is not checked.
    void setFades(bool fades);

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    int m_count = 0;
    bool m_fades = false;
};

} // namespace gridfire
