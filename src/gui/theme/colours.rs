//! The colours of everything but the pieces.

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
        quiet: hex(0x959cba),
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
        quiet: hex(0x5f5d7a),
        accent: hex(0x5b43d9),
        on_accent: hex(0xffffff),
        good: hex(0x0b7551),
        danger: hex(0xbd3717),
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

    /// Behind the chosen row or tab.
    pub fn selected(self) -> Color32 {
        self.accent.gamma_multiply(0.2)
    }

    pub fn accent_hovered(self) -> Color32 {
        self.accent.lerp_to_gamma(self.text, 0.15)
    }

    /// The text of a control that can't be used.
    pub fn disabled(self) -> Color32 {
        self.quiet.gamma_multiply(0.55)
    }

    pub fn is_light(self) -> bool {
        self.background.intensity() > 0.5
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::Rgba;

    /// What WCAG asks of text.
    const LEAST_CONTRAST: f32 = 4.5;

    fn luminance(colour: Color32) -> f32 {
        let light = Rgba::from(colour);
        0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b()
    }

    /// WCAG's contrast ratio.
    fn contrast(text: Color32, behind: Color32) -> f32 {
        const FLARE: f32 = 0.05;
        let text = luminance(text) + FLARE;
        let behind = luminance(behind) + FLARE;
        text.max(behind) / text.min(behind)
    }

    #[test]
    fn text_is_readable_on_every_surface_of_every_theme() {
        for theme in [Colours::DARK, Colours::LIGHT, Colours::HIGH_CONTRAST] {
            for text in [theme.text, theme.quiet, theme.accent, theme.good, theme.danger] {
                for behind in [theme.background, theme.surface, theme.raised] {
                    assert!(contrast(text, behind) >= LEAST_CONTRAST, "{text:?} on {behind:?}");
                }
            }
            assert!(contrast(theme.on_accent, theme.accent) >= LEAST_CONTRAST);
        }
    }
}
