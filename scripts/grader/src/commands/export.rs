//! `--export`: writes the cases, and grades nothing.

use crate::basics::text::{say, show};
use crate::cli::judge::{CommandLine, Export};
use crate::find::Work;
use crate::model::plan::Plan;
use crate::report::Report;
use crate::run::system;
use crate::Result;

pub fn run(command: &CommandLine, work: &Work, options: &Export) -> Result<()> {
    // It names the samples that are left out.
    let report = Report::open(command, work)?;
    for plan in &work.plans {
        write_cases(plan, options)?;
    }
    report.finish()
}

fn write_cases(plan: &Plan, options: &Export) -> Result<()> {
    let Export { folder, pdp_names } = options;
    let task = &plan.task.name;
    for case in &plan.cases {
        system::go_on()?;
        let path = |ending: &str| {
            if *pdp_names {
                folder.join(format!("{task}.{ending}{}", case.number))
            } else {
                folder.join(format!("{}.{ending}", case.name))
            }
        };
        case.load()?.save_as(&path("in"), &path("out"))?;
    }
    say(format!("{task}: {} cases written to {}", plan.cases.len(), show(folder)))
}
