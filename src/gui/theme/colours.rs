//! The colours of everything but the pieces.

use crate::coach::grade::Grade;
use crate::store::Theme;
use eframe::egui::Color32;

/// A colour written as `0xrrggbb`.
pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// A theme's colours, each named for what it is used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colours {
    pub background: Color32,
    pub surface: Color32,
    pub raised: Color32,
    /// Around each surface. Only high contrast shows it.
    pub outline: Color32,
    pub line: Color32,
    pub text: Color32,
    /// Text that matters less.
    pub quiet: Color32,
    pub accent: Color32,
    /// Text that lies on the accent colour.
    pub on_accent: Color32,
    pub good: Color32,
    pub danger: Color32,
    pub well: Color32,
    pub grid: Color32,
    /// Around the well.
    pub border: Color32,
}

impl Colours {
    pub const DARK: Self = Self {
        background: hex(0x0f111a),
        surface: hex(0x191c2a),
        raised: hex(0x252a3d),
        outline: Color32::TRANSPARENT,
        line: hex(0x2f3550),
        text: hex(0xeceefa),
        quiet: hex(0xb0b6d4),
        accent: hex(0xa394ff),
        on_accent: hex(0x14102b),
        good: hex(0x62dba8),
        danger: hex(0xff8266),
        well: hex(0x090a11),
        grid: hex(0x141725),
        border: hex(0x2f3550),
    };

    pub const LIGHT: Self = Self {
        background: hex(0xf1f0f7),
        surface: hex(0xffffff),
        raised: hex(0xe8e5f7),
        outline: Color32::TRANSPARENT,
        line: hex(0xd3d1e4),
        text: hex(0x1c1a2e),
        quiet: hex(0x4d4b68),
        accent: hex(0x563dd4),
        on_accent: hex(0xffffff),
        good: hex(0x096847),
        danger: hex(0xab2f11),
        well: hex(0xffffff),
        grid: hex(0xefeef6),
        border: hex(0xc3c0da),
    };

    pub const HIGH_CONTRAST: Self = Self {
        background: hex(0x000000),
        surface: hex(0x0c0c0c),
        raised: hex(0x303030),
        outline: hex(0xa0a0a0),
        line: hex(0x8a8a8a),
        text: hex(0xffffff),
        quiet: hex(0xdcdcdc),
        accent: hex(0xffe14d),
        on_accent: hex(0x000000),
        good: hex(0x5dffb0),
        danger: hex(0xff8f7a),
        well: hex(0x000000),
        grid: hex(0x303030),
        border: hex(0xffffff),
    };

    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Dark => Self::DARK,
            Theme::Light => Self::LIGHT,
            Theme::HighContrast => Self::HIGH_CONTRAST,
        }
    }

    /// Whether surfaces are opaque and unlit, as in high contrast.
    pub fn is_plain(self) -> bool {
        self.outline != Color32::TRANSPARENT
    }

    /// A surface through which the backdrop shows faintly.
    pub fn glass(self) -> Color32 {
        if self.is_plain() {
            return self.surface;
        }
        // A dimmed backdrop is about as dark as the plain surface, which would be lost on it.
        let lift = if self.is_light() { 0.0 } else { 0.5 };
        self.surface.lerp_to_gamma(self.raised, lift).gamma_multiply(0.8)
    }

    /// The fine line around a surface.
    pub fn edge(self) -> Color32 {
        if self.is_plain() { self.outline } else { self.text.gamma_multiply(0.13) }
    }

    /// Over a surface that the pointer is on.
    pub fn hovered(self) -> Color32 {
        if self.is_plain() { self.raised } else { self.text.gamma_multiply(0.08) }
    }

    /// Behind the chosen row, and the control that has the focus.
    pub fn selected(self) -> Color32 {
        self.accent.gamma_multiply(if self.is_light() { 0.2 } else { 0.28 })
    }

    /// Over a screen that has a dialog open.
    pub fn dimming(self) -> Color32 {
        if self.is_light() { self.text.gamma_multiply(0.45) } else { Color32::from_black_alpha(155) }
    }

    /// For a chain, the last stretch, a best or a win. On white it is deep, so that text in it can be read.
    pub fn gold(self) -> Color32 {
        if self.is_light() { hex(0x9c4200) } else { hex(0xffd45e) }
    }

    /// Gold for what is not read, such as a winner's stack.
    pub fn gilding(self) -> Color32 {
        if self.is_light() { hex(0xf0b000) } else { self.gold() }
    }

    pub fn accent_hovered(self) -> Color32 {
        self.accent.lerp_to_gamma(self.text, 0.15)
    }

    /// The text of a control that can't be used.
    pub fn disabled(self) -> Color32 {
        self.quiet.gamma_multiply(0.55)
    }

    /// For bars and stripes, which always have the grade's name beside them.
    pub fn of_grade(&self, grade: Grade) -> Color32 {
        let [on_dark, on_light] = match grade {
            Grade::Book => [0x7fb2ff, 0x2f6fd0],
            Grade::Best => [0x4fd69c, 0x148a57],
            Grade::Good => [0x9db8a6, 0x6f8f7b],
            Grade::Inaccuracy => [0xf2cf55, 0xb58a00],
            Grade::Mistake => [0xff9a4d, 0xd9660a],
            Grade::Blunder => [0xff5470, 0xcc1f3f],
        };
        hex(if self.is_light() { on_light } else { on_dark })
    }

    pub fn is_light(self) -> bool {
        self.background.intensity() > 0.5
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::theme::contrast;

    /// What WCAG asks of text.
    const LEAST_CONTRAST: f32 = 4.5;

    #[test]
    fn text_is_readable_on_every_surface_of_every_theme() {
        for theme in [Colours::DARK, Colours::LIGHT, Colours::HIGH_CONTRAST] {
            for text in [theme.text, theme.quiet, theme.accent, theme.good, theme.danger] {
                for behind in [theme.background, theme.surface, theme.raised] {
                    assert!(contrast(text, behind) >= LEAST_CONTRAST, "{text:?} on {behind:?}");
                }
            }
            for fill in [theme.accent, theme.accent_hovered(), theme.gold()] {
                assert!(contrast(theme.on_accent, fill) >= LEAST_CONTRAST, "on {fill:?}");
            }
        }
    }

    #[test]
    fn text_is_readable_over_the_backdrop_and_through_glass() {
        // The backdrop behind a menu comes no nearer than this to the colour of the text.
        let nearest_backdrops = [
            (Colours::DARK, hex(0x2a3358)),
            (Colours::LIGHT, hex(0xd8d8ec)),
            (Colours::HIGH_CONTRAST, Colours::HIGH_CONTRAST.background),
        ];
        for (theme, backdrop) in nearest_backdrops {
            let glass = backdrop.blend(theme.glass());
            for text in [theme.text, theme.quiet, theme.accent, theme.good, theme.danger, theme.gold()] {
                for behind in [backdrop, glass, glass.blend(theme.hovered())] {
                    assert!(contrast(text, behind) >= LEAST_CONTRAST, "{text:?} on {behind:?}");
                }
            }
            for text in [theme.text, theme.quiet] {
                assert!(contrast(text, glass.blend(theme.selected())) >= LEAST_CONTRAST, "{text:?} when selected");
            }
        }
    }
}
