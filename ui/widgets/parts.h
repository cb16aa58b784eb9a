#pragma once

#include "ui/render/skin.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

/// Small pieces that every feature builds its widgets from.
class QAbstractItemView;
class QPushButton;
class QScrollArea;
class QTabWidget;

namespace snakelab {

/// One of `resources/icons`, in this colour or else the text colour of the theme in use.
QIcon themedIcon(const QString& name, const QColor& colour = {});
QIcon badgeIcon(const Skin& skin, const Theme& theme);
inline constexpr QSize badgeSize(42, 14);

/// A label that never takes its text for markup. `role` names its look in the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
QLabel* wrappedLabel(const QString& text = {}, const char* role = nullptr);
/// Changes the look that the style sheet gives a widget.
void setRole(QWidget* widget, const char* role);
/// `text` in the form in which a tooltip shows it literally.
QString plainTooltip(const QString& text);

/// An action of `window`, whose keys work wherever the focus is in it. Tests find it by `name`.
QAction* makeAction(QWidget* window, const char* name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& run,
                    const QString& icon = {});
QAction* makeToggle(QWidget* window, const char* name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void(bool)>& set,
                    const QString& icon = {});

/// Its text without the mark of its Alt key, which in Japanese is a letter in brackets.
QString plainTextOf(const QAction& action);

/// A flat button that a click does not give the keyboard's focus.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* buttonFor(QMenu* menu, const QString& text);

/// Makes a button that never becomes a dialog's default button.
QPushButton* pushButton(const char* name, const QString& text, const std::function<void()>& run);
/// A row of flat buttons that share its width, or two rows if their words are long.
QBoxLayout* textButtons(const QList<QAction*>& actions);

/// Calls back when the user clicks a row or presses Enter on it.
void onRowChosen(QAbstractItemView* view, const std::function<void(int row)>& chosen);
/// Returns a frameless area in which the widget scrolls if it does not fit.
QScrollArea* scrolling(QWidget* content);
/// Gives tabs the look that they have in a dock.
void makeFlat(QTabWidget* tabs);

/// The one child of this type, which is made when it is first wanted.
template <typename Child>
Child& findOrCreateChild(QWidget* parent, auto&... arguments)
{
    auto* child = parent->findChild<Child*>();
    return child != nullptr ? *child : *new Child(parent, arguments...);
}

/// A layout without margins. A null widget stands for a stretch.
QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 6);
QBoxLayout* columnIn(QWidget* parent, int margin, int spacing = 6);

template <typename Widget>
Widget* named(Widget* widget, const char* name, const QString& accessibleName = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

} // namespace snakelab
