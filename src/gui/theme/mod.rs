//! Colours, type and spacing.

mod colours;
mod paint;

use eframe::egui::{
    self, Color32, Context, FontData, FontFamily, FontId, FontTweak, Id, Stroke, TextStyle,
    epaint::text::VariationCoords, vec2,
};
use std::sync::{Arc, LazyLock};

pub use colours::Colours;
pub use paint::{Paint, Role};

/// The one spacing scale.
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 8.0;
pub const ROW_HEIGHT: f32 = 40.0;

pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 26.0;
pub const DISPLAY: f32 = 54.0;

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round().max(1.0))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size.round().max(1.0), BOLD.clone())
}

pub fn install_fonts(context: &Context) {
    let mut fonts = egui::FontDefinitions::empty();
    for (family, weight) in [(FontFamily::Proportional, 430.0), (FontFamily::Monospace, 430.0), (BOLD.clone(), 640.0)] {
        let tweak = FontTweak { coords: VariationCoords::new([("wght", weight)]), ..FontTweak::default() };
        let name = format!("Inter {weight}");
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)));
        fonts.families.insert(family, vec![name]);
    }
    context.set_fonts(fonts);
}

/// The colours that [`apply`] last set.
pub fn colours(context: &Context) -> Colours {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or(Colours::DARK)
}

/// Styles egui's own widgets, and leaves the colours where ours can find them.
pub fn apply(ui: &mut egui::Ui, colours: Colours, reduced_motion: bool) {
    let context = ui.ctx().clone();
    if context.data(|data| data.get_temp(Id::NULL)) == Some((colours, reduced_motion)) {
        return;
    }
    context.data_mut(|data| {
        data.insert_temp(Id::NULL, (colours, reduced_motion));
        data.insert_temp(Id::NULL, colours);
    });
    let theme = if colours.is_light() { egui::Theme::Light } else { egui::Theme::Dark };
    let mut style = theme.default_style();
    style.text_styles = [TextStyle::Body, TextStyle::Button, TextStyle::Monospace, TextStyle::Heading]
        .map(|style| (style, regular(BODY)))
        .into();
    style.text_styles.insert(TextStyle::Small, regular(SMALL));
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 6.0, bar_inner_margin: GAP, ..egui::style::ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.animation_time = if reduced_motion { 0.0 } else { 0.1 };
    if reduced_motion {
        style.scroll_animation = egui::style::ScrollAnimation::none();
    }
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(colours.text);
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) =
        (colours.surface, colours.background, colours.background);
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    (visuals.window_shadow, visuals.popup_shadow) = (egui::Shadow::NONE, egui::Shadow::NONE);
    visuals.selection.bg_fill = colours.accent.gamma_multiply(0.4);
    visuals.selection.stroke = Stroke::new(2.0, colours.accent);
    // A blinking cursor would keep an untouched menu drawing.
    visuals.text_cursor =
        egui::style::TextCursorStyle { stroke: Stroke::new(2.0, colours.accent), blink: false, ..Default::default() };
    let widgets = &mut visuals.widgets;
    for widget in [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) =
            (colours.line, Color32::TRANSPARENT, RADIUS.into());
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, colours.line), Stroke::new(1.0, colours.quiet));
    }
    context.set_theme(theme);
    context.set_style_of(theme, style.clone());
    ui.set_style(style);
}
