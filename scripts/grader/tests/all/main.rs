//! One program holds all the tests, so that it is linked once and their waits overlap.

mod any_task;
mod bench;
mod binaries;
mod checkers;
mod classes;
mod common;
mod comparing;
mod compilers;
mod complaints;
mod folders;
mod imports;
mod independence;
mod judge;
mod languages;
mod limits;
mod links;
mod manual;
mod map;
mod marks;
mod names;
mod owners;
mod placing;
mod replacing;
mod scripts;
mod settings;
mod suite;
