pub mod ledger;
pub mod table;
#[cfg(test)]
mod tests;
pub mod window;
