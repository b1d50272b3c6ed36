//! How far a few games can be trusted.

/// The standard deviations on either side of a mean that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// The range that holds the true value 95 times in 100.
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// Wilson's interval for the share of games won.
pub fn win_rate_interval(wins: u32, games: u32) -> Interval {
    let wins = f64::from(wins);
    let games = f64::from(games);
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    Interval { low: (centre - spread) / (games + Z * Z), high: (centre + spread) / (games + Z * Z) }
}

pub fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

/// How far the 95% interval reaches on either side of the mean.
pub fn margin_of_mean(samples: &[f64]) -> f64 {
    let count = samples.len() as f64;
    let mean = mean(samples);
    let squared_deviations: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    Z * (squared_deviations / (count * (count - 1.0).max(1.0))).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_the_textbook_one_for_half_of_100() {
        let Interval { low, high } = win_rate_interval(50, 100);
        assert!((low - 0.4038).abs() < 1e-3 && (high - 0.5962).abs() < 1e-3);
    }
}
