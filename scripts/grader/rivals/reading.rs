//! Reads standard input in the way that its argument names. It prints the sum of N numbers, the
//! count of walls in a grid of N rows, or the count of letters in one word or line.

#[rustfmt::skip]
#[allow(unused)]
#[path = "../../../shared-io/src/lib.rs"]
mod shared_io;

use shared_io::{token::Tokens, Reader, Result};
use std::io::{self, BufRead, Read};

fn main() -> Result<()> {
    let way = std::env::args().nth(1).unwrap_or_default();
    let answer = match way.as_str() {
        "std" => by_the_standard_library(),
        "std-grid" => io::stdin().lock().lines().skip(1).map(|row| wall(&row.unwrap())).sum(),
        "word" => Reader::new(io::stdin()).token::<String>("the word")?.chars().count() as i64,
        "line" => Reader::new(io::stdin()).line("the line")?.chars().count() as i64,
        _ => by_the_reader(&way)?,
    };
    println!("{answer}");
    Ok(())
}

fn by_the_standard_library() -> i64 {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let tokens = text.split_ascii_whitespace().skip(1);
    let list: Vec<i64> = tokens.map(|token| token.parse().unwrap()).collect();
    list.iter().sum()
}

/// Only the last cell of a row counts, so that the time is that of reading.
fn wall(row: &str) -> i64 {
    row.ends_with('#').into()
}

fn by_the_reader(way: &str) -> Result<i64> {
    let (mut input, mut total) = (Reader::new(io::stdin()), 0);
    let n = input.number("N")?;
    let mut add = |batch: &[i32]| total += batch.iter().map(|&value| i64::from(value)).sum::<i64>();
    let signed = false;
    match way {
        "number" => return (0..n).map(|_| input.number("a value").map(i64::from)).sum(),
        "integer" => return (0..n).map(|_| input.integer("a value")).sum(),
        "token" => return (0..n).map(|_| input.token::<i64>("a value")).sum(),
        "tokens" => return Ok(input.tokens::<i64>(n, "a value")?.iter().sum()),
        "grid" => return (0..n).map(|_| Ok(wall(&input.line("a row")?))).sum(),
        "pairs" => (0..n / 2).try_for_each(|_| input.values(2, signed, &mut add))?,
        _ => input.values(n, signed, add)?,
    }
    Ok(total)
}
