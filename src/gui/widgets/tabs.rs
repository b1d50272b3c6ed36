//! A row of tabs.

use super::focus::follow_reading_order;
use super::surface::{glide, is_pointed_at};
use super::{
    Text, card, columns, describe, focus_ring, has_focus, interact, pressed, sideways, slab, speak_value, wrap_index,
};
use crate::gui::theme::{self, Font, GAP, HALF_GAP, SMALL_RADIUS};
use crate::gui::words::Label;
use eframe::egui::{Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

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

    let parts = columns(rect.shrink(HALF_GAP), options.len());
    let mut pointed_at = None;
    for (place, ((_, title), &part)) in options.iter().zip(&parts).enumerate() {
        let tab = ui.interact(part, response.id.with(place), Sense::CLICK);
        tab.widget_info(|| WidgetInfo::labeled(Role::Tab, true, title));
        describe(&tab, |node| node.set_selected(place == index));
        if tab.clicked() {
            index = place;
        }
        if is_pointed_at(&tab) {
            pointed_at = Some(place);
        }
    }

    card(ui, rect);
    let marker_at = glide(ui, id, index);
    slab(ui, parts[0].translate(vec2(marker_at * (parts[0].width() + GAP), 0.0)), SMALL_RADIUS, colours.accent);
    for (place, ((_, title), &part)) in options.iter().zip(&parts).enumerate() {
        let ink = match place {
            _ if place == marker_at.round() as usize => colours.on_accent,
            _ if pointed_at == Some(place) => colours.text,
            _ => colours.quiet,
        };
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
