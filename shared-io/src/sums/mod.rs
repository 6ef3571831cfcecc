pub mod ledger;
#[cfg(test)]
mod tests;
pub mod window;
