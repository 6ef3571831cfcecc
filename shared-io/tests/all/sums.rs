//! The stores against sums made one by one: what they keep, and the rules that they enforce.

use crate::testing::{MAX, Random};
use crate::{BATCH, Ledger, Step, Window};

fn window_of(values: &[i32]) -> Window {
    let mut window = Window::default();
    window.push(values);
    window
}

fn grow_through(window: &mut Window) {
    while window.is_ready() {
        window.walk(|_, _| Step::Grow);
    }
}

#[test]
fn a_window_is_empty_until_a_value_comes() {
    let mut window = window_of(&[]);
    assert_eq!((window.length(), window.is_ready()), (0, false));
    window.push(&[7]);
    let mut seen = Vec::new();
    window.walk(|sum, length| {
        seen.push((sum, length));
        Step::Grow
    });
    assert_eq!(seen, [(7, 1)]);
}

#[test]
fn a_window_takes_any_number_of_batches_and_keeps_only_what_it_spans() {
    let (mut window, mut steps) = (Window::default(), 0);
    for &size in [BATCH, 0, 3 * BATCH].repeat(20).iter().chain(&[2 * BATCH + 5, 0]) {
        window.push(&vec![1; size]);
        while window.is_ready() {
            window.walk(|sum, length| {
                assert_eq!(sum as usize, length);
                if length > 3 * BATCH {
                    return Step::Shrink;
                }
                steps += 1;
                Step::Grow
            });
        }
        assert!(window.pages.len() <= 7);
    }
    assert_eq!(steps, 82 * BATCH + 5);
}

#[test]
fn a_window_grows_as_far_as_it_can_when_asked_for_everything() {
    let mut window = window_of(&[1; 10]);
    window.grow_to(usize::MAX);
    assert!(!window.is_ready());
}

#[test]
fn a_window_skips_only_while_its_values_add_up_to_less_than_two_to_the_31() {
    for &(value, length) in &[((1 << 21) - 1, 9), (1 << 21, 1), (1 << 22, 1)] {
        let mut window = window_of(&[value; BATCH]);
        window.grow_to(9);
        assert_eq!(window.length(), length, "{}", value);
    }
}

#[test]
#[should_panic(expected = "an empty window cannot shrink")]
fn a_walk_cannot_shrink_an_empty_window() {
    let mut window = window_of(&[1; 100]);
    (0..2).for_each(|_| window.walk(|_, _| Step::Shrink));
}

#[test]
#[should_panic(expected = "an empty window cannot shrink")]
fn a_stride_cannot_shrink_an_empty_window() {
    let mut window = window_of(&[0; 100]);
    (0..2).for_each(|_| window.stride(0, |_, _| Step::Shrink));
}

#[test]
#[should_panic(expected = "a sum of 2^31 or more cannot grow")]
fn a_window_cannot_grow_until_its_sum_wraps() {
    grow_through(&mut window_of(&[i32::MAX; 3]));
}

#[test]
#[should_panic(expected = "must not be negative")]
fn a_window_takes_no_negative_value() {
    window_of(&[5, -1]);
}

#[test]
#[should_panic(expected = "no longer ready")]
fn a_window_takes_no_batch_out_of_turn() {
    window_of(&[1; BATCH]).push(&[1]);
}

#[test]
#[should_panic(expected = "only the last batch may be short")]
fn a_window_takes_nothing_after_a_short_batch() {
    let mut window = window_of(&[1]);
    grow_through(&mut window);
    window.push(&[1]);
}

#[test]
fn a_ledger_gives_back_every_sum_and_low() {
    let mut random = Random(2);
    // Falls of 1024 a day, or of 2^16 at once, are the least that need an anchor.
    let tops = [0, 1, 1023, 1024, 1025, 65_535, 65_536, 65_537, MAX];
    for _ in 0..300 {
        let (mut ledger, mut lows, mut sum) = (Ledger::default(), vec![0], 0);
        let fee = random.pick(&[0, 0, 1, -5, MAX, 1 << 45]);
        for &size in &[64, 0, BATCH, 3 * BATCH, 0, random.between(1..=130) as usize, 0] {
            let top = random.pick(&tops);
            let most = random.pick(&[-top, 0, top]);
            let values = random.values(size, -top..=most);
            ledger.push(&values.iter().map(|&v| v as i32).collect::<Vec<_>>(), fee);
            assert_eq!(ledger.sums().len(), size);
            for (value, &kept) in values.iter().zip(ledger.sums()) {
                sum += value - fee;
                assert_eq!(kept, sum);
                lows.push(sum.min(lows[lows.len() - 1]));
            }
        }
        assert!((0..=ledger.count()).map(|i| ledger.lows(i).last()).eq(lows.iter().copied()));

        let end = random.between(0..=ledger.count() as i64) as usize;
        let some = ledger.lows(end);
        let expected = &lows[end + 1 - some.count()..=end];
        assert!((0..some.count()).map(|i| some.get(i)).eq(expected.iter().copied()));
        let mut sums: Vec<_> = lows[..=end].iter().map(|low| low - 1).collect();
        assert!(some.are_above(&sums) && some.are_above(&sums[end..]));
        sums[end - random.between(0..=some.count() as i64 - 1) as usize] += 1;
        assert!(!some.are_above(&sums));
    }
}

#[test]
fn a_ledger_keeps_no_more_than_its_lows_need() {
    let blocks = 3 * BATCH / 64;
    let periods: [(&[i32], usize, usize); 4] =
        [(&[5], 1, 1), (&[-1023], 2, 1), (&[-1024], 2, 2), (&[-9, -2, 1], 5, 1)];
    for &(period, most_rows, anchors_per_block) in &periods {
        let mut ledger = Ledger::default();
        ledger.push(&period.repeat(3 * BATCH / period.len()), 0);
        assert!(ledger.rows.len() <= most_rows, "{:?}", period);
        assert_eq!(ledger.anchors.len(), blocks * anchors_per_block);
    }
}

#[test]
#[should_panic(expected = "at most the count")]
fn a_ledger_has_no_low_past_its_count() {
    let mut ledger = Ledger::default();
    ledger.push(&[-1; 3], 0);
    ledger.lows(4);
}

#[test]
#[should_panic(expected = "only the last batch may be short")]
fn a_ledger_takes_nothing_after_a_short_batch() {
    let mut ledger = Ledger::default();
    (0..2).for_each(|_| ledger.push(&[1], 0));
}
