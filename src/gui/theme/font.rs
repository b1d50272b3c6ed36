//! The text styles, all cut from one variable typeface.

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use std::sync::{Arc, LazyLock};

const REGULAR_WEIGHT: f32 = 430.0;
const BOLD_WEIGHT: f32 = 640.0;
/// Inter's, as a multiple of its size.
const LINE_SPACING: f32 = 1.21;
/// Spaces are rounded to pixels, which must not cost text a size or a line.
const ROUNDING: f32 = 0.5;

static BOLD_FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// In points.
    pub size: f32,
    bold: bool,
}

impl Font {
    /// Text never shrinks below this to fit.
    pub const SMALLEST_SIZE: f32 = 8.0;

    pub const AXIS: Self = Self::regular(12.0);
    pub const KEY: Self = Self::bold(12.0);
    pub const SMALL: Self = Self::regular(13.0);
    pub const CAPTION: Self = Self::bold(13.0);
    pub const NOTE: Self = Self::regular(14.0);
    pub const TAB: Self = Self::bold(14.0);
    pub const CELL: Self = Self::regular(15.0);
    pub const VALUE: Self = Self::bold(15.0);
    pub const BODY: Self = Self::regular(16.0);
    pub const STRONG: Self = Self::bold(16.0);
    pub const SUBHEADING: Self = Self::bold(18.0);
    pub const STAT: Self = Self::bold(20.0);
    pub const HEADING: Self = Self::bold(26.0);
    pub const DISPLAY: Self = Self::bold(54.0);

    /// For text that is sized by a board's cells. Menus use the named styles.
    pub const fn regular(size: f32) -> Self {
        Self { size: size.round().max(Self::SMALLEST_SIZE), bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::regular(size) }
    }

    /// No larger than `size`. Whole sizes only, as each one draws the glyphs afresh.
    pub fn at_most(self, size: f32) -> Self {
        Self { size: self.size.min(size.floor()).max(Self::SMALLEST_SIZE), ..self }
    }

    /// No taller than `height`.
    pub fn within_height(self, height: f32) -> Self {
        self.at_most((height + ROUNDING) / LINE_SPACING)
    }

    /// How many lines a space of this height has room for, and at least one.
    pub fn lines_within(self, height: f32) -> usize {
        ((height + ROUNDING) / self.line_height()).max(1.0) as usize
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }

    pub fn id(self) -> FontId {
        FontId::new(self.size, if self.bold { BOLD_FAMILY.clone() } else { FontFamily::Proportional })
    }
}

pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let families = [
        (FontFamily::Proportional, REGULAR_WEIGHT),
        (FontFamily::Monospace, REGULAR_WEIGHT),
        (BOLD_FAMILY.clone(), BOLD_WEIGHT),
    ];
    for (family, weight) in families {
        let name = format!("Inter {weight}");
        let tweak = FontTweak { coords: VariationCoords::new([("wght", weight)]), ..FontTweak::default() };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(family, vec![name]);
    }
    context.set_fonts(fonts);
}
