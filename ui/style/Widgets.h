#pragma once

#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include <functional>

/// Widgets in the suite's style, and the ways to keep users' text from being read as markup.
namespace gridfire {

/// These labels never show rich text. `role` picks a rule of resources/style.qss.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
QLabel* makeWrappedLabel(const QString& text = {}, const char* role = nullptr);

/// `name` is its object name, and its icon if there is one of that name.
QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& onClick,
                        const char* role = nullptr);

QFrame* makePanel(const char* role = "panel");

/// Makes a back button and a title for the top of a page. Esc goes back too.
QLayout* makePageHeader(QWidget* page, QLabel* title, const std::function<void()>& onBack);

/// Shows `filter` each event of `watched`, for as long as that lives. The filter returns whether it has used the event.
void filterEvents(QObject& watched, std::function<bool(QObject* receiver, QEvent* event)> filter);

/// Returns a size that suits the window's screen.
QSize usualWindowSize(const QWidget& window);

QString plainToolTip(const QString& text);
/// Escapes a text for a window title, in which [*] stands for the unsaved mark.
QString plainTitle(const QString& text);

/// Puts a text on one line and cuts it short, for a place that must not grow with a user's text.
QString shortened(const QString& text, int maxLetters = 60);

/// Goes straight to where it is clicked, and leaves the arrows that do not lie along it to others.
class Slider final : public QSlider {
    Q_OBJECT

public:
    Slider();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// Two buttons with a number between them.
class Stepper final : public QWidget {
    Q_OBJECT
    Q_PROPERTY(int value READ value WRITE setValue USER true)

public:
    Stepper(int min, int max);

    int value() const { return m_value; }
    void setValue(int value);

private:
    int m_min;
    int m_max;
    int m_value;
    QLabel* m_label;
};

} // namespace gridfire
