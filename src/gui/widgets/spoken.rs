//! What screen readers are told of a control.

use crate::gui::words::text;
use eframe::egui::accesskit::Node;
use eframe::egui::{Response, Role, WidgetInfo};

/// The value is part of the name, since Linux's screen readers are given no other text of a control that isn't a field.
pub fn speak_value(response: &Response, role: Role, name: &str, value: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, true, text!("named-value", name = name, value = value)));
}

/// For what egui's own description of a widget has no field for. It does nothing unless a screen reader is listening.
pub fn describe(response: &Response, write: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, write);
}
