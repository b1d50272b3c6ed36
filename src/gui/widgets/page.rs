//! What every menu shares: a title with a way back, a centred body, and a line that explains the control in hand.

use super::{focused, hints, line, pressed, within};
use crate::gui::theme::{self, GAP, HEADING, RADIUS, SMALL};
use eframe::egui::{self, Align2, Id, Key, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const HEAD: f32 = 60.0;
const FOOT: f32 = 44.0;

pub struct Page {
    pub body: Rect,
    foot: Rect,
    back: bool,
}

/// Whether the pointer is on it, and its words.
type Explanation = (bool, String);

/// Offers a line for the foot of the page. What the pointer is on outranks what has the focus.
pub fn explain(response: &Response, about: &str) {
    let pointed = response.hovered() && response.ctx.input(|input| input.pointer.time_since_last_movement() < 4.0);
    if !about.is_empty() && (pointed || focused(response)) {
        response.ctx.data_mut(|data| {
            let shown = data.get_temp_mut_or_default::<Explanation>(Id::NULL);
            if pointed || !shown.0 {
                *shown = (pointed, about.into());
            }
        });
    }
}

impl Page {
    /// The body is as near to `size` as the window allows.
    pub fn open(ui: &mut Ui, title: &str, subtitle: &str, size: Vec2) -> Self {
        let (window, colours) = (ui.max_rect().shrink2(vec2(2.5 * GAP, 0.0)), theme::colours(ui.ctx()));
        ui.data_mut(|data| data.remove::<Explanation>(Id::NULL));
        let whole = Rect::from_center_size(window.center(), (size + vec2(0.0, HEAD + FOOT)).min(window.size()));
        let (head, foot) = (whole.with_max_y(whole.top() + HEAD), whole.with_min_y(whole.bottom() - FOOT));
        let arrow = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(34.0), head);
        let back = ui.interact(arrow, ui.scope_id().with("back"), Sense::CLICK);
        back.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Back"));
        ui.painter().rect_filled(arrow, RADIUS, if back.hovered() { colours.raised } else { colours.surface });
        line(ui.painter(), arrow, Align2::CENTER_CENTER, "←", theme::bold(SMALL + 3.0), colours.quiet);
        let space = head.with_min_x(arrow.right() + 1.5 * GAP);
        let heading = line(ui.painter(), space, Align2::LEFT_CENTER, title, theme::bold(HEADING), colours.text);
        ui.interact(heading, ui.scope_id().with("heading"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
        line(
            ui.painter(),
            space.with_min_x(heading.right() + 2.0 * GAP),
            Align2::RIGHT_CENTER,
            subtitle,
            theme::regular(SMALL + 1.0),
            colours.quiet,
        );
        Self { body: whole.with_min_y(head.bottom()).with_max_y(foot.top()), foot, back: back.clicked() }
    }

    /// Says whether the player asked to go back.
    pub fn close(self, ui: &Ui) -> bool {
        let (_, about) = ui.data_mut(|data| data.remove_temp::<Explanation>(Id::NULL)).unwrap_or_default();
        let (escape, quiet) = (self.foot.with_min_x(self.foot.right() - 90.0), theme::colours(ui.ctx()).quiet);
        let galley = ui.painter().layout(about, theme::regular(SMALL), quiet, self.foot.width() - 100.0);
        ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(galley.size(), self.foot).min, galley, quiet);
        hints(ui.painter(), escape.translate(vec2(GAP, 0.0)), &[("Esc".into(), "Back")]);
        self.back || pressed(ui, Key::Escape)
    }
}

/// Rows that scroll if there are more than fit.
pub fn scrolling<R>(ui: &mut Ui, rect: Rect, name: &str, rows: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.show(&mut within(ui, rect), |ui| {
        ui.spacing_mut().item_spacing.y = 0.75 * GAP;
        rows(ui)
    })
    .inner
}
