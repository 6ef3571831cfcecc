//! The folders that `--tests` gives: one that tasks share, and those that are one task's own.

use super::share::Sharing;
use super::TestFolder;
use crate::cli::judge::CommandLine;
use crate::model::tasks::Task;
use crate::Result;

pub struct GivenTests {
    shared: Option<TestFolder>,
    own: Vec<OwnFolder>,
    /// The tasks that have no folder of their own.
    sharers: Vec<Task>,
}

struct OwnFolder {
    task: Task,
    folder: TestFolder,
}

impl GivenTests {
    /// Reads the tasks' own folders, and takes them out of the `shared` one.
    pub fn read(
        command: &CommandLine,
        tasks: &[Task],
        mut shared: Option<TestFolder>,
    ) -> Result<GivenTests> {
        let mut own: Vec<OwnFolder> = Vec::new();
        let mut sharers: Vec<Task> = tasks.to_vec();
        for named in &command.of_tasks {
            let Some(top) = &named.tests else { continue };
            own.push(OwnFolder { task: named.task.clone(), folder: TestFolder::read(top)? });
            sharers.retain(|task| *task != named.task);
        }
        if let Some(shared) = &mut shared {
            for OwnFolder { folder, .. } in &own {
                shared.leave_to(folder, &sharers);
            }
        }
        Ok(GivenTests { shared, own, sharers })
    }

    /// How the run's `tasks` share a plain `--tests`, if there is one.
    pub fn sharing<'a>(
        &'a self,
        tasks: &'a [Task],
        command: &'a CommandLine,
    ) -> Option<Sharing<'a>> {
        Some(Sharing::new(self.shared.as_ref()?, tasks, command, &self.sharers))
    }

    pub fn own_folder_of(&self, task: &Task) -> Option<&TestFolder> {
        Some(&self.own.iter().find(|own| own.task == *task)?.folder)
    }

    pub fn all(&self) -> impl Iterator<Item = &TestFolder> {
        self.own.iter().map(|own| &own.folder).chain(&self.shared)
    }
}
