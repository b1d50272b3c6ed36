use super::*;
use crate::rules::Rules;

fn rules_named(name: &str) -> Rules {
    let mut rules = Rules::clone(&default_rules());
    rules.name = name.into();
    rules
}

fn name_error(saved: Result<(), StoreError>) -> RulesNameError {
    match saved {
        Err(StoreError::RulesName(error)) => error,
        other => panic!("{other:?}"),
    }
}

#[test]
fn own_rules_are_saved_found_and_never_replaced_by_accident() {
    let (folder, store) = home();
    assert!(matches!(name_error(store.replace_rules(&rules_named("modern"))), RulesNameError::Shipped { .. }));
    assert!(matches!(name_error(store.replace_rules(&rules_named("../up"))), RulesNameError::Invalid(_)));

    let mine = rules_named("Mine");
    store.add_rules(&mine).unwrap();
    assert!(matches!(name_error(store.add_rules(&mine)), RulesNameError::Taken { .. }));
    store.replace_rules(&mine).unwrap();
    assert_eq!(*store.find_rules("Mine").unwrap(), mine);

    fs::write(folder.path().join("rules/Mine.toml"), "version = 2").unwrap();
    assert!(matches!(name_error(store.replace_rules(&mine)), RulesNameError::Taken { .. }));
    let (_, warnings) = store.custom_rules();
    assert!(warnings[0].to_string().contains("Mine.toml: line 1: version"));
}

#[test]
fn rule_sets_named_in_hindi_thai_and_decomposed_japanese_are_saved_and_listed() {
    let (_folder, store) = home();
    let names = ["हिन्दी", "ไม้", "か\u{3099}んは\u{3099}る"];
    for name in names {
        store.add_rules(&rules_named(name)).unwrap();
    }
    let (custom, warnings) = store.custom_rules();
    assert_eq!(messages(&warnings), [""; 0]);
    assert_eq!(custom.iter().map(|rules| &rules.name).collect::<Vec<_>>(), names);
}

#[test]
fn a_name_finds_its_file_whichever_way_either_is_composed() {
    for (saved, typed) in [("か\u{3099}", "が"), ("が", "か\u{3099}")] {
        let (_folder, store) = home();
        store.add_rules(&rules_named(saved)).unwrap();
        assert_eq!(store.find_rules(typed).unwrap().name, typed);
        assert!(matches!(name_error(store.add_rules(&rules_named(typed))), RulesNameError::Taken { .. }));
        store.delete_rules(typed).unwrap();
        assert!(matches!(store.find_rules(saved), Err(StoreError::UnknownRules { .. })));
    }
}
