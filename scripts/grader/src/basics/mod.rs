//! `text` decodes, compares and shows text. `files` reads and identifies files, and `store` saves
//! them among the user's own.

pub mod files;
pub mod store;
pub mod text;
