//! The pickers over a table: its filters, and the table itself where there is no room for the list of them.

use super::filter::{Filter, Variety};
use crate::gui::parts::table_list::tables_in_order;
use crate::gui::profile::Revision;
use crate::gui::widgets::{Answer, PickList, columns, picker};
use crate::gui::words::{label, table_title};
use crate::store::{ScoreTable, Scores, TableKey};
use eframe::egui::{Rect, Ui};

/// The table's picker is as wide as so many filters, as its titles are long.
const TABLE_PLACES: usize = 2;

/// The picker that is open.
enum Open {
    Tables(PickList<TableKey>),
    Filters(PickList<Filter>),
}

#[derive(Default)]
pub struct Bar {
    pub filter: Filter,
    variety: Variety,
    variety_of: Option<(TableKey, Revision)>,
    open: Option<Open>,
}

impl Bar {
    /// Shows the list of any picker that is open. Returns a table if one was picked.
    pub fn ask(&mut self, ui: &mut Ui) -> Option<TableKey> {
        let mut table = None;
        match self.open.as_mut()? {
            Open::Tables(list) => {
                if let Answer::Given(key) = list.show(ui)? {
                    table = Some(key);
                }
            }
            Open::Filters(list) => {
                if let Answer::Given(filter) = list.show(ui)? {
                    self.filter = filter;
                }
            }
        }
        self.open = None;
        table
    }

    /// Keeps the filters to those that mean something for this table.
    pub fn follow(&mut self, scores: &Scores, table: &ScoreTable, revision: Revision) {
        let wanted = Some((table.key.clone(), revision));
        if self.variety_of != wanted {
            self.variety = Variety::of(scores, table);
            self.variety_of = wanted;
            self.filter.fit_to(&self.variety);
        }
    }

    pub fn show_filters(&mut self, ui: &Ui, space: Rect) {
        let parts = self.variety.parts();
        for (&part, place) in parts.iter().zip(columns(space, parts.len())) {
            let button = picker(ui, place, &part.label(), &self.filter.in_words(part));
            if button.clicked() {
                let named = |option: Filter| (option.clone(), option.in_words(part));
                let options = self.filter.options(part, &self.variety).into_iter().map(named).collect();
                self.open = Some(Open::Filters(PickList::new(&button, part.label(), &self.filter, options)));
            }
        }
    }

    pub fn show_table_and_filters(&mut self, ui: &Ui, space: Rect, scores: &Scores, table: &ScoreTable) {
        let places = columns(space, TABLE_PLACES + self.variety.parts().len());
        let title = |table| table_title(table, scores.tables());
        let button = picker(ui, space.with_max_x(places[TABLE_PLACES - 1].right()), &label!("table"), &title(table));
        if button.clicked() {
            let options = tables_in_order(scores).into_iter().map(|table| (table.key.clone(), title(table))).collect();
            self.open = Some(Open::Tables(PickList::new(&button, label!("table"), &table.key, options)));
        }
        self.show_filters(ui, space.with_min_x(places[TABLE_PLACES].left()));
    }
}
