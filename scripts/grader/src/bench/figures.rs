//! From the times of a race to the figures of the tables.

/// One program's runs in a race.
#[derive(Clone, Default)]
pub struct Results {
    /// In milliseconds, one for each round.
    pub times: Vec<f64>,
    /// The peak, in megabytes.
    pub memory: f64,
}

impl Results {
    pub fn time(&self) -> f64 {
        median(self.times.clone())
    }

    /// How many times as long as `other` it took: the median of the ratios within a round.
    pub fn over(&self, other: &Results) -> f64 {
        median(self.times.iter().zip(&other.times).map(|(own, other)| own / other).collect())
    }
}

/// The table of the submissions against their rivals.
#[derive(Default)]
pub struct Table {
    over_tuned: Vec<f64>,
    of_floor: Vec<f64>,
}

impl Table {
    pub fn heading(ten_times: bool) -> String {
        let columns = "    ours   plain   tuned   scanf   floor  memory  tuned/ours  ours/floor";
        format!("{:21}{columns}{}", "input", if ten_times { "  10N/N" } else { "" })
    }

    /// `results` are in the order of the heading.
    pub fn row(&mut self, name: &str, results: &[Results]) -> String {
        let (ours, tuned, floor) = (&results[0], &results[2], &results[4]);
        let (lead, lag) = (tuned.over(ours), ours.over(floor));
        self.over_tuned.push(lead);
        self.of_floor.push(lag);
        let mut row = format!("{name:21}");
        row.extend(results[..5].iter().map(|each| format!("{:8.2}", each.time())));
        row += &format!("{:8.1}{lead:12.2}{lag:12.2}", ours.memory);
        row.extend(results.get(5).map(|long| format!("{:7.1}", long.over(ours))));
        row
    }

    pub fn totals(&self) -> String {
        let means = (geometric_mean(&self.over_tuned), geometric_mean(&self.of_floor));
        let least = self.over_tuned.iter().copied().fold(f64::MAX, f64::min);
        let most = self.of_floor.iter().copied().fold(0.0, f64::max);
        let line = |name: &str, (lead, lag): (f64, f64)| format!("{name:69}{lead:12.2}{lag:12.2}");
        line("geometric mean", means) + "\n" + &line("worst", (least, most))
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

#[test]
fn each_figure_is_what_its_heading_says() {
    let words = |line: String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let results = |time: f64| Results { times: vec![time, 9.0 * time, time / 2.0], memory: time };
    let mut table = Table::default();
    let row = table.row("a", &[4.0, 30.0, 8.0, 90.0, 1.0, 28.0].map(results));
    assert_eq!(words(row), "a 4.00 30.00 8.00 90.00 1.00 4.0 2.00 4.00 7.0");
    table.row("b", &[1.0, 30.0, 8.0, 90.0, 1.0].map(results));
    assert_eq!(words(table.totals()), "geometric mean 4.00 2.00 worst 2.00 4.00");
}
