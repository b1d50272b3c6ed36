//! Every control of every view can be reached by the arrows, by the pad and by the mouse.

use super::gallery::{GALLERY, View};
use super::*;
use eframe::egui::{Id, Role, WidgetRect};
use std::collections::HashSet;

/// More rows than any list in the gallery has.
const LONGEST_LIST: usize = 12;

#[derive(Clone, Copy)]
struct Direction {
    key: &'static str,
    pad: PadInput,
    is_sideways: bool,
}

const DIRECTIONS: [Direction; 4] = [
    Direction { key: "ArrowDown", pad: PadInput::DpadDown, is_sideways: false },
    Direction { key: "ArrowUp", pad: PadInput::DpadUp, is_sideways: false },
    Direction { key: "ArrowRight", pad: PadInput::DpadRight, is_sideways: true },
    Direction { key: "ArrowLeft", pad: PadInput::DpadLeft, is_sideways: true },
];

type Steer = fn(&mut Window, Direction);

impl Window {
    /// Those under a dialog don't count.
    fn focusable(&self) -> Vec<WidgetRect> {
        self.harness.ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.filter(|widget| widget.enabled && widget.sense.is_focusable()).copied().collect()
        })
    }

    fn put_focus_on(&mut self, id: Id) {
        self.harness.ctx.memory_mut(|memory| memory.request_focus(id));
        self.settle();
    }

    fn focused_role(&self) -> Role {
        self.harness.query_all_by(|node| node.is_focused_in_tree()).last().unwrap().accesskit_node().role()
    }

    /// Where one direction leads from a control. A list or a grid only lets go at its end.
    fn step_from(&mut self, from: Id, direction: Direction, steer: Steer) -> Option<Id> {
        self.put_focus_on(from);
        let role = self.focused_role();
        // On these, left and right would change a setting or a tab, and with it what there is to reach.
        if direction.is_sideways && matches!(role, Role::ComboBox | Role::Slider | Role::CheckBox | Role::TabList) {
            return None;
        }
        let keeps_arrow = role == Role::RadioGroup || (role == Role::ListBox && !direction.is_sideways);
        let presses = if keeps_arrow { LONGEST_LIST } else { 1 };
        for _ in 0..presses {
            if self.focused_id() == Some(from) {
                steer(self, direction);
            }
        }
        self.focused_id()
    }

    /// The names of the controls that no sequence of directions leads to, from where the focus is.
    fn out_of_reach(&mut self, steer: Steer) -> Vec<String> {
        let mut to_try = Vec::from_iter(self.focused_id());
        let mut reached: HashSet<Id> = to_try.iter().copied().collect();
        while let Some(from) = to_try.pop() {
            // Moving along a list may change the controls beside it, so sideways comes first.
            for direction in DIRECTIONS.into_iter().rev() {
                if self.focusable().iter().any(|widget| widget.id == from)
                    && let Some(id) = self.step_from(from, direction, steer)
                    && reached.insert(id)
                {
                    to_try.push(id);
                }
            }
        }
        let mut missed = Vec::new();
        for widget in self.focusable().into_iter().filter(|widget| !reached.contains(&widget.id)) {
            self.put_focus_on(widget.id);
            missed.push(self.focus());
        }
        missed
    }

    /// The names of the controls that the pointer can't get onto, once they are scrolled into view.
    fn out_of_the_pointers_reach(&mut self) -> Vec<String> {
        let mut missed = Vec::new();
        for WidgetRect { id, .. } in self.focusable() {
            self.put_focus_on(id);
            self.wait(500);
            let Some(widget) = self.focusable().into_iter().find(|widget| widget.id == id) else { continue };
            self.enter(egui::Event::PointerMoved(widget.interact_rect.center() + vec2(0.0, 1.0)));
            let is_under_pointer = self.harness.ctx.interaction_snapshot(|state| state.contains_pointer.contains(&id));
            if !is_under_pointer || self.focus().is_empty() {
                missed.push(self.focus());
            }
        }
        missed
    }
}

/// A game in play has its controls in the pause menu.
fn open_with_controls(view: &View) -> (TempDir, Window) {
    let (folder, mut window) = view.open(Harness::builder().with_size(USUAL_SIZE));
    if window.control("Pause").is_some() && window.control("Resume").is_none() && window.focused_id().is_none() {
        window.click("Pause");
    }
    window.settle();
    (folder, window)
}

fn assert_all_within_reach(missed: fn(&mut Window) -> Vec<String>) {
    let mut faults = Vec::new();
    let mut controls = 0;
    for view in GALLERY {
        let (_folder, mut window) = open_with_controls(view);
        controls += window.focusable().len();
        faults.extend(missed(&mut window).into_iter().map(|name| format!("{}: {name:?}", view.name)));
    }
    assert!(controls > 5 * GALLERY.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_arrows_reach_every_control() {
    assert_all_within_reach(|window| window.out_of_reach(|window, direction| window.tap(direction.key)));
}

#[test]
fn the_pad_reaches_every_control() {
    assert_all_within_reach(|window| window.out_of_reach(|window, direction| window.pad(direction.pad)));
}

#[test]
fn the_mouse_reaches_every_control_and_each_has_a_name() {
    assert_all_within_reach(Window::out_of_the_pointers_reach);
}

#[test]
fn in_the_settings_down_alone_passes_every_control_from_the_top() {
    let (_folder, store) = home();
    for tab in ["Controls", "Speed", "Look", "Access", "General"] {
        let mut window = Window::at_home(&store);
        window.click("Settings");
        window.click(tab);
        let controls: Vec<Id> = window.focusable().iter().map(|widget| widget.id).collect();
        for id in controls {
            assert_eq!(window.focused_id(), Some(id), "{tab}: {}", window.focus());
            window.tap("ArrowDown");
        }
    }
}

#[test]
fn the_pad_goes_back_from_every_menu_to_the_button_that_led_there() {
    for button in ["Play", "Versus", "Practice", "High scores", "Progress", "Settings", "How to play"] {
        let (_folder, store) = home_with_games();
        let mut window = Window::at_home(&store);
        window.click(button);
        assert!(!window.shows("Quit"));
        window.pad(PadInput::East);
        assert_eq!(window.focus(), button);
    }
}

#[test]
fn the_walk_notices_a_control_that_no_arrow_leads_to() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    let only_sideways = |window: &mut Window, direction: Direction| {
        if direction.is_sideways {
            window.tap(direction.key);
        }
    };
    assert!(window.out_of_reach(only_sideways).contains(&"Quit".into()));
}
