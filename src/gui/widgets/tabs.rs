//! A row of tabs.

use super::focus::follow_reading_order;
use super::surface::{glide, is_pointed_at};
use super::{
    Text, card, columns, describe, focus_ring, has_focus, interact, pressed, sideways, slab, speak_value, wrap_index,
};
use crate::gui::theme::{self, Font, GAP, HALF_GAP, SMALL_RADIUS};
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

    let titles: Vec<Text> = options.iter().map(|(_, title)| Text::line(title, Font::TAB).centred()).collect();
    let parts = share_out(ui, rect.shrink(HALF_GAP), &titles);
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
    let part_at = |place: f32| parts[(place as usize).min(parts.len() - 1)];
    let marker = part_at(marker_at).lerp_towards(&part_at(marker_at.ceil()), marker_at.fract());
    slab(ui, marker, SMALL_RADIUS, colours.accent);
    for (place, (title, &part)) in titles.into_iter().zip(&parts).enumerate() {
        let ink = match place {
            _ if place == marker_at.round() as usize => colours.on_accent,
            _ if pointed_at == Some(place) => colours.text,
            _ => colours.quiet,
        };
        title.colour(ink).draw(ui, part);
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

/// Equal parts, unless a title is wider than one. Then each is as wide as its title asks.
fn share_out(ui: &Ui, rect: Rect, titles: &[Text]) -> Vec<Rect> {
    let equal = columns(rect, titles.len());
    if titles.iter().all(|title| title.width(ui) <= equal[0].width()) {
        return equal;
    }
    let room = rect.width() - GAP * (titles.len() - 1) as f32;
    let asked: f32 = titles.iter().map(|title| title.width(ui)).sum();
    let mut parts = Vec::new();
    let mut left = rect.left();
    for title in titles {
        let right = left + title.width(ui) * room / asked;
        parts.push(rect.with_min_x(left).with_max_x(right));
        left = right + GAP;
    }
    parts
}
