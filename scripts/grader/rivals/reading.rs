//! Adds up `N` and then N numbers from standard input, in the way that its argument names. For
//! `word` and `line`, it counts the letters of one.

#[rustfmt::skip]
#[allow(unused)]
#[path = "../../../shared-io/src/lib.rs"]
mod shared_io;

use shared_io::{Reader, Result};
use std::io::{self, Read};

fn main() -> Result<()> {
    let way = std::env::args().nth(1).unwrap_or_default();
    let answer = match way.as_str() {
        "std" => by_the_standard_library(),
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
    text.split_ascii_whitespace().skip(1).map(|token| token.parse::<i64>().unwrap()).sum()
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
        "pairs" => (0..n / 2).try_for_each(|_| input.values(2, signed, &mut add))?,
        _ => input.values(n, signed, add)?,
    }
    Ok(total)
}
