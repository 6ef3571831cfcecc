/* USER: username
LANG: Rust
TASK: icecream */

// The length of the longest run that earns K a day or more, or 0, in O(N) time.

use shared_io::{run, Io, Reader, Result};

fn main() {
    run(&["icecream", "goodlong"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let (n, k) = (input.number("N")? as usize, input.number("K")? as i64);
    // `sum` is what is left after paying K a day, and `low` the least that it has been.
    let (mut sum, mut low, mut falls) = (0, 0, vec![0]);
    // To beat `best`, `sum` must reach `bar`: the `low` of `best + 1` days ago.
    let (mut bar, mut best) = (0, 0);
    for day in 1..n + 1 {
        sum += input.value(day, n, true)? - k;
        falls.push((low - sum).max(0) as u32);
        low = low.min(sum);
        bar -= falls[day - best - 1] as i64;
        while best < day && sum >= bar {
            bar += falls[day - best - 1] as i64;
            best += 1;
        }
    }
    Ok(best)
}

// ---- BEGIN shared-io, a copy. If a call is missing, run scripts/vendor.sh again.
#[rustfmt::skip]
#[allow(unused)]
mod shared_io {
    // A judge's I/O, and a checked reader.

    use std::io::{self, BufRead, ErrorKind, Read, Write};
    use std::{char::decode_utf16, convert::TryInto, fmt::Display, fs::File, process};

    pub type Result<T> = std::result::Result<T, String>;

    /// How a submission talks to its judge.
    #[derive(Clone, Copy, PartialEq)]
    pub enum Io {
        /// `Files` if `NAME.in` exists and standard input is a terminal or empty.
        Auto,
        Stdio,
        /// `NAME.in` and `NAME.out`, for the first of the task's names that has one.
        Files,
    }

    /// Writes the answer of `solve`. After its error or the reader's, it exits with 1.
    pub fn run<T: Display>(names: &[&str], mode: Io, solve: impl FnOnce(&mut Reader) -> Result<T>) {
        let task = names.first().unwrap_or(&"solution");
        // Unlike `eprintln!`, this does not panic if standard error is closed.
        let say = |line: &str| writeln!(io::stderr(), "{}: {}", task, line).unwrap_or(());
        let outcome = open(names, mode).and_then(|(mut input, path)| {
            let answer = solve(&mut input);
            let mut answer = input.status.clone().and(answer)?.to_string();
            if !answer.ends_with('\n') {
                answer.push('\n');
            }
            let (mut file, mut stdout) = (path.as_ref().map(File::create), io::stdout());
            let written = match &mut file {
                Some(Ok(file)) => file.write_all(answer.as_bytes()),
                _ => stdout.write_all(answer.as_bytes()).and(stdout.flush()),
            };
            written.map_err(|error| format!("cannot write the answer: {}", error))?;
            let path = path.unwrap_or_default();
            if let Some(Err(error)) = file {
                say(&format!("cannot create {}: {}; used standard output", path, error));
            } else if file.is_some() && mode == Io::Auto {
                say(&format!("the answer is in {}", path));
            }
            if input.unread().iter().any(u8::is_ascii_digit) {
                say("warning: ignored the surplus numbers");
            }
            Ok(())
        });
        if let Err(error) = outcome {
            say(&error);
            process::exit(1);
        }
    }

    /// The input, and the name of the answer's file if the input is a file too.
    fn open(names: &[&str], mode: Io) -> Result<(Reader, Option<String>)> {
        for name in if mode == Io::Stdio { &[] } else { names } {
            let file = match File::open(format!("{}.in", name)) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                file => file.map_err(|error| format!("cannot read {}.in: {}", name, error)),
            };
            if mode == Io::Files || stdin_is_unused() {
                return Ok((Reader::new(file?), Some(format!("{}.out", name))));
            }
        }
        match mode {
            Io::Files => Err(format!("cannot find {}.in", names.join(".in or "))),
            _ => Ok((Reader::new(io::stdin()), None)),
        }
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
    const LARGEST: i64 = std::i32::MAX as i64;
    const POWERS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    /// What web pages put in place of a space, and of a minus sign.
    const SPACES: [&str; 3] = ["\u{a0}", "\u{2007}", "\u{202f}"];
    const MINUS: &str = "\u{2212}";

    /// It never waits for input that it does not need. An error calls a number `name`.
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
        pub fn new(source: impl Read + 'static) -> Reader {
            let (source, buffer) = (Box::new(source), Vec::with_capacity(READ + LONGEST));
            Reader { source, buffer, at: 0, status: Ok(()), begun: false, ended: false }
        }

        #[inline]
        pub fn number(&mut self, name: &str) -> Result<u32> {
            Ok(self.next_integer(|| name.into(), 0, LARGEST)? as u32)
        }

        #[inline]
        pub fn integer(&mut self, name: &str) -> Result<i64> {
            self.next_integer(|| name.into(), std::i64::MIN, std::i64::MAX)
        }

        #[inline(always)]
        pub fn value(&mut self, place: usize, count: usize, signed: bool) -> Result<i64> {
            let name = move || format!("value {} of {}", place, count);
            self.next_integer(name, if signed { -LARGEST } else { 0 }, LARGEST)
        }

        #[inline(always)]
        fn next_integer(&mut self, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
            self.plain_integer(min < 0, max).map_or_else(|| self.any_integer(name, min, max), Ok)
        }

        /// The fast way. It leaves a token that is odd, or near the buffer's end.
        #[inline(always)]
        fn plain_integer(&mut self, signed: bool, max: i64) -> Option<i64> {
            while is_blank(*self.buffer.get(self.at)?) {
                self.at += 1;
            }
            let token = self.unread().get(..LONGEST)?;
            let has_minus = signed && token[0] == b'-';
            let (mut size, mut end) = leading_digits(token, has_minus)?;
            while !is_blank(token[end]) {
                let (more, count) = leading_digits(&token[end..], false)?;
                size = size.checked_mul(POWERS[count])?.checked_add(more)?;
                if count == 0 || size > max {
                    return None;
                }
                end += count;
            }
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
            let word = String::from_utf8_lossy(token);
            let fault = match word.parse::<i128>() {
                _ if token.is_empty() && is_first => Err("empty input")?,
                _ if token.is_empty() => Err(format!("too few numbers: {} is missing", name()))?,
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
            self.refill().or_else(|error| self.refuse(format!("cannot read the input: {}", error)))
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
            match decode_utf16(start[2..].chunks_exact(2).map(unit)).collect() {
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

    /// The value and the count of the first digits, up to seven. A sign counts as a 0.
    #[inline(always)]
    fn leading_digits(text: &[u8], has_sign: bool) -> Option<(i64, usize)> {
        let word = u64::from_le_bytes(text.get(..8)?.try_into().ok()?) ^ 0x3030_3030_3030_3030;
        let word = if has_sign { word & !0xff } else { word };
        // Digits are now 0 to 9. Any other byte has its top bit set, or gets it from + 0x76.
        let others = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
        let first_other = (others | 1 << 63).trailing_zeros();
        // Shift out all from the first such byte on. Join digits in pairs, then in fours.
        let digits = word << (63 - first_other) << 8;
        let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16;
        Some(((10_000 * (fours & 0xffff) + (fours >> 32)) as i64, first_other as usize / 8))
    }
}
// ---- END shared-io
