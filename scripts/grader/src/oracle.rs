//! Expected answers. These share neither code nor method with the submissions.

use crate::task::{Input, Task};

/// Tries every run: O(N^2).
pub fn brute_force(task: Task, input: &Input) -> usize {
    let lengths = (0..input.values.len()).flat_map(|start| {
        let mut sum = 0;
        input.values[start..].iter().zip(1..).filter_map(move |(value, length): (_, usize)| {
            sum += value;
            match task {
                Task::IceCream => sum >= input.k * length as i64,
                _ => sum == input.k,
            }
            .then_some(length)
        })
    });
    if task == Task::Kite { lengths.min() } else { lengths.max() }.unwrap_or(0)
}

/// Searches or sorts the prefix sums: O(N log N).
pub fn answer(task: Task, input: &Input) -> usize {
    let (sums, k) = (input.prefix_sums(), input.k);
    let ends = 1..sums.len();
    match task {
        Task::LongSumK => ends
            .map(|end| (sums.partition_point(|&sum| sum < sums[end] - k), end))
            .filter(|&(start, end)| sums[end] - sums[start] == k)
            .map(|(start, end)| end - start)
            .max(),
        Task::Kite => ends
            .map(|end| (sums[..end].partition_point(|&sum| sum <= sums[end] - k), end))
            .filter(|&(first, end)| first > 0 && sums[end] - sums[first - 1] == k)
            .map(|(first, end)| end - first + 1)
            .min(),
        Task::IceCream => {
            // In order of surplus, a good run reaches each day from any day listed before it.
            let mut days: Vec<(i64, usize)> =
                sums.iter().enumerate().map(|(day, sum)| (sum - k * day as i64, day)).collect();
            days.sort_unstable();
            let mut earliest = usize::MAX;
            let lengths = days.iter().map(|&(_, day)| {
                earliest = earliest.min(day);
                day - earliest
            });
            lengths.max()
        }
    }
    .unwrap_or(0)
}
