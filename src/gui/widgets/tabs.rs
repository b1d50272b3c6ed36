//! A row of tabs.

use super::focus::follow_reading_order;
use super::{
    Text, card, columns, describe, focus_ring, has_focus, interact, pressed, sideways, speak_value, wrap_index,
};
use crate::gui::theme::{self, Font, HALF_GAP, SMALL_RADIUS};
use crate::gui::words::Label;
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
    let id = ui.scope_id().with(label.id);
    follow_reading_order(ui, id);
    let mut response = interact(ui, rect, id, Sense::focusable_noninteractive());
    let old = options.iter().position(|(option, _)| option == chosen).unwrap_or(0);
    let pages = i32::from(pressed(ui, Key::PageDown)) - i32::from(pressed(ui, Key::PageUp));
    let mut index = wrap_index(old, sideways(ui, &response) + pages, options.len());

    card(ui, rect);
    for (place, ((_, title), part)) in options.iter().zip(columns(rect.shrink(HALF_GAP), options.len())).enumerate() {
        let tab = ui.interact(part, response.id.with(place), Sense::CLICK);
        tab.widget_info(|| WidgetInfo::labeled(Role::Tab, true, title));
        describe(&tab, |node| node.set_selected(place == index));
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
    speak_value(&response, Role::TabList, &label.text, title);
    response
}
