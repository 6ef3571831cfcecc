/* USER: username
LANG: Rust
TASK: icecream */

// The task: print the length of the longest run of days that earns K a day or more, or 0.
//
// The idea: let sum[d] add up profit - K over the first d days, and let low[d] be the least of
// sum[0..=d]. A good run longer than `best` ends on day d exactly when sum[d] reaches the bar
// low[d - best - 1]. So each test either rules out a day or adds to `best`.
//
// The cost: O(N) time, and a few bytes a day. Sums stay within N * 2^32, which fits an i64.

use shared_io::{run, Io, Ledger, Lows, Reader, Result};

/// How many days are tested against one bar at once.
const SPAN: usize = 16;

fn main() {
    run(&["icecream", "goodlong"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let (n, k) = (input.number("N")?, i64::from(input.number("K")?));
    let (mut ledger, mut best) = (Ledger::default(), 0);
    let signed = true;
    input.values(n, signed, |profits| {
        ledger.push(profits, k);
        best = search(&ledger, best);
    })?;
    Ok(best)
}

/// The longer of `best` and the good runs that end on the newest days. Late days go first, as a
/// long run that ends there leaves nothing for the earlier ones.
fn search(ledger: &Ledger, mut best: usize) -> usize {
    let mut sums = ledger.sums();
    let earlier_days = ledger.count() - sums.len();
    while !sums.is_empty() && earlier_days + sums.len() > best {
        // Whichever way a test goes, the next bar is the low before, so bars come many at a time.
        let day = earlier_days + sums.len();
        let bars = ledger.lows(day - best - 1);
        if sums[sums.len() - 1] >= bars.get(0) {
            // This day reaches the highest of the bars, and so all of them.
            best += bars.count();
            continue;
        }
        let ruled_out = last_days_below(sums, &bars);
        if ruled_out > 0 {
            sums = &sums[..sums.len() - ruled_out];
            continue;
        }
        for i in (0..bars.count()).rev() {
            match sums.split_last() {
                Some((&sum, _)) if sum >= bars.get(i) => best += 1,
                Some((_, earlier)) => sums = earlier,
                None => break,
            }
        }
    }
    best
}

/// A count of the last `sums` that are below their bars, or 0 if no quick test finds any.
fn last_days_below(sums: &[i64], bars: &Lows) -> usize {
    // An earlier day's bar is no lower, so the last bar can stand in for all. The sign survives
    // the ANDs only if every difference has it, and that needs no branch.
    let bar = bars.last();
    let all_below = |span: &&[i64]| span.iter().fold(-1, |signs, sum| signs & (sum - bar)) < 0;
    match sums.rchunks_exact(SPAN).take_while(all_below).count() {
        0 if bars.are_above(sums) => sums.len().min(bars.count()),
        spans => spans * SPAN,
    }
}

// ---- BEGIN shared-io, copied by scripts/vendor.sh: edit it in shared-io/src
#[rustfmt::skip]
#[allow(unknown_lints, unused, unsafe_op_in_unsafe_fn)]
mod shared_io {
  //! For judge submissions: a fast reader of the input, and stores for sums.

  mod reading {
    //! From a judge's input to numbers, words and lines.

    mod reader {
      //! The reader, and single numbers: a word of text at a time where the text allows.

      use super::super::Result;
      use super::text::{MINUS, Text, is_blank};
      use std::{ascii, convert::TryInto, io::Read, str};

      const LONGEST_TOKEN: usize = 32;
      /// A longer token is cut here, in reading it and in quoting it.
      const CUT: usize = 40;
      pub const LARGEST: i64 = std::i32::MAX as i64;
      const POWERS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

      /// Takes `MARGIN` spaces and a chunk of text, whether signs are allowed, and room to fill.
      pub type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Decoded>;
      /// How many numbers and how many bytes were read, or `None` on any doubt.
      pub type Decoded = Option<(usize, usize)>;

      /// Reads the input. It never waits for input that it does not need.
      pub struct Reader {
          pub(super) text: Text,
          /// `values` makes these two on its first call.
          pub(super) batch: Vec<i32>,
          pub(super) decoder: Option<Decoder>,
      }

      impl Reader {
          /// A reader that owns `source`, which needs no buffering of its own.
          pub fn new(source: impl Read + 'static) -> Reader {
              Reader { text: Text::new(Box::new(source)), batch: Vec::new(), decoder: None }
          }

          /// Reads one number from 0 to 2^31 - 1. An error calls it `name`.
          #[inline]
          pub fn number(&mut self, name: &str) -> Result<u32> {
              Ok(next(&mut self.text, move || name.into(), 0, LARGEST)? as u32)
          }

          /// Reads any one `i64`. An error calls it `name`.
          #[inline]
          pub fn integer(&mut self, name: &str) -> Result<i64> {
              next(&mut self.text, move || name.into(), std::i64::MIN, std::i64::MAX)
          }
      }

      /// Reads one number. `min` is 0, or else `-max` or less; `max` is over 10^7.
      #[inline(always)]
      pub fn next(text: &mut Text, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
          parse(text, min < 0, max).map_or_else(|| examine(text, name, min, max), Ok)
      }

      /// Reads a number and one separator. It stops before a token that it doubts, such as a
      /// lone sign, and before one that is too near the end of the buffer.
      #[inline(always)]
      pub fn parse(text: &mut Text, signed: bool, max: i64) -> Option<i64> {
          let mut token = text.unread().get(..LONGEST_TOKEN)?;
          if is_blank(&token[0]) {
              token = text.skip_blanks().get(..LONGEST_TOKEN)?;
          }
          let has_minus = signed && token[0] == b'-';
          let (mut size, mut end) = leading_digits(token, has_minus)?;
          while !is_blank(&token[end]) {
              // A plus sign is rare, so it waits for this second look.
              let has_plus = end == 0 && token[end] == b'+';
              let (more, count) = leading_digits(&token[end..], has_plus)?;
              size = size.checked_mul(POWERS[count])?.checked_add(more)?;
              if count == usize::from(has_plus) || size > max {
                  return None;
              }
              end += count;
          }
          if signed && end == usize::from(has_minus) {
              return None;
          }
          text.advance(end + 1);
          Some(if has_minus { -size } else { size })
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

      /// Reads any token as a number, or says why it is not one from `min` to `max`.
      #[cold]
      fn examine(text: &mut Text, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
          let first = !text.has_begun();
          let token = text.token(&name, CUT)?;
          let word = str::from_utf8(token).unwrap_or("");
          let fault = match word.parse::<i128>().or_else(|_| word.replace(MINUS, "-").parse()) {
              _ if token.is_empty() && first => Err("empty input")?,
              _ if token.is_empty() => Err(format!("too few numbers: {} is missing", name()))?,
              _ if token.len() >= CUT || word.chars().count() > LONGEST_TOKEN => "too long",
              Err(_) => "not an integer",
              Ok(value) if value < 0 && min == 0 => "negative",
              Ok(value) if value < min.into() || value > max.into() => "out of range",
              Ok(value) => return Ok(value as i64),
          };
          let escaped = token.iter().flat_map(|&byte| ascii::escape_default(byte));
          let quote: String = escaped.take(CUT).map(char::from).collect();
          text.refuse(format!("{} is {}: \"{}\"", name(), fault, quote))
      }
    }
    mod source {
      //! The input's bytes as UTF-8 with no byte order mark, however they were saved.

      use super::text::is_blank;
      use std::io::{self, ErrorKind, Read};

      /// The most bytes in one read: few system calls, and the text stays in the cache.
      pub const READ: usize = 1 << 16;
      /// The byte order marks of UTF-8, and of UTF-16 with its low or its high byte first.
      const UTF8: &[u8] = b"\xef\xbb\xbf";
      const LOW_FIRST: &[u8] = b"\xff\xfe";
      const HIGH_FIRST: &[u8] = b"\xfe\xff";
      const MARKS: [&[u8]; 3] = [UTF8, LOW_FIRST, HIGH_FIRST];

      pub struct Source {
          bytes: Box<dyn Read>,
          /// Whether nothing but blanks has come so far, so that a mark may yet.
          is_opening: bool,
          /// The mark that has come, or else that of UTF-8.
          encoding: &'static [u8],
          /// The start of a mark or of a character, whose rest is in the next read.
          waiting: Vec<u8>,
          /// Whether the UTF-16 has held half a character. The text before that is still given.
          is_broken: bool,
      }

      impl Source {
          pub fn new(bytes: Box<dyn Read>) -> Source {
              let waiting = Vec::new();
              Source { bytes, is_opening: true, encoding: UTF8, waiting, is_broken: false }
          }

          /// Reads once, and puts what has come in place of `text[start..]`, which is reused so
          /// that it need not be zeroed. Returns whether the input has ended.
          pub fn read_into(&mut self, text: &mut Vec<u8>, start: usize) -> io::Result<bool> {
              let fresh = start + self.waiting.len();
              text.resize(fresh + READ, 0);
              text[start..fresh].copy_from_slice(&self.waiting);
              self.waiting.clear();
              let count = if self.is_broken { 0 } else { self.read(&mut text[fresh..])? };
              text.truncate(fresh + count);
              let ended = count == 0;
              let waits_in_vain = ended && self.encoding != UTF8 && fresh > start;
              if self.is_broken || waits_in_vain {
                  let fault = "the input is UTF-16, and holds half a character";
                  return Err(io::Error::new(ErrorKind::InvalidData, fault));
              }
              self.decode_utf16(text, start);
              self.take_marks(text, start, ended);
              Ok(ended)
          }

          fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
              loop {
                  match self.bytes.read(room) {
                      Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                      outcome => return outcome,
                  }
              }
          }

          /// Obeys and drops the marks from `at` on. A tool may add one before another.
          fn take_marks(&mut self, text: &mut Vec<u8>, mut at: usize, ended: bool) {
              while self.is_opening {
                  at += text[at..].iter().take_while(|byte| is_blank(byte)).count();
                  let rest = &text[at..];
                  let may_become_one = MARKS.iter().any(|mark| mark.starts_with(rest));
                  if rest.starts_with(UTF8) {
                      text.drain(at..at + UTF8.len());
                  } else if let Some(mark) = MARKS.iter().find(|mark| rest.starts_with(mark)) {
                      // Decoding turns this mark into UTF-8's, which the next round drops.
                      self.encoding = mark;
                      self.decode_utf16(text, at);
                  } else if may_become_one && !ended {
                      self.waiting.extend(text.drain(at..));
                      return;
                  } else {
                      self.is_opening = false;
                  }
              }
          }

          /// If the input is UTF-16, turns `text` from `start` on into UTF-8.
          fn decode_utf16(&mut self, text: &mut Vec<u8>, start: usize) {
              if self.encoding == UTF8 {
                  return;
              }
              let is_high_first = self.encoding == HIGH_FIRST;
              let unit_of = |pair: &[u8]| match is_high_first {
                  true => u16::from_be_bytes([pair[0], pair[1]]),
                  false => u16::from_le_bytes([pair[0], pair[1]]),
              };
              let mut units: Vec<u16> = text[start..].chunks_exact(2).map(unit_of).collect();
              // Such a unit is the first of a character's two.
              if let Some(0xd800..=0xdbff) = units.last() {
                  units.pop();
              }
              self.waiting = text.split_off(start + 2 * units.len());
              let mut letters = String::with_capacity(units.len());
              for letter in std::char::decode_utf16(units) {
                  match letter {
                      Ok(letter) => letters.push(letter),
                      Err(_) => {
                          self.is_broken = true;
                          break;
                      }
                  }
              }
              text.truncate(start);
              text.extend_from_slice(letters.as_bytes());
          }
      }
    }
    mod streams {
      //! Where the input comes from and where the answer goes.

      use super::{super::Result, Reader};
      use std::io::{self, BufRead, ErrorKind, Write};
      use std::{fmt::Display, fs::File, process};

      /// How a submission talks to its judge.
      #[derive(Clone, Copy, PartialEq)]
      pub enum Io {
          /// `Files` if `NAME.in` exists and standard input is a terminal or empty.
          Auto,
          /// The standard streams; no file is touched.
          Stdio,
          /// `NAME.in` and `NAME.out`; standard input is not touched.
          Files,
      }

      /// Writes the answer of `solve`. After its error or the reader's, even an ignored one, it
      /// exits with 1. `names` holds the task's names, in the order that their files are tried.
      pub fn run<T: Display>(
          names: &[&str],
          mode: Io,
          solve: impl FnOnce(&mut Reader) -> Result<T>,
      ) {
          let task = names.first().unwrap_or(&"solution");
          // Unlike `eprintln!`, this does not panic if standard error is closed or full.
          let say = |line: &str| writeln!(io::stderr(), "{}: {}", task, line).unwrap_or(());
          let outcome = open(names, mode).and_then(|(mut input, path)| {
              let answer = solve(&mut input);
              let mut answer = input.text.status().and(answer)?.to_string();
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
              if input.text.unread().iter().any(u8::is_ascii_digit) {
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
              // If standard input cannot be read, the solver's first read reports that.
              let is_empty = || io::stdin().lock().fill_buf().map_or(false, <[u8]>::is_empty);
              if mode == Io::Files || is_terminal() || is_empty() {
                  return Ok((Reader::new(file?), Some(format!("{}.out", name))));
              }
              break;
          }
          match mode {
              Io::Files if names.is_empty() => Err("Io::Files needs the task's name".into()),
              Io::Files => Err(format!("cannot find {}.in", names[0])),
              _ => Ok((Reader::new(io::stdin()), None)),
          }
      }

      /// Whether standard input is a terminal. `std::io::IsTerminal` needs rustc 1.70.
      fn is_terminal() -> bool {
          // Edition 2024 needs `unsafe extern`, which old compilers reject. This macro tells
          // them apart: `_` matches `$new:expr` in 2024, and the second rule before that.
          macro_rules! declare {
              ($new:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
              (_, $($item:tt)*) => { extern "C" { $($item)* } };
          }
          declare! { _, #[cfg_attr(windows, link_name = "_isatty")] fn isatty(fd: i32) -> i32; }
          // SAFETY: isatty takes any integer, and touches no memory of ours.
          unsafe { isatty(0) != 0 }
      }
    }
    mod text {
      //! The input buffer, and the first error in reading it.

      use super::super::Result;
      use super::source::{READ, Source};
      use std::io::Read;

      /// The spaces that open the buffer, so that a decoder can always look this far back.
      pub const MARGIN: usize = 16;
      /// Room for the start of a token that one read has cut, so that the buffer need not grow.
      const CARRIED: usize = 48;
      /// Old editors end a file with it.
      const CTRL_Z: u8 = 0x1a;
      /// What web pages put in place of a space, and of a minus sign.
      pub const SPACES: [&str; 3] = ["\u{a0}", "\u{2007}", "\u{202f}"];
      pub const MINUS: &str = "\u{2212}";

      /// What an error calls the thing that is being read. It is put into words only then.
      pub type Name<'a> = &'a dyn Fn() -> String;

      pub struct Text {
          source: Source,
          buffer: Vec<u8>,
          /// The first unread byte.
          at: usize,
          /// The first refusal or failed read. Every later call returns it.
          status: Result<()>,
          /// A terminal reports its end only once, so that is remembered.
          ended: bool,
          begun: bool,
      }

      impl Text {
          pub fn new(bytes: Box<dyn Read>) -> Text {
              let mut buffer = Vec::with_capacity(MARGIN + CARRIED + READ);
              buffer.resize(MARGIN, b' ');
              let source = Source::new(bytes);
              Text { source, buffer, at: MARGIN, status: Ok(()), ended: false, begun: false }
          }

          pub fn status(&self) -> Result<()> {
              self.status.clone()
          }

          /// Remembers `error`. What is unread is dropped, so the fast paths need not check.
          pub fn refuse<T>(&mut self, error: String) -> Result<T> {
              self.buffer.truncate(self.at);
              self.status = Err(error.clone());
              Err(error)
          }

          /// Whether any call has asked for input yet.
          pub fn has_begun(&self) -> bool {
              self.begun
          }

          #[inline(always)]
          pub fn unread(&self) -> &[u8] {
              &self.buffer[self.at..]
          }

          /// Takes `count` unread bytes as read.
          #[inline(always)]
          pub fn advance(&mut self, count: usize) {
              self.at += count;
          }

          /// Reads `length` bytes, which it returns, and then the `gap` after them.
          #[inline(always)]
          pub fn take(&mut self, length: usize, gap: usize) -> &[u8] {
              let start = self.at;
              self.advance(length + gap);
              &self.buffer[start..start + length]
          }

          /// Every call stops just past one separator, so this tells where in a line it is.
          pub fn last_read(&self) -> u8 {
              self.buffer[self.at - 1]
          }

          /// Reads the blanks at hand, and returns what is unread.
          #[inline]
          pub fn skip_blanks(&mut self) -> &[u8] {
              while self.buffer.get(self.at).map_or(false, is_blank) {
                  self.advance(1);
              }
              self.unread()
          }

          /// `MARGIN` spaces, in place of what was read last, and the next `size` bytes.
          pub fn chunk_with_margin(&mut self, size: usize) -> &[u8] {
              let chunk = &mut self.buffer[self.at - MARGIN..self.at + size];
              chunk[..MARGIN].copy_from_slice(&[b' '; MARGIN]);
              chunk
          }

          /// Makes an LF of each of the next `count` bytes.
          pub fn turn_into_line_feeds(&mut self, count: usize) {
              for byte in &mut self.buffer[self.at..self.at + count] {
                  *byte = b'\n';
              }
          }

          /// Reads a token and one separator. The token is empty at the end of the input, and
          /// may be cut short once it has `most` bytes.
          pub fn token(&mut self, name: Name, most: usize) -> Result<&[u8]> {
              self.status()?;
              let mut length = 0;
              loop {
                  length += bytes_before_separator(&self.unread()[length..]);
                  let gap = separator(&self.unread()[length..]);
                  let is_whole = gap > 0 || self.ended;
                  if length == 0 && gap > 0 {
                      // The token has not started yet.
                      self.advance(gap);
                  } else if is_whole || length >= most {
                      return Ok(self.take(length, gap));
                  } else {
                      self.read_more(name)?;
                      // Its last two bytes may turn out to be the start of a no-break space.
                      length = length.saturating_sub(2);
                  }
              }
          }

          /// Adds one read to what is unread. Returns false if the input had ended already.
          pub fn read_more(&mut self, name: Name) -> Result<bool> {
              if self.ended {
                  return Ok(false);
              }
              let kept = self.unread().len();
              // A line that takes many reads is moved only once.
              if self.at > MARGIN {
                  self.buffer.copy_within(self.at.., MARGIN);
              }
              self.at = MARGIN;
              self.begun = true;
              match self.source.read_into(&mut self.buffer, MARGIN + kept) {
                  Ok(ended) => self.ended = ended,
                  Err(error) => return self.refuse(format!("cannot read {}: {}", name(), error)),
              }
              if self.ended && self.buffer.ends_with(&[CTRL_Z]) {
                  self.buffer.pop();
              }
              Ok(true)
          }
      }

      pub fn is_blank(&byte: &u8) -> bool {
          byte == b' ' || byte == b'\n' || byte == b'\r' || byte == b'\t'
      }

      /// The length of the separator that `bytes` start with, or 0.
      fn separator(bytes: &[u8]) -> usize {
          match bytes.first() {
              Some(byte) if byte.is_ascii() => is_blank(byte).into(),
              _ => SPACES.iter().find(|s| bytes.starts_with(s.as_bytes())).map_or(0, |s| s.len()),
          }
      }

      fn bytes_before_separator(bytes: &[u8]) -> usize {
          let mut count = bytes.iter().take_while(|byte| byte.is_ascii_graphic()).count();
          while count < bytes.len() && separator(&bytes[count..]) == 0 {
              count += 1;
          }
          count
      }
    }
    pub mod values {
      //! Many numbers: a chunk at a time where the text allows, else one at a time.

      #[cfg(target_arch = "x86_64")]
      mod avx2 {
        //! The decoder for x86-64 processors with AVX2.
        //!
        //! Three short loops run over a chunk, and none branches on a token. `mark` checks
        //! every byte and finds where tokens end. `gather` lines up each token's last eight
        //! bytes, its *word*. `convert` turns eight words into numbers. One fused loop would be
        //! slower: its chain of dependent instructions is too long to overlap with the next.
        //!
        //! SAFETY: the intrinsics make these functions `unsafe`, and need only the features
        //! that `install` checks. Memory is reached through `load` and `store` alone.

        use super::super::reader::{Decoded, Decoder};
        use super::{super::text::MARGIN, CHUNK, SLOTS, VECTOR};
        use std::arch::x86_64::{
            self as x86, __m256i as Vector, _mm256_and_si256 as and,
            _mm256_andnot_si256 as and_not, _mm256_broadcastsi128_si256 as twice,
            _mm256_cmpeq_epi8 as equal, _mm256_cmpgt_epi8 as greater, _mm256_or_si256 as or,
            _mm256_packs_epi32 as pack, _mm256_set1_epi8 as bytes, _mm256_set1_epi32 as ints,
            _mm256_shuffle_epi8 as shuffle, _mm256_xor_si256 as xor,
        };
        use std::mem::{size_of, size_of_val};

        /// The bytes in a word, and also the numbers in a vector.
        const WORD: usize = 8;
        /// The first number that is too long for a word.
        const WORD_BASE: i32 = 100_000_000;
        /// The largest number that the digits before a token's last eight may form.
        const HIGHEST: i32 = std::i32::MAX / WORD_BASE;
        const ZERO: i8 = b'0' as i8;
        /// A byte is a separator exactly when it equals the entry for its low four bits.
        const SEPARATORS: &[u8; 16] = b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0";
        /// The order 0, 2, 1, 3, which undoes what `pack` does to four pairs of numbers.
        const SWAP_MIDDLE: i32 = 0b11_01_10_00;

        struct State {
            /// At most four tokens end in eight bytes. For each mask of such ends, a shuffle
            /// picks their words, last digit first, from those bytes and the eight before.
            shuffles: Vec<Vector>,
            /// Each token's word, and the word before that.
            words: [Vec<u64>; 2],
            /// Whether the last chunk had a word of eight digits, whose token may be longer.
            long: bool,
        }

        /// Sets `decoder`, if this processor can run it.
        pub fn install(decoder: &mut Option<Decoder>) {
            if !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("popcnt") {
                return;
            }
            let shuffle = |mask: u8| {
                let mut picks = [[0u8; WORD]; 4];
                for (pick, end) in picks.iter_mut().zip((0..8).filter(|bit| mask >> bit & 1 == 1)) {
                    *pick = [end + 7, end + 6, end + 5, end + 4, end + 3, end + 2, end + 1, end];
                }
                // SAFETY: `load` checks the size.
                unsafe { load(&picks) }
            };
            let shuffles = (0..=std::u8::MAX).map(shuffle).collect();
            let mut state =
                State { shuffles, words: [vec![0; SLOTS], vec![0; SLOTS]], long: false };
            // SAFETY: the processor has both features.
            *decoder =
                Some(Box::new(move |text, signed, out| unsafe { state.enter(text, signed, out) }));
        }

        impl State {
            /// Lets the compiler use AVX2, and make one `decode` with signs and one without.
            #[target_feature(enable = "avx2,popcnt")]
            unsafe fn enter(&mut self, text: &[u8], signed: bool, out: &mut [i32]) -> Decoded {
                if signed { self.decode(text, true, out) } else { self.decode(text, false, out) }
            }

            #[inline(always)]
            unsafe fn decode(&mut self, text: &[u8], signed: bool, out: &mut [i32]) -> Decoded {
                let ends = &mut [0; CHUNK / VECTOR][..(text.len() - MARGIN) / VECTOR];
                mark(text, signed, ends)?;
                let last = ends.iter().rposition(|&mask| mask != 0)?;
                let bytes = (last + 1) * VECTOR - ends[last].leading_zeros() as usize;
                // One word a token is faster. It is tried unless the last chunk needed two.
                if !self.long {
                    let count = self.gather(text, ends, 1);
                    self.convert(1, signed, &mut out[..count + WORD - 1])?;
                    if !self.long {
                        return Some((count, bytes));
                    }
                }
                let count = self.gather(text, ends, 2);
                self.convert(2, signed, &mut out[..count + WORD - 1])?;
                Some((count, bytes))
            }

            /// Fills `rows` rows of `words`, and counts the tokens. Inlining fixes `rows`.
            #[inline(always)]
            unsafe fn gather(&mut self, text: &[u8], ends: &[u32], rows: usize) -> usize {
                let [low, high] = &mut self.words;
                let mut words = [&mut low[..SLOTS], &mut high[..SLOTS]];
                let (shuffles, mut count) = (&self.shuffles[..1 << WORD], 0);
                for (mask, text) in ends.iter().zip(text.windows(MARGIN + VECTOR).step_by(VECTOR)) {
                    // True, as ends are never adjacent. It lets the bounds checks below go.
                    assert!(count <= CHUNK / 2);
                    for (i, &mask) in mask.to_le_bytes().iter().enumerate() {
                        let picks = load(&shuffles[usize::from(mask)..]);
                        for (row, words) in words[..rows].iter_mut().enumerate() {
                            let both = twice(load(&text[WORD * (i + 1 - row)..]));
                            store(&mut words[count..], shuffle(both, picks));
                        }
                        count += mask.count_ones() as usize;
                    }
                }
                // Clear the words after the last, or old ones could pass for long tokens.
                store(&mut words[0][count..], [0u64; WORD]);
                count
            }

            /// Fills `out` from `rows` rows of `words`, unless a number is too large.
            #[inline(always)]
            unsafe fn convert(&mut self, rows: usize, signed: bool, out: &mut [i32]) -> Option<()> {
                let (mut long, mut faults) = (ints(0), ints(0));
                let words = self.words[0].chunks_exact(WORD).zip(self.words[1].chunks_exact(WORD));
                for (out, (low, high)) in out.chunks_exact_mut(WORD).zip(words) {
                    let Digits { mut value, full, mut minus } = digits(low);
                    long = or(long, full);
                    if rows == 2 {
                        let high = digits(high);
                        let more = x86::_mm256_mullo_epi32(high.value, ints(WORD_BASE));
                        value = x86::_mm256_add_epi32(value, and(full, more));
                        minus = or(minus, and(full, high.minus));
                        // Up to `HIGHEST` the sum is under 2^32, so overflow makes it negative.
                        let too_high = x86::_mm256_cmpgt_epi32(high.value, ints(HIGHEST));
                        let too_large = or(too_high, x86::_mm256_cmpgt_epi32(ints(0), value));
                        faults = or(faults, and(full, or(high.full, too_large)));
                    }
                    if signed {
                        let positive = x86::_mm256_cmpeq_epi32(minus, ints(0));
                        value = x86::_mm256_sub_epi32(positive, xor(value, positive));
                    }
                    store(out, x86::_mm256_permute4x64_epi64(value, SWAP_MIDDLE));
                }
                self.long = any(long);
                if any(faults) { None } else { Some(()) }
            }
        }

        /// Sets a bit of `ends` at the separator after each token. Odd text gives `None`.
        #[inline(always)]
        unsafe fn mark(text: &[u8], signed: bool, ends: &mut [u32]) -> Option<()> {
            let mut worst = ints(0);
            let pairs = text[MARGIN - 1..].windows(VECTOR + 1).step_by(VECTOR);
            for (mask, pair) in ends.iter_mut().zip(pairs) {
                let (before, here) = (load(pair), load(&pair[1..]));
                let mut excused = equal(shuffle(twice(load(SEPARATORS)), here), here);
                let end = and(excused, greater(before, bytes(ZERO - 1)));
                *mask = x86::_mm256_movemask_epi8(end) as u32;
                if signed {
                    // A sign, or a separator that ends no token, must follow a separator.
                    let opener = or(excused, equal(here, bytes(b'-' as i8)));
                    excused = or(end, and_not(greater(before, bytes(b' ' as i8)), opener));
                }
                // Every other byte must be a digit.
                worst = x86::_mm256_max_epu8(worst, and_not(excused, xor(here, bytes(ZERO))));
            }
            if any(x86::_mm256_subs_epu8(worst, bytes(9))) { None } else { Some(()) }
        }

        /// What eight words hold.
        struct Digits {
            value: Vector,
            /// All ones for a word of eight digits.
            full: Vector,
            /// Not zero for a word with a minus sign.
            minus: Vector,
        }

        #[inline(always)]
        unsafe fn digits(words: &[u64]) -> Digits {
            let [mut quads, mut full, mut minus] = [[ints(0); 2]; 3];
            for half in 0..2 {
                let word = load(&words[half * WORD / 2..]);
                let gaps = greater(bytes(ZERO), word);
                // Subtracting 1 sets the bytes before the first gap: the token's own digits.
                let own = x86::_mm256_add_epi64(gaps, ints(-1));
                let digits = and(x86::_mm256_subs_epu8(word, bytes(ZERO)), own);
                // Digits join into pairs, pairs into fours, and at last fours into eights.
                let pairs = x86::_mm256_maddubs_epi16(digits, x86::_mm256_set1_epi16(10 << 8 | 1));
                quads[half] = x86::_mm256_madd_epi16(pairs, ints(100 << 16 | 1));
                full[half] = x86::_mm256_cmpeq_epi64(gaps, ints(0));
                minus[half] = and_not(own, equal(word, bytes(b'-' as i8)));
            }
            let value = x86::_mm256_madd_epi16(pack(quads[0], quads[1]), ints(10_000 << 16 | 1));
            Digits { value, full: pack(full[0], full[1]), minus: pack(minus[0], minus[1]) }
        }

        #[inline(always)]
        unsafe fn any(bits: Vector) -> bool {
            x86::_mm256_testz_si256(bits, bits) == 0
        }

        unsafe fn load<T, V>(from: &[T]) -> V {
            assert!(size_of_val(from) >= size_of::<V>());
            // SAFETY: the size is checked, and any bits are a valid integer or vector.
            from.as_ptr().cast::<V>().read_unaligned()
        }

        unsafe fn store<T, V>(to: &mut [T], value: V) {
            assert!(size_of_val(to) >= size_of::<V>());
            // SAFETY: as in `load`.
            to.as_mut_ptr().cast::<V>().write_unaligned(value)
        }
      }

      use super::super::{BATCH, Result};
      use super::{Reader, reader::LARGEST, reader::next};
      use std::ops::Range;

      /// The most text that is decoded at once; with its numbers it fits the fastest cache.
      pub(super) const CHUNK: usize = 2048;
      /// A chunk is whole vectors of this many bytes.
      const VECTOR: usize = 32;
      /// The most numbers in a chunk, and room for a vector after them.
      const SLOTS: usize = CHUNK / 2 + VECTOR;

      impl Reader {
          /// Reads `count` numbers of at most 2^31 - 1 in size, negative only if `signed`.
          /// `take` gets them in order, exactly `BATCH` at a time except for the last ones.
          #[inline]
          pub fn values(
              &mut self,
              count: u32,
              signed: bool,
              mut take: impl FnMut(&[i32]),
          ) -> Result<()> {
              if self.batch.is_empty() {
                  self.batch = vec![0; BATCH + SLOTS];
                  #[cfg(target_arch = "x86_64")]
                  avx2::install(&mut self.decoder);
              }
              // So many values have been handed over, and so many more wait in the batch.
              let (count, mut taken, mut held) = (count as usize, 0, 0);
              // After an error no text is left, so reading any value returns that error again.
              let mut outcome = if count == 0 { self.text.status() } else { Ok(()) };
              while taken + held < count && outcome.is_ok() {
                  let (done, unread) = (taken + held, self.text.unread().len());
                  // A number takes two bytes or more, so the chunk holds no surplus number.
                  let size = unread.min(2 * (count - done).min(CHUNK / 2)) / VECTOR * VECTOR;
                  if size == 0 || self.decode_chunk(size, signed, &mut held).is_none() {
                      // Read until past the refused chunk, so that it is not offered again.
                      let places = done..done + (size / 2).max(1);
                      outcome = self.read_singly(places, count, signed, &mut held);
                  }
                  if held >= BATCH {
                      take(&self.batch[..BATCH]);
                      self.batch.copy_within(BATCH..held, 0);
                      taken += BATCH;
                      held -= BATCH;
                  }
              }
              self.batch[..held].chunks(BATCH).for_each(take);
              match outcome {
                  // The input may end before the values, but not among them.
                  Err(error) if taken + held > 0 => self.text.refuse(error),
                  outcome => outcome,
              }
          }

          /// Adds the numbers in the next `size` bytes to the `held` ones, unless in any doubt.
          fn decode_chunk(&mut self, size: usize, signed: bool, held: &mut usize) -> Option<()> {
              let decode = self.decoder.as_mut()?;
              // The decoder looks back, and what was read last may be a word.
              let chunk = self.text.chunk_with_margin(size);
              let (found, bytes) = decode(chunk, signed, &mut self.batch[*held..])?;
              self.text.advance(bytes);
              *held += found;
              Some(())
          }

          /// Adds the values at `places`, of `count` in all, to the `held` ones.
          #[inline(always)]
          fn read_singly(
              &mut self,
              places: Range<usize>,
              count: usize,
              signed: bool,
              held: &mut usize,
          ) -> Result<()> {
              let min = if signed { -LARGEST } else { 0 };
              for place in places {
                  let name = move || format!("value {} of {}", place + 1, count);
                  self.batch[*held] = next(&mut self.text, name, min, LARGEST)? as i32;
                  *held += 1;
              }
              Ok(())
          }
      }
    }

    pub use self::reader::Reader;
    pub use self::streams::{Io, run};
  }
  mod sums {
    pub mod ledger {
      //! The prefix sums of a stream of values, and the least of them so far.

      /// The values in a `Block`, one for each bit of its `marks`. It divides `BATCH`.
      const BLOCK: usize = 64;
      /// Lows that are less than this far apart can be told apart by 16 bits.
      const REACH: i64 = 1 << 16;
      /// How many rows are remembered for sharing. A prime spreads their keys well.
      const RECENT: usize = 251;
      /// Room for this many blocks spares copies as the ledger grows; unused, it is free.
      const RESERVED: usize = 1 << 15;

      /// The lows before each of some values, kept small because fresh memory is slow.
      ///
      /// An *anchor* is a low that is kept whole: the block's first, and each one that is
      /// `REACH` or more below the anchor before it. The others follow from the block's
      /// *row*, which holds the last 16 bits of how far each low is below the first.
      struct Block {
          /// A bit for each low that is an anchor.
          marks: u64,
          first_anchor: u32,
          /// Blocks that fall alike share a row. Row 0 is for those that do not fall.
          row: u32,
      }

      /// Keeps the sums of the newest batch, and the lows of all. Sums must fit an `i64`.
      pub struct Ledger {
          count: usize,
          sum: i64,
          low: i64,
          sums: Vec<i64>,
          blocks: Vec<Block>,
          /// A hash table of the latest rows: the key and the place of each.
          recent: [(u32, u32); RECENT],
          pub(super) anchors: Vec<i64>,
          pub(super) rows: Vec<[u16; BLOCK]>,
      }

      impl Default for Ledger {
          fn default() -> Ledger {
              let recent = [(0, 0); RECENT];
              let blocks = Vec::with_capacity(RESERVED);
              let anchors = Vec::with_capacity(RESERVED);
              let mut rows = Vec::with_capacity(RESERVED);
              rows.push([0; BLOCK]);
              Ledger { count: 0, sum: 0, low: 0, sums: Vec::new(), blocks, recent, anchors, rows }
          }
      }

      impl Ledger {
          /// Adds the next batch of `Reader::values`, with `fee` taken off each value.
          pub fn push(&mut self, values: &[i32], fee: i64) {
              let in_turn = self.count % BLOCK == 0 || values.is_empty();
              assert!(in_turn, "only the last batch may be short");
              self.count += values.len();
              self.sums.resize(values.len(), 0);
              for (i, values) in values.chunks(BLOCK).enumerate() {
                  self.push_block(values, fee, i * BLOCK);
              }
          }

          /// Adds a block of values, whose sums go to `sums` from `offset` on.
          fn push_block(&mut self, values: &[i32], fee: i64, offset: usize) {
              let sums = &mut self.sums[offset..offset + values.len()];
              let (first, mut row) = (self.low, [0; BLOCK]);
              for ((&value, sum), bits) in values.iter().zip(&mut *sums).zip(&mut row[..]) {
                  *bits = self.low as u16;
                  self.sum += i64::from(value) - fee;
                  *sum = self.sum;
                  self.low = self.low.min(self.sum);
              }
              let (first_anchor, mut marks) = (self.anchors.len() as u32, 1);
              self.anchors.push(first);
              let mut out_of_reach = first - REACH;
              if self.low <= out_of_reach {
                  for (i, &sum) in sums.iter().enumerate() {
                      if sum <= out_of_reach {
                          // It is the low before the next value.
                          marks |= 2 << i;
                          self.anchors.push(sum);
                          out_of_reach = sum - REACH;
                      }
                  }
              }
              let row = if self.low < first { self.keep_row(&mut row) } else { 0 };
              self.blocks.push(Block { marks, first_anchor, row });
          }

          /// Turns the last bits of some lows into a row, and returns its place in `rows`.
          fn keep_row(&mut self, row: &mut [u16; BLOCK]) -> u32 {
              let first = row[0];
              for bits in &mut row[..] {
                  *bits = first.wrapping_sub(*bits);
              }
              // Blocks that are alike have the same fall, and end as far above their low.
              let fall = u32::from(first.wrapping_sub(self.low as u16));
              let key = fall << 16 ^ self.sum.wrapping_sub(self.low) as u32;
              let (known_key, place) = &mut self.recent[key as usize % RECENT];
              if *known_key != key || self.rows[*place as usize][..] != row[..] {
                  *known_key = key;
                  *place = self.rows.len() as u32;
                  self.rows.push(*row);
              }
              *place
          }

          /// How many values there have been.
          pub fn count(&self) -> usize {
              self.count
          }

          /// The sum of all values up to each one of the newest batch.
          pub fn sums(&self) -> &[i64] {
              &self.sums
          }

          /// Some lows in a row. The last is the least sum of `length` values or fewer.
          #[inline]
          pub fn lows(&self, length: usize) -> Lows<'_> {
              if length >= self.count {
                  assert!(length == self.count, "a low's length must be at most the count");
                  return Lows { anchor: self.low, falls: &[0] };
              }
              let (block, last) = (&self.blocks[length / BLOCK], length % BLOCK);
              // This drops the marks after `last`, and makes its own the top bit.
              let marks = block.marks << (BLOCK - 1 - last);
              let first = last - marks.leading_zeros() as usize;
              let anchor = block.first_anchor + marks.count_ones() - 1;
              let falls = &self.rows[block.row as usize][first..=last];
              Lows { anchor: self.anchors[anchor as usize], falls }
          }
      }

      /// Lows from an anchor on. They are much faster to go through than to look up.
      pub struct Lows<'a> {
          anchor: i64,
          falls: &'a [u16],
      }

      impl Lows<'_> {
          /// How many there are: at least one.
          pub fn count(&self) -> usize {
              self.falls.len()
          }

          pub fn get(&self, index: usize) -> i64 {
              self.anchor - i64::from(self.falls[index].wrapping_sub(self.falls[0]))
          }

          pub fn last(&self) -> i64 {
              self.get(self.count() - 1)
          }

          /// Whether the last low is above the last of `sums`, the one before it above the
          /// sum before, and so on, as far back as both go.
          #[inline]
          pub fn are_above(&self, sums: &[i64]) -> bool {
              let pairs = sums.len().min(self.count());
              let sums = &sums[sums.len() - pairs..];
              let falls = &self.falls[self.count() - pairs..];
              // The sign survives the ANDs only if every difference has it.
              let mut signs = -1;
              for (sum, fall) in sums.iter().zip(falls) {
                  signs &= sum - (self.anchor - i64::from(fall.wrapping_sub(self.falls[0])));
              }
              signs < 0
          }
      }
    }
  }

  pub use self::reading::values;
  pub use self::reading::{Io, Reader, run};
  pub use self::sums::ledger::{Ledger, Lows};

  /// How many numbers are handed over at once.
  pub const BATCH: usize = 1024;

  /// An error is one line for the user.
  pub type Result<T> = std::result::Result<T, String>;
}
// ---- END shared-io
