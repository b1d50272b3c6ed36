//! What screen readers are told. On Linux they get only a control's name, its description and its numbers.

use super::gallery::GALLERY;
use super::*;
use eframe::egui::Role;
use eframe::egui::accesskit::{Action, ActionRequest, TreeId};

#[test]
fn every_choice_has_its_value_in_its_name_and_every_slider_a_true_range() {
    let mut seen = 0;
    for view in GALLERY {
        let (_folder, window) = view.open(Harness::builder().with_size(USUAL_SIZE));
        for node in window.harness.query_all_by(|node| matches!(node.role(), Role::ComboBox | Role::Slider)) {
            let node = node.accesskit_node();
            let label = node.label().unwrap();
            assert!(label.split_once(": ").is_some_and(|(_, value)| !value.is_empty()), "{label}");
            if node.role() == Role::Slider {
                let range = node.min_numeric_value().unwrap()..=node.max_numeric_value().unwrap();
                assert!(range.contains(&node.numeric_value().unwrap()) && *range.end() < 10_000.0, "{label}");
            }
            seen += 1;
        }
    }
    assert!(seen > 50);
}

#[test]
fn a_binding_row_says_its_keys_and_a_control_its_help_line() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.click("Settings");
    assert_eq!(window.value_of("Hold"), "C, Left Shift");
    assert!(window.control("Preset").unwrap().accesskit_node().description().unwrap().contains("Your own"));
}

#[test]
fn a_screen_reader_can_move_a_slider() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.click("Settings");
    window.click("General");
    window.adjust("Effects volume", "ArrowRight");
    let target_node = window.focused_id().unwrap().accesskit_id();
    let request = ActionRequest { action: Action::Increment, target_tree: TreeId::ROOT, target_node, data: None };
    window.enter(egui::Event::AccessKitActionRequest(request));
    assert_eq!(window.value_of("Effects volume"), "80%");
}
