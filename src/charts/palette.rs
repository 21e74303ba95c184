use plotters::style::RGBColor;

pub type Colour = RGBColor;

const WHITE: Colour = RGBColor(255, 255, 255);
const BLACK: Colour = RGBColor(28, 34, 48);

/// Each colour in the light theme and the dark. They match style/base.css.
macro_rules! themed {
    ($($(#[$note:meta])* $name:ident: $light:expr, $dark:expr;)*) => {
        $($(#[$note])* pub fn $name() -> Colour { if super::look().is_dark { $dark } else { $light } })*
    };
}

themed! {
    paper: WHITE, RGBColor(27, 31, 41);
    ink: BLACK, RGBColor(232, 235, 242);
    muted: RGBColor(88, 99, 120), RGBColor(165, 174, 192);
    faint: RGBColor(166, 174, 189), RGBColor(103, 112, 130);
    rule: RGBColor(229, 232, 238), RGBColor(48, 54, 68);
    /// "This is what we are talking about."
    accent: RGBColor(122, 58, 200), RGBColor(197, 160, 255);
    truth: RGBColor(0, 125, 90), RGBColor(80, 205, 160);
}

/// Okabe and Ito's colours for colour-blind readers, darkened where text must stand on them.
const STATES: [Colour; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(196, 82, 0),
    RGBColor(0, 133, 97),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(200, 190, 50),
    RGBColor(90, 90, 90),
];

/// Beyond eight states the hues return, darker and lighter in turn.
pub fn state(index: usize) -> Colour {
    let round = index / STATES.len() % 8;
    let towards = if round % 2 == 1 { BLACK } else { WHITE };
    mix(STATES[index % STATES.len()], towards, 0.18 * round.div_ceil(2) as f64 + 0.15 * round.min(1) as f64)
}

pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let channel = |from: u8, to: u8| (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8;
    RGBColor(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

/// White or black, whichever can be read on the colour.
pub fn text_on(RGBColor(red, green, blue): Colour) -> Colour {
    let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
    if 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.22 { BLACK } else { WHITE }
}

pub fn css(RGBColor(red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The custom properties by which the style sheets colour an element.
pub fn tint(colour: Colour) -> String {
    format!("--tint:{};--on-tint:{};", css(colour), css(text_on(colour)))
}

pub fn state_tint(index: usize) -> String {
    tint(state(index))
}
