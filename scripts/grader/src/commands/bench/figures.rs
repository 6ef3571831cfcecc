//! From the times of a race to the figures of the tables.

/// One program's runs in a race.
#[derive(Default)]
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

/// Something of each of the two submissions.
#[derive(Default)]
pub struct Submissions<T> {
    pub fast: T,
    pub small: T,
}

/// The results on one input, by the headings of the table.
pub struct Columns {
    pub fast: Results,
    pub small: Results,
    pub tuned: Results,
    pub scanf: Results,
    pub floor: Results,
    pub at_ten_times: Option<Submissions<Results>>,
}

/// The table of the submissions against their rivals.
#[derive(Default)]
pub struct Table {
    /// How far each submission is ahead of the tuned C++, on each input.
    leads: Submissions<Vec<f64>>,
}

impl Table {
    pub fn heading(ten_times: bool) -> String {
        let columns = "    fast   small   tuned   scanf   floor     memory  tuned/fast tuned/small";
        format!("{:21}{columns}{}", "input", if ten_times { "      10N/N" } else { "" })
    }

    pub fn row(&mut self, name: &str, columns: &Columns) -> String {
        let Columns { fast, small, tuned, scanf, floor, at_ten_times } = columns;
        let mut row = format!("{name:21}");
        for each in [fast, small, tuned, scanf, floor] {
            row += &format!("{:8.2}", each.time());
        }
        row += &format!("{:6.1}{:5.1}", fast.memory, small.memory);
        row += &format!("{:12.2}{:12.2}", tuned.over(fast), tuned.over(small));
        if let Some(long) = at_ten_times {
            row += &format!("{:6.1}{:5.1}", long.fast.over(fast), long.small.over(small));
        }
        self.leads.fast.push(tuned.over(fast));
        self.leads.small.push(tuned.over(small));
        row
    }

    pub fn totals(&self) -> String {
        let mut means = format!("{:72}", "geometric mean");
        let mut worst = format!("{:72}", "worst");
        for leads in [&self.leads.fast, &self.leads.small] {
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
