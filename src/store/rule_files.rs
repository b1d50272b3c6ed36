//! The player's own rule sets, in `rules/` beside the settings. Each goes by its file's name.

use super::{Store, StoreError, files};
use crate::reading::excerpt;
use crate::rules::{BadRulesName, LARGEST_FILE, Rules, check_name, same_name, shipped, shipped_named};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const EXTENSION: &str = "toml";

/// Why one of the player's rule sets can't have a name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RulesNameError {
    #[error(transparent)]
    Invalid(#[from] BadRulesName),
    #[error("{name} is the name of a rule set that comes with the game")]
    Shipped { name: String },
    #[error("there is already a rule file called {name}; choose another name")]
    Taken { name: String },
}

/// Why a file in the folder is not among the rule sets.
#[derive(Debug, thiserror::Error)]
pub enum RulesWarning {
    #[error("{path}: rename the file: {cause}")]
    Misnamed { path: PathBuf, cause: RulesNameError },
    #[error(transparent)]
    Unusable(#[from] StoreError),
}

pub fn read_rules(path: &Path) -> Result<Rules, StoreError> {
    let text = files::read_text(path, LARGEST_FILE)?;
    Rules::from_toml(&text).map_err(|cause| StoreError::RuleFile { path: path.into(), cause })
}

impl Store {
    pub(super) fn rules_folder(&self) -> PathBuf {
        self.config.join("rules")
    }

    /// The player's rule sets, and a warning for each file that can't be used.
    pub fn custom_rules(&self) -> (Vec<Arc<Rules>>, Vec<RulesWarning>) {
        let mut found = Vec::new();
        let mut warnings = Vec::new();
        for path in files::list(&self.rules_folder(), EXTENSION) {
            match read_custom(&path) {
                Ok(rules) => found.push(rules),
                Err(warning) => warnings.push(warning),
            }
        }
        (found, warnings)
    }

    /// Where the player's rule set of this name is or would be.
    pub fn rules_path(&self, name: &str) -> PathBuf {
        let folder = self.rules_folder();
        let existing = files::list(&folder, EXTENSION).into_iter().find(|path| same_name(&files::stem(path), name));
        existing.unwrap_or_else(|| folder.join(format!("{name}.{EXTENSION}")))
    }

    /// The file of the player's rule set of this name, if there is one.
    pub fn existing_rules_path(&self, name: &str) -> Option<PathBuf> {
        check_name(name).ok()?;
        Some(self.rules_path(name)).filter(|path| path.is_file())
    }

    /// A shipped rule set, one of the player's, or the path of a rule file.
    pub fn find_rules(&self, name: &str) -> Result<Arc<Rules>, StoreError> {
        if let Some(rules) = shipped_named(name) {
            return Ok(rules);
        }
        if let Some(path) = self.existing_rules_path(name) {
            return read_as(&path, name);
        }
        if name.contains(['/', '\\', '.']) || Path::new(name).exists() {
            return read_rules(Path::new(name)).map(Arc::new);
        }
        let (custom, _) = self.custom_rules();
        let known = shipped().iter().chain(&custom).map(|rules| rules.name.clone()).collect();
        Err(StoreError::UnknownRules { name: excerpt(name), known })
    }

    /// Saves under the rules' name, which no file may have yet.
    pub fn add_rules(&self, rules: &Rules) -> Result<(), StoreError> {
        self.write_rules(rules, |_| false)
    }

    /// Saves over the file of the rules' name, unless that can't be read.
    pub fn replace_rules(&self, rules: &Rules) -> Result<(), StoreError> {
        self.write_rules(rules, |existing| read_rules(existing).is_ok())
    }

    fn write_rules(&self, rules: &Rules, may_replace: impl FnOnce(&Path) -> bool) -> Result<(), StoreError> {
        check_custom_name(&rules.name)?;
        rules.check()?;
        let path = self.rules_path(&rules.name);
        if path.exists() && !may_replace(&path) {
            return Err(RulesNameError::Taken { name: rules.name.clone() }.into());
        }
        files::replace(&path, rules.to_toml()?.as_bytes())
    }

    pub fn delete_rules(&self, name: &str) -> Result<(), StoreError> {
        let path = self.rules_path(name);
        fs::remove_file(&path).map_err(|error| StoreError::NotDeleted { path, cause: error.into() })
    }
}

fn read_custom(path: &Path) -> Result<Arc<Rules>, RulesWarning> {
    let name = files::stem(path);
    check_custom_name(&name).map_err(|cause| RulesWarning::Misnamed { path: path.into(), cause })?;
    Ok(read_as(path, &name)?)
}

/// Under this name, whatever the one inside the file.
fn read_as(path: &Path, name: &str) -> Result<Arc<Rules>, StoreError> {
    let mut rules = read_rules(path)?;
    rules.name = name.into();
    Ok(Arc::new(rules))
}

fn check_custom_name(name: &str) -> Result<(), RulesNameError> {
    check_name(name)?;
    if shipped_named(name).is_some() {
        return Err(RulesNameError::Shipped { name: name.into() });
    }
    Ok(())
}
