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
    /// How far the fast and the small submission are ahead of the tuned C++, on each input.
    leads: [Vec<f64>; 2],
}

impl Table {
    pub fn heading(ten_times: bool) -> String {
        let columns = "    fast   small   tuned   scanf   floor     memory  tuned/fast tuned/small";
        format!("{:21}{columns}{}", "input", if ten_times { "      10N/N" } else { "" })
    }

    /// `results` are in the order of the heading, and may end with those of the long input.
    pub fn row(&mut self, name: &str, results: &[Results]) -> String {
        let (fast, small, tuned) = (&results[0], &results[1], &results[2]);
        let mut row = format!("{name:21}");
        for each in &results[..5] {
            row += &format!("{:8.2}", each.time());
        }
        row += &format!("{:6.1}{:5.1}", fast.memory, small.memory);
        for (own, leads) in [fast, small].into_iter().zip(&mut self.leads) {
            leads.push(tuned.over(own));
            row += &format!("{:12.2}", tuned.over(own));
        }
        if let [long_fast, long_small] = &results[5..] {
            row += &format!("{:6.1}{:5.1}", long_fast.over(fast), long_small.over(small));
        }
        row
    }

    pub fn totals(&self) -> String {
        let (mut means, mut worst) =
            (format!("{:72}", "geometric mean"), format!("{:72}", "worst"));
        for leads in &self.leads {
            let sum_of_logs: f64 = leads.iter().map(|lead| lead.ln()).sum();
            means += &format!("{:12.2}", (sum_of_logs / leads.len() as f64).exp());
            worst += &format!("{:12.2}", leads.iter().copied().fold(f64::MAX, f64::min));
        }
        means + "\n" + &worst
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
