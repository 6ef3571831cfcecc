//! `--export`: writes the cases, and grades nothing.

use crate::basics::text::{say, show};
use crate::model::plan::Plan;
use crate::run::system;
use crate::Result;
use std::path::Path;

/// Writes the cases of `plans` into `folder`.
pub fn export(plans: &[Plan], folder: &Path, pdp_names: bool) -> Result<()> {
    for Plan { task, cases, .. } in plans {
        for case in cases {
            system::go_on()?;
            let path = |ending: &str| match pdp_names {
                true => folder.join(format!("{}.{ending}{}", task.name, case.number)),
                false => folder.join(format!("{}.{ending}", case.name)),
            };
            case.load()?.save_as(&path("in"), &path("out"))?;
        }
        say(format!("{}: {} cases written to {}", task.name, cases.len(), show(folder)))?;
    }
    Ok(())
}
