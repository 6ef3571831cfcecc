/* USER: username
LANG: Rust
TASK: longsumk */

// The task: print the length of the longest run with sum exactly K, or 0.
//
// The idea: a window slides over the days. No price is negative, so a start that is over budget
// stays so, and can leave the window for good.
//
// The cost: O(N) time, and 4 bytes for each day in the window.

use shared_io::{run, Io, Reader, Result};
use std::collections::VecDeque;

fn main() {
    run(&["longsumk"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let n = input.number("N")? as usize;
    let k = input.number("K")? as i64;
    let signed = false;
    let mut window: VecDeque<u32> = VecDeque::new();
    let mut sum: i64 = 0;
    let mut best: usize = 0;
    for day in 1..=n {
        let price = input.value(day, n, signed)?;
        window.push_back(price as u32);
        sum += price;
        // Only a run longer than `best` matters, so the window need never be shorter.
        while window.len() > best && sum > k {
            sum -= window.pop_front().unwrap() as i64;
        }
        if sum == k {
            best = best.max(window.len());
        }
    }
    Ok(best)
}

// ---- BEGIN shared-io, a copy. Your edits belong outside these markers.
// If a call is missing, run scripts/vendor.sh again.
#[rustfmt::skip]
#[allow(unused)]
mod shared_io {
    // A judge's I/O, and a checked reader.

    use std::io::{self, BufRead, ErrorKind, Read, Write};
    use std::{convert::TryInto, fmt::Display, fs::File, process};

    /// An error is a line for the user.
    pub type Result<T> = std::result::Result<T, String>;

    /// How a submission talks to its judge.
    #[derive(Clone, Copy, PartialEq)]
    pub enum Io {
        /// `Files` if `NAME.in` exists and standard input is a terminal or empty, else `Stdio`.
        Auto,
        /// Standard input and standard output.
        Stdio,
        /// `NAME.in` and `NAME.out`, for the first of the task's names that has one.
        Files,
    }

    struct Streams {
        input: Reader,
        /// Where the answer goes, if the input is a file too.
        answer_file: Option<String>,
    }

    /// Writes the answer of `solve`. After its error or the reader's, it exits with 1.
    pub fn run<T: Display>(names: &[&str], mode: Io, solve: impl FnOnce(&mut Reader) -> Result<T>) {
        let steps = || -> Result<()> {
            let Streams { mut input, answer_file } = open(names, mode)?;
            let answer = solve(&mut input);
            // The reader's error counts even if `solve` has ignored it.
            input.status.clone()?;
            write_answer(answer?.to_string(), answer_file, names, mode)?;
            if input.unread().iter().any(u8::is_ascii_digit) {
                say(names, "warning: ignored the surplus numbers");
            }
            Ok(())
        };
        if let Err(error) = steps() {
            say(names, &error);
            process::exit(1);
        }
    }

    fn open(names: &[&str], mode: Io) -> Result<Streams> {
        let names_to_try = if mode == Io::Stdio { &[] } else { names };
        for name in names_to_try {
            let file = match File::open(format!("{}.in", name)) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                file => file.map_err(|error| format!("cannot read {}.in: {}", name, error)),
            };
            if mode == Io::Files || stdin_is_unused() {
                let answer_file = Some(format!("{}.out", name));
                return Ok(Streams { input: Reader::new(file?), answer_file });
            }
        }
        if mode == Io::Files {
            return Err(format!("cannot find {}.in", names.join(".in or ")));
        }
        Ok(Streams { input: Reader::new(io::stdin()), answer_file: None })
    }

    /// Writes to `file`, or to standard output if there is none or it cannot be created.
    fn write_answer(
        mut text: String,
        file: Option<String>,
        names: &[&str],
        mode: Io,
    ) -> Result<()> {
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let write_to = |out: &mut dyn Write| {
            let written = out.write_all(text.as_bytes()).and(out.flush());
            written.map_err(|error| format!("cannot write the answer: {}", error))
        };
        let path = match file {
            Some(path) => path,
            None => return write_to(&mut io::stdout()),
        };
        match File::create(&path) {
            Ok(mut file) => {
                write_to(&mut file)?;
                if mode == Io::Auto {
                    say(names, &format!("the answer is in {}", path));
                }
            }
            Err(error) => {
                write_to(&mut io::stdout())?;
                say(names, &format!("cannot create {}: {}; used standard output", path, error));
            }
        }
        Ok(())
    }

    /// Unlike `eprintln!`, this does not panic if standard error is closed.
    fn say(names: &[&str], line: &str) {
        let task = names.first().unwrap_or(&"solution");
        let _ = writeln!(io::stderr(), "{}: {}", task, line);
    }

    /// Whether standard input is a terminal or empty. `IsTerminal` needs rustc 1.70.
    fn stdin_is_unused() -> bool {
        // Edition 2024 needs `unsafe extern`, which old compilers reject. Only there does
        // `_` match `$new:expr`.
        macro_rules! declare {
            ($new:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
            (_, $($item:tt)*) => { extern "C" { $($item)* } };
        }
        declare! { _, #[cfg_attr(windows, link_name = "_isatty")] fn isatty(fd: i32) -> i32; }
        // SAFETY: isatty takes any integer, and touches no memory of ours.
        let is_terminal = unsafe { isatty(0) != 0 };
        is_terminal || io::stdin().lock().fill_buf().map_or(false, <[u8]>::is_empty)
    }

    /// The most bytes in one read.
    const READ: usize = 1 << 16;
    /// The most bytes in a number.
    const LONGEST: usize = 32;
    // These are written out: `i32::MAX` needs rustc 1.43, and its older name is deprecated.
    const I32_MAX: i64 = 2_147_483_647;
    const I64_MAX: i64 = 9_223_372_036_854_775_807;
    const POWERS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    /// What web pages put in place of a space, and of a minus sign.
    const SPACES: [&str; 3] = ["\u{a0}", "\u{2007}", "\u{202f}"];
    const MINUS: &str = "\u{2212}";

    /// Checks what it reads, and never waits for input that it does not need.
    pub struct Reader {
        source: Box<dyn Read>,
        buffer: Vec<u8>,
        /// The first unread byte.
        at: usize,
        /// The first refusal or failed read. Every later call returns it.
        status: Result<()>,
        begun: bool,
        ended: bool,
    }

    impl Reader {
        /// Makes a reader for use without `run`.
        pub fn new(source: impl Read + 'static) -> Reader {
            let source = Box::new(source);
            let buffer = Vec::with_capacity(READ + LONGEST);
            Reader { source, buffer, at: 0, status: Ok(()), begun: false, ended: false }
        }

        /// Reads a number from 0 to 2^31 - 1. An error calls it `name`.
        #[inline]
        pub fn number(&mut self, name: &str) -> Result<u32> {
            Ok(self.next_integer(|| name.into(), 0, I32_MAX)? as u32)
        }

        /// Reads any `i64`. An error calls it `name`.
        #[inline]
        pub fn integer(&mut self, name: &str) -> Result<i64> {
            self.next_integer(|| name.into(), -I64_MAX - 1, I64_MAX)
        }

        /// Reads a list's next number: up to 2^31 - 1 in size, and negative only if `signed`.
        /// An error calls it "value `place` of `count`".
        #[inline(always)]
        pub fn value(&mut self, place: usize, count: usize, signed: bool) -> Result<i64> {
            let name = move || format!("value {} of {}", place, count);
            let min = if signed { -I32_MAX } else { 0 };
            self.next_integer(name, min, I32_MAX)
        }

        #[inline(always)]
        fn next_integer(&mut self, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
            match self.plain_integer(min < 0, max) {
                Some(value) => Ok(value),
                None => self.any_integer(name, min, max),
            }
        }

        /// The fast way. It leaves a token that is odd, or near the buffer's end.
        #[inline(always)]
        fn plain_integer(&mut self, signed: bool, max: i64) -> Option<i64> {
            while is_blank(*self.buffer.get(self.at)?) {
                self.at += 1;
            }
            let token = self.unread().get(..LONGEST)?;
            let has_minus = signed && token[0] == b'-';
            let Digits { value: mut size, count: mut end } = leading_digits(token, has_minus)?;
            while !is_blank(token[end]) {
                let more = leading_digits(&token[end..], false)?;
                size = size.checked_mul(POWERS[more.count])?.checked_add(more.value)?;
                if more.count == 0 || size > max {
                    return None;
                }
                end += more.count;
            }
            // A minus sign alone is no number.
            if signed && end == usize::from(has_minus) {
                return None;
            }
            self.at += end + 1;
            Some(if has_minus { -size } else { size })
        }

        /// Reads any token, or says why it is no integer from `min` to `max`.
        #[cold]
        fn any_integer(&mut self, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
            let is_first = !self.begun;
            let token = self.cut_token(READ)?;
            if token.is_empty() && is_first {
                return Err("empty input".into());
            } else if token.is_empty() {
                return Err(format!("too few numbers: {} is missing", name()));
            }
            let word = String::from_utf8_lossy(token);
            let fault = match word.parse::<i128>() {
                _ if token.len() > LONGEST => "too long",
                Err(_) => "not an integer",
                Ok(value) if value < 0 && min == 0 => "negative",
                Ok(value) if value < min.into() || value > max.into() => "out of range",
                Ok(value) => return Ok(value as i64),
            };
            let quote: String = word.chars().take(LONGEST).collect();
            self.refuse(format!("{} is {}: {:?}", name(), fault, quote))
        }

        /// Reads a token and one separator. It is empty at the end, and may stop past `most` bytes.
        fn cut_token(&mut self, most: usize) -> Result<&[u8]> {
            self.status.clone()?;
            let mut length = 0;
            let gap = loop {
                let unread = self.unread();
                while length < unread.len() && separator(&unread[length..]) == 0 {
                    length += 1;
                }
                let gap = separator(&unread[length..]);
                if length == 0 && gap > 0 {
                    self.at += gap;
                } else if gap > 0 || self.ended || length >= most {
                    break gap;
                } else {
                    self.read_more()?;
                    // The last two bytes may be the start of a no-break space.
                    length = length.saturating_sub(2);
                }
            };
            let token = &mut self.buffer[self.at..self.at + length];
            self.at += length + gap;
            // U+2212 has three bytes. With `-` over the last, the token needs no copy of its own.
            if token.starts_with(MINUS.as_bytes()) {
                token[2] = b'-';
                return Ok(&token[2..]);
            }
            Ok(token)
        }

        fn unread(&self) -> &[u8] {
            &self.buffer[self.at..]
        }

        fn read_more(&mut self) -> Result<()> {
            match self.refill() {
                Ok(()) => Ok(()),
                Err(error) => self.refuse(format!("cannot read the input: {}", error)),
            }
        }

        fn refill(&mut self) -> io::Result<()> {
            let kept = self.unread().len();
            self.buffer.copy_within(self.at.., 0);
            self.buffer.resize(kept + READ, 0);
            self.at = 0;
            let count = loop {
                match self.source.read(&mut self.buffer[kept..]) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    outcome => break outcome?,
                }
            };
            self.buffer.truncate(kept + count);
            if !self.begun {
                obey_mark(&mut self.buffer, &mut self.source)?;
            }
            self.begun = true;
            self.ended = count == 0;
            // Old editors end a file with Ctrl-Z.
            if count == 0 && self.buffer.ends_with(b"\x1a") {
                self.buffer.pop();
            }
            Ok(())
        }

        /// What is unread is dropped, so the fast ways need not check `status`.
        fn refuse<T>(&mut self, error: String) -> Result<T> {
            self.buffer.truncate(self.at);
            self.status = Err(error.clone());
            Err(error)
        }
    }

    /// Drops a byte order mark from the first read. UTF-16 is read whole, into UTF-8.
    // `char::decode_utf16` needs rustc 1.52, and its older name is due to be deprecated.
    #[allow(deprecated, deprecated_in_future)]
    fn obey_mark(start: &mut Vec<u8>, source: &mut dyn Read) -> io::Result<()> {
        // The read may have stopped inside the mark.
        if let [0xef] | [0xef, 0xbb] | [0xfe] | [0xff] = start[..] {
            source.take(2).read_to_end(start)?;
        }
        if start.starts_with(b"\xef\xbb\xbf") {
            start.drain(..3);
        } else if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
            source.read_to_end(start)?;
            let (low, high) = if start[0] == 0xff { (0, 1) } else { (1, 0) };
            let unit = |pair: &[u8]| u16::from_le_bytes([pair[low], pair[high]]);
            let fault = "the UTF-16 holds half a character";
            match std::char::decode_utf16(start[2..].chunks_exact(2).map(unit)).collect() {
                Ok(text) if start.len() % 2 == 0 => *start = String::into_bytes(text),
                _ => return Err(io::Error::new(ErrorKind::Other, fault)),
            }
        }
        Ok(())
    }

    fn is_blank(byte: u8) -> bool {
        byte == b' ' || byte == b'\n' || byte == b'\r' || byte == b'\t'
    }

    /// The length of the separator that `bytes` start with, or 0.
    fn separator(bytes: &[u8]) -> usize {
        match bytes.first() {
            Some(&byte) if byte.is_ascii() => is_blank(byte).into(),
            _ => SPACES.iter().find(|s| bytes.starts_with(s.as_bytes())).map_or(0, |s| s.len()),
        }
    }

    struct Digits {
        value: i64,
        count: usize,
    }

    /// The first digits of `text`, up to seven. A sign counts as a 0. It works on eight bytes at
    /// once, as a loop over them would cost a quarter of the speed.
    #[inline(always)]
    fn leading_digits(text: &[u8], has_sign: bool) -> Option<Digits> {
        const IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        const ZEROS: u64 = b'0' as u64 * IN_EACH_BYTE;
        const TOP_BITS: u64 = 128 * IN_EACH_BYTE;
        const FROM_TEN_TO_TOP_BIT: u64 = (128 - 10) * IN_EACH_BYTE;
        const FIRST_BYTE: u64 = 0xff;
        const LAST_TOP_BIT: u64 = 1 << 63;
        const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

        // The first byte is the word's lowest. The digits become 0 to 9, and all else 10 or more.
        let word = u64::from_le_bytes(text.get(..8)?.try_into().ok()?) ^ ZEROS;
        let word = if has_sign { word & !FIRST_BYTE } else { word };
        // Mark each byte of 10 or more by its top bit. The digits stop at the first mark.
        let marks = (word | word.wrapping_add(FROM_TEN_TO_TOP_BIT)) & TOP_BITS;
        let stop = (marks | LAST_TOP_BIT).trailing_zeros();
        // Shift out what follows the marked byte, and then that byte: "123 4567" is 00000123.
        let digits = (word << (63 - stop)) << 8;
        // A product adds 10 times each digit to the next one: 00 00 01 23.
        let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & EVEN_BYTES;
        // Another adds 100 times each pair to the next: 0000 at bit 0, and 0123 at bit 32.
        let fours = pairs.wrapping_mul((100 << 16) + 1) >> 16;
        // Join the fours: `as u16` picks the first.
        let value = 10_000 * (fours as u16 as u64) + (fours >> 32);
        Some(Digits { value: value as i64, count: stop as usize / 8 })
    }
}
// ---- END shared-io, cksum 663431847
