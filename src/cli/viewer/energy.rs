//! The energy of the dynamic bodies over time, in a bounded number of samples.

#[derive(Clone, Copy)]
struct Sample {
    time: u64,
    kinetic: f64,
    /// Measured from the origin.
    potential: f64,
    /// In joules for each unit of height.
    weight: f64,
}

pub struct Energy {
    /// The last is the latest, and the others are at multiples of `stride`.
    samples: Vec<Sample>,
    stride: u64,
    /// The least height that a body has had.
    lowest: f64,
}

impl Default for Energy {
    fn default() -> Self {
        Self { samples: Vec::new(), stride: 1, lowest: f64::INFINITY }
    }
}

impl Energy {
    const MOST_SAMPLES: usize = 8192;

    pub fn start_sample(&mut self, time: u64) {
        self.samples.pop_if(|latest| latest.time == time || !latest.time.is_multiple_of(self.stride));
        if self.samples.len() == Self::MOST_SAMPLES {
            self.stride *= 2;
            self.samples.retain(|sample| sample.time.is_multiple_of(self.stride));
        }
        self.samples.push(Sample { time, kinetic: 0.0, potential: 0.0, weight: 0.0 });
    }

    pub fn add_body(&mut self, kinetic: f64, weight: f64, height: f64) {
        self.lowest = self.lowest.min(height);
        if let Some(sample) = self.samples.last_mut() {
            sample.kinetic += kinetic;
            sample.potential += weight * height;
            sample.weight += weight;
        }
    }

    /// Each has a time, and the kinetic and potential energy. That is measured from the lowest point of any path.
    pub fn rows(&self) -> impl Iterator<Item = [f64; 3]> {
        let zero = if self.lowest.is_finite() { self.lowest } else { 0.0 };
        self.samples.iter().map(move |at| [at.time as f64, at.kinetic, at.potential - at.weight * zero])
    }

    pub fn note(&self) -> Option<String> {
        (self.stride > 1).then(|| format!("Energy is plotted every {} ticks.", self.stride))
    }
}
