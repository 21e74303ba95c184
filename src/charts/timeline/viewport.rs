use std::ops::Range;

/// The steps in sight. Step `t` covers `t` to `t + 1`.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub start: f64,
    pub span: f64,
    length: f64,
}

impl Viewport {
    const LEAST_SPAN: f64 = 8.0;

    pub fn whole(length: usize) -> Self {
        Self { start: 0.0, span: length as f64, length: length as f64 }
    }

    pub fn can_zoom_out(self) -> bool {
        self.span < self.length
    }

    pub fn can_zoom_in(self) -> bool {
        self.span > Self::LEAST_SPAN
    }

    pub fn place(self, step: f64, across: &Range<f64>) -> f64 {
        across.start + (step - self.start) / self.span * (across.end - across.start)
    }

    /// The step at a share of the way across.
    pub fn step_at(self, share: f64) -> usize {
        (self.start + share.clamp(0.0, 1.0) * self.span).min(self.length - 1.0) as usize
    }

    /// Keeps the step at `share` of the way across where it is.
    pub fn zoomed(self, factor: f64, share: f64) -> Self {
        let span = (self.span / factor).max(Self::LEAST_SPAN).min(self.length);
        Self { start: self.start + share * (self.span - span), span, ..self }.panned(0.0)
    }

    /// Moves by a share of the span.
    pub fn panned(self, share: f64) -> Self {
        Self { start: (self.start + share * self.span).clamp(0.0, self.length - self.span), ..self }
    }
}
