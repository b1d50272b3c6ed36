//! Pieces of screens that more than one screen has.

pub mod emblems;
pub mod fumen;
pub mod game_options;
pub mod learned;
pub mod name_field;
pub mod quitting;
pub mod round_chart;
pub mod rule_gallery;
pub mod sample;
pub mod table_list;
pub mod way;
