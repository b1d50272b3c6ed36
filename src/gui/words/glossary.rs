//! The terms of the trade, each with its meaning in plain words.

use super::{Label, label};

/// In the order in which a newcomer meets them.
pub fn glossary() -> [Label; 18] {
    [
        label!("term-hold"),
        label!("term-ghost"),
        label!("term-gauges"),
        label!("term-quad"),
        label!("term-spin"),
        label!("term-combo"),
        label!("term-back-to-back"),
        label!("term-perfect-clear"),
        label!("term-garbage"),
        label!("term-attack"),
        label!("term-finesse"),
        label!("term-das"),
        label!("term-srs"),
        label!("term-20g"),
        label!("term-drought"),
        label!("term-burn"),
        label!("term-grade"),
        label!("term-fumen"),
    ]
}
