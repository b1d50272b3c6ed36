//! A row of tabs.

use super::{Text, card, columns, focus_ring, has_focus, interact, pressed, sideways, wrap_index};
use crate::gui::theme::{self, Font, HALF_GAP, SMALL_RADIUS};
use crate::gui::words::{Label, text};
use eframe::egui::{Key, Rect, Response, Role, Sense, Ui, WidgetInfo};

/// One stop for the focus, in which left and right change the tab. So do Page Up and Page Down, from anywhere.
pub fn tabs<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    label: Label,
    chosen: &mut T,
    options: &[(T, String)],
) -> Response {
    let colours = theme::colours(ui);
    let mut response = interact(ui, rect, ui.scope_id().with(label.id), Sense::focusable_noninteractive());
    let old = options.iter().position(|(option, _)| option == chosen).unwrap_or(0);
    let pages = i32::from(pressed(ui, Key::PageDown)) - i32::from(pressed(ui, Key::PageUp));
    let mut index = wrap_index(old, sideways(ui, &response) + pages, options.len());

    card(ui, rect);
    for (place, ((_, title), part)) in options.iter().zip(columns(rect.shrink(HALF_GAP), options.len())).enumerate() {
        let tab = ui.interact(part, response.id.with(place), Sense::CLICK);
        tab.widget_info(|| WidgetInfo::selected(Role::Tab, true, place == index, title));
        if tab.clicked() {
            index = place;
        }
        if place == index {
            ui.painter().rect_filled(part, SMALL_RADIUS, colours.selected());
        }
        let ink = if place == index || tab.hovered() { colours.text } else { colours.quiet };
        Text::line(title, Font::TAB).centred().colour(ink).draw(ui, part);
    }
    if has_focus(&response) {
        focus_ring(ui, rect);
    }

    let (option, title) = &options[index];
    if index != old {
        *chosen = *option;
        response.request_focus();
        response.mark_changed();
    }
    let spoken = text!("tabs-spoken", name = label.text, tab = title.as_str());
    response.widget_info(|| WidgetInfo::labeled(Role::TabList, true, &spoken));
    response
}
