//! The fast and the small submissions against C++, on each task's workloads.

use super::figures::{Columns, Submissions, Table};
use super::{Bench, Program, Racer, Track, RIVALS};
use crate::basics::files::write;
use crate::basics::text::say;
use crate::model::tasks::input::Input;
use crate::model::tasks::random::Random;
use crate::model::tasks::{BuiltIn, Workload};
use crate::Result;

struct Solvers {
    fast: Program,
    small: Program,
    tuned: Program,
    scanf: Program,
}

impl Bench<'_> {
    /// Returns whether all answers were right.
    pub(super) fn submissions(&self) -> Result<bool> {
        say(Table::heading(self.command.ten_times))?;
        let floor = self.build("floor", &self.root.join(RIVALS).join("floor.rs"), "")?;
        let mut table = Table::default();
        for task in &self.command.tasks {
            let solvers = self.solvers(task)?;
            for workload in task.workloads {
                let name = format!("{}-{}", task.name(), workload.name);
                let Some(columns) = self.race_on(&name, task, workload, &solvers, &floor)? else {
                    return Ok(false);
                };
                say(table.row(&name, &columns))?;
            }
        }
        say(table.totals())?;
        Ok(true)
    }

    fn solvers(&self, task: &BuiltIn) -> Result<Solvers> {
        let baseline = self.root.join(RIVALS).join("baseline.cpp");
        let define = format!("-D{}", task.name().to_uppercase());
        // A Mac has neither static programs nor that flag of mmap.
        let system = if cfg!(target_os = "linux") { "-static" } else { "-DMAP_POPULATE=0" };
        let native = if cfg!(target_arch = "x86_64") { "-march=native" } else { "" };
        let folder = self.root.join(task.name());
        Ok(Solvers {
            fast: self.build("fast", &folder.join("examples/fast.rs"), "")?,
            small: self.build("small", &folder.join("src/main.rs"), "")?,
            tuned: self.build(
                "tuned",
                &baseline,
                &format!("{define} {system} -DTUNED {native}"),
            )?,
            scanf: self.build("scanf", &baseline, &format!("{define} {system}"))?,
        })
    }

    /// The results on one workload, or `None` after a wrong answer.
    fn race_on(
        &self,
        title: &str,
        task: &BuiltIn,
        workload: &Workload,
        solvers: &Solvers,
        floor: &Program,
    ) -> Result<Option<Columns>> {
        let track = self.track(task, workload, 1)?;
        let mut fast = Racer::new(&solvers.fast, &track);
        let mut small = Racer::new(&solvers.small, &track);
        let mut tuned = Racer::new(&solvers.tuned, &track);
        let mut scanf = Racer::new(&solvers.scanf, &track);
        let mut floor = Racer::new(floor, &Track { answer: None, ..track });
        let mut racers: Vec<&mut Racer> =
            vec![&mut fast, &mut small, &mut tuned, &mut scanf, &mut floor];
        let mut long: Option<Submissions<Racer>> = None;
        if self.command.ten_times {
            let track = self.track(task, workload, 10)?;
            let long = long.insert(Submissions {
                fast: Racer::new(&solvers.fast, &track),
                small: Racer::new(&solvers.small, &track),
            });
            racers.extend([&mut long.fast, &mut long.small]);
        }
        if !self.race(title, racers)? {
            return Ok(None);
        }
        Ok(Some(Columns {
            fast: fast.results,
            small: small.results,
            tuned: tuned.results,
            scanf: scanf.results,
            floor: floor.results,
            at_ten_times: long
                .map(|long| Submissions { fast: long.fast.results, small: long.small.results }),
        }))
    }

    /// Writes an input of `times` the statement's N.
    fn track(&self, task: &BuiltIn, workload: &Workload, times: usize) -> Result<Track> {
        let values = (workload.values)(&mut Random(self.command.seed), times * task.bounds.n);
        let input = Input { k: workload.k, values };
        let path = self.runner.path(&format!("input-{times}"));
        write(&path, input.to_string())?;
        Ok(Track { input: path, answer: Some((task.oracle)(&input)) })
    }
}
