//! The player's own rule sets, in `rules/` beside the settings.

use super::{Store, files, files_in};
use crate::reading::excerpt;
use crate::rules::{LARGEST_FILE, Rules, check_name, shipped, shipped_named};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn read_rules(path: &Path) -> Result<Rules, String> {
    Rules::from_toml(&files::read_text(path, LARGEST_FILE)?).map_err(|cause| files::about(path, cause))
}

impl Store {
    fn rules_folder(&self) -> PathBuf {
        self.config.join("rules")
    }

    /// The player's rule sets, each going by its file's name, and a warning for each file that can't be used.
    pub fn custom_rules(&self) -> (Vec<Arc<Rules>>, Vec<String>) {
        let (mut found, mut warnings) = (Vec::new(), Vec::new());
        for path in files_in(&self.rules_folder(), "toml") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            match free_name(&name)
                .map_err(|cause| files::about(&path, format!("rename the file: {cause}")))
                .and_then(|()| read_rules(&path))
            {
                Ok(mut rules) => {
                    rules.name = name;
                    found.push(Arc::new(rules));
                }
                Err(cause) => warnings.push(cause),
            }
        }
        (found, warnings)
    }

    /// Where the player's rule set of this name is or would be.
    pub fn rules_path(&self, name: &str) -> PathBuf {
        let same_name = |path: &PathBuf| {
            path.file_stem().is_some_and(|stem| stem.to_string_lossy().to_lowercase() == name.to_lowercase())
        };
        files_in(&self.rules_folder(), "toml")
            .into_iter()
            .find(same_name)
            .unwrap_or_else(|| self.rules_folder().join(format!("{name}.toml")))
    }

    /// A shipped rule set, one of the player's, or the path of a rule file.
    pub fn find_rules(&self, name: &str) -> Result<Arc<Rules>, String> {
        if let Some(rules) = shipped_named(name) {
            return Ok(rules);
        }
        if check_name(name).is_ok() && self.rules_path(name).is_file() {
            let mut rules = read_rules(&self.rules_path(name))?;
            rules.name = name.into();
            return Ok(Arc::new(rules));
        }
        if name.contains(['/', '\\', '.']) || Path::new(name).exists() {
            return read_rules(Path::new(name)).map(Arc::new);
        }
        let names: Vec<String> =
            shipped().iter().chain(&self.custom_rules().0).map(|rules| rules.name.clone()).collect();
        Err(format!("\"{}\" is neither a rule set nor a file; the rule sets are {}", excerpt(name), names.join(", ")))
    }

    /// Saves under the rules' name. A file of that name is replaced only if the caller says so and it can be read.
    pub fn save_rules(&self, rules: &Rules, replace: bool) -> Result<(), String> {
        free_name(&rules.name)?;
        rules.check().map_err(|error| error.to_string())?;
        let path = self.rules_path(&rules.name);
        if path.exists() && !(replace && read_rules(&path).is_ok()) {
            return Err(format!("there is already a rule file called {}; choose another name", rules.name));
        }
        files::replace(&path, rules.to_toml()?.as_bytes())
    }

    pub fn delete_rules(&self, name: &str) -> Result<(), String> {
        let path = self.rules_path(name);
        std::fs::remove_file(&path).map_err(|error| files::about(&path, error))
    }
}

fn free_name(name: &str) -> Result<(), String> {
    check_name(name)?;
    shipped_named(name).map_or(Ok(()), |_| Err(format!("{name} is the name of a rule set that comes with the game")))
}
