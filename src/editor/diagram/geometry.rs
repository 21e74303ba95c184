//! Where a diagram's circles, arrows and labels go.

use std::f64::consts::{PI, TAU};

pub const WIDTH: f64 = 360.0;
const LOOP_REACH: f64 = 30.0;
const HEAD: f64 = 9.0;

#[derive(Clone, Copy)]
pub struct Point(pub f64, pub f64);

impl Point {
    fn towards(self, angle: f64, distance: f64) -> Self {
        Self(self.0 + distance * angle.cos(), self.1 + distance * angle.sin())
    }

    fn angle_to(self, other: Self) -> f64 {
        (other.1 - self.1).atan2(other.0 - self.0)
    }

    fn blend(self, other: Self, share: f64) -> Self {
        Self(self.0 + share * (other.0 - self.0), self.1 + share * (other.1 - self.1))
    }

    /// Where a label's centre goes so that the label clears this point. Labels are wider than high.
    fn label_beyond(self, angle: f64) -> Self {
        self.towards(angle, 10.0 + 9.0 * angle.cos().abs())
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:.1} {:.1}", self.0, self.1)
    }
}

pub struct Arrow {
    pub shaft: String,
    pub head: String,
    pub label: Point,
}

impl Arrow {
    /// `curve` makes the shaft up to a given end, which comes from the direction of `from`.
    fn new(from: Point, tip: Point, label: Point, curve: impl Fn(Point) -> String) -> Self {
        let back = tip.angle_to(from);
        let head = format!(
            "M{tip}L{}L{}Z",
            tip.towards(back + 0.5, HEAD + 2.0),
            tip.towards(back - 0.5, HEAD + 2.0)
        );
        Self { shaft: curve(tip.towards(back, HEAD)), head, label }
    }
}

/// States stand on a circle, with their loops pointing outwards.
pub struct Ring {
    states: usize,
    spread: f64,
    pub radius: f64,
}

impl Ring {
    pub fn new(states: usize) -> Self {
        let (spread, radius) = match states {
            1 => (0.0, 32.0),
            2 => (76.0, 32.0),
            3 => (92.0, 29.0),
            4 => (116.0, 28.0),
            _ => (102.0 + states as f64 / 2.0, 22.0),
        };
        Self { states, spread, radius }
    }

    fn outwards(&self, state: usize) -> f64 {
        let first = match self.states {
            2 => PI,
            even if even.is_multiple_of(2) => -PI / 2.0 - PI / even as f64,
            _ => -PI / 2.0,
        };
        first + TAU * state as f64 / self.states as f64
    }

    pub fn centre(&self, state: usize) -> Point {
        Point(WIDTH / 2.0, 0.0).towards(self.outwards(state), self.spread)
    }

    pub fn view_box(&self) -> String {
        let reach = |state| {
            let (centre, label) = (self.centre(state).1, self.arrow(state, state, true).label.1);
            [centre - self.radius - 14.0, centre + self.radius + 14.0, label - 9.0, label + 9.0]
        };
        let heights = || (0..self.states).flat_map(reach);
        let (top, bottom) = (heights().fold(0.0, f64::min), heights().fold(0.0, f64::max));
        format!("0 {top:.0} {WIDTH} {:.0}", bottom - top)
    }

    /// Whether a move goes across the ring rather than round it.
    pub fn crosses(&self, from: usize, to: usize) -> bool {
        (2..self.states - 1).contains(&from.abs_diff(to))
    }

    /// An arrow bends if another comes the opposite way.
    pub fn arrow(&self, from: usize, to: usize, bends: bool) -> Arrow {
        let (here, there) = (self.centre(from), self.centre(to));
        if from == to {
            let out = self.outwards(from);
            let [start, tip] = [-0.5, 0.5].map(|turn| here.towards(out + turn, self.radius + 1.0));
            let [leaving, returning] =
                [-0.55, 0.55].map(|turn| here.towards(out + turn, self.radius + 1.55 * LOOP_REACH));
            let label = here.towards(out, self.radius + LOOP_REACH - 3.0).label_beyond(out);
            return Arrow::new(returning, tip, label, |end| format!("M{start}C{leaving} {returning} {end}"));
        }
        let side = here.angle_to(there) - PI / 2.0;
        let bend = match self.states {
            _ if !bends => 0.0,
            2 => 34.0,
            _ => 17.0,
        };
        let control = here.blend(there, 0.5).towards(side, bend);
        let [start, tip] =
            [here, there].map(|centre| centre.towards(centre.angle_to(control), self.radius + 2.0));
        // Arrows across the ring meet in its middle, so their labels stand on them, near their start.
        let on_curve = |along| start.blend(control, along).blend(control.blend(tip, along), along);
        let label = if self.crosses(from, to) {
            on_curve(0.22).towards(side, 3.0)
        } else {
            on_curve(0.5).label_beyond(side)
        };
        Arrow::new(control, tip, label, |end| format!("M{start}Q{control} {end}"))
    }
}
