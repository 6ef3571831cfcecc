//! The user's program that judges an output, run as `CHECKER INPUT OUTPUT ANSWER`.

use crate::build::languages::ran_out_of_memory;
use crate::build::{Builder, Built, Program};
use crate::find::kind::{check_named_program, ends_in};
use crate::run::{Limits, Runner, MEGABYTE, NOTHING};
use crate::tasks::Named;
use crate::text::{escape, shorten, REASON};
use crate::{cannot, write, Result};
use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::path::Path;
use std::time::Duration;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 2048 * MEGABYTE,
    stack: 256 * MEGABYTE,
    ..Limits::LOOSE
};

pub struct Checker<'a> {
    runner: &'a Runner,
    program: Program,
    /// The hashes of the tests whose own answer it has accepted.
    proven: RefCell<HashSet<u64>>,
}

impl<'a> Checker<'a> {
    pub fn build(source: &Path, task: &Named, builder: Builder<'a>) -> Result<Checker<'a>> {
        check_named_program(source).map_err(cannot("use the checker", source))?;
        // Some checkers include <testlib.h> as if it were a system's header.
        let flags = if ends_in(source, &["cpp", "cc", "cxx"]) { "-idirafter{home}" } else { "" };
        let builder = Builder { defines: &[], flags, limits: LIMITS, ..builder };
        let folder = format!("checkers/{}", task.name);
        match builder.build(source, &folder).map_err(cannot("build the checker", source))? {
            Built::Program(program) => {
                Ok(Checker { runner: builder.runner, program, proven: RefCell::default() })
            }
            Built::Refused { words, .. } => Err(cannot("build the checker", source)(words)),
        }
    }

    /// Why it refuses `output`, if it does. It is trusted only on a test whose answer it accepts.
    pub fn check(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<String>> {
        let test = self.proven.borrow().hasher().hash_one((input, answer));
        if !self.proven.borrow().contains(&test) {
            if let Some(reason) = self.run(input, answer, answer)? {
                return Err(format!("the checker refuses the test's own answer: {reason}"));
            }
            self.proven.borrow_mut().insert(test);
        }
        self.run(input, output, answer)
    }

    fn run(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<String>> {
        let (folder, mut command) = (self.runner.emptied("check")?, self.program.command.clone());
        for (name, contents) in [("input", input), ("output", output), ("answer", answer)] {
            write(&folder.join(name), contents)?;
            command.push(folder.join(name).into());
        }
        let run = self.runner.run(&command, &folder, NOTHING.as_ref(), self.program.limits)?;
        let words = [&run.stdout[..], &run.stderr].join(&b'\n');
        let first_line = words.split(|byte| b"\r\n".contains(byte)).find(|line| !line.is_empty());
        let words = shorten(&escape(first_line.unwrap_or(b"the checker gave no reason")), REASON);
        match run.status.code() {
            Some(0) => Ok(None),
            Some(1 | 2) if !ran_out_of_memory(&run.stderr, true) => Ok(Some(words)),
            _ if run.was_stopped() => {
                Err("the checker hung, or used too much time or memory".into())
            }
            _ => Err(format!("the checker failed, with {}: {words}", run.status)),
        }
    }
}
