//! Charts in our own colours. They are for reading, so they neither pan nor take the focus.

use super::{card, within};
use crate::gui::theme::{self, GAP, SMALL};
use eframe::egui::{Rect, Sense, TextStyle, Ui};
use egui_plot::{AxisHints, HoverPosition, Plot, PlotUi};

/// `axes` put a value of each axis into words, and the chart spans `heights` at least. Returns any x that was clicked.
pub fn chart<'a>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    axes: [&'a dyn Fn(f64) -> String; 2],
    heights: [f64; 2],
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Option<f64> {
    let colours = theme::colours(ui.ctx());
    card(ui, rect);
    let mut ui = within(ui, rect.shrink(GAP));
    super::caption(&mut ui, name);
    ui.style_mut().text_styles.insert(TextStyle::Body, theme::regular(SMALL - 1.0));
    ui.visuals_mut().override_text_color = Some(colours.quiet);
    let plot = Plot::new(name)
        .sense(Sense::CLICK)
        .include_y(heights[0])
        .include_y(heights[1])
        .min_size([32.0, 32.0].into())
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .grid_color(colours.line)
        .grid_spacing(12.0..=60.0)
        // A narrow range, or labels would fade as they get close.
        .custom_x_axes(vec![
            AxisHints::new_x().formatter(move |mark, _| axes[0](mark.value)).label_spacing(44.0..=45.0),
        ])
        .custom_y_axes(vec![
            AxisHints::new_y().formatter(move |mark, _| axes[1](mark.value)).label_spacing(16.0..=17.0),
        ])
        .label_formatter(move |hover| match hover {
            HoverPosition::NearDataPoint { plot_name, position, .. } => {
                Some(format!("{plot_name} {}\n{}", axes[1](position.y), axes[0](position.x.round())))
            }
            HoverPosition::Elsewhere { .. } => None,
        });
    let shown = plot.show(&mut ui, draw);
    shown
        .response
        .interact_pointer_pos()
        .filter(|_| shown.response.clicked())
        .map(|at| shown.transform.value_from_position(at).x)
}
