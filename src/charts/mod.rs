//! Charts draw on a [`Surface`], which any plotters backend provides.

mod axes;
mod canvas;
pub mod gallery;
mod heat_map;
mod look;
pub mod palette;
mod plot;
mod surface;
mod timeline;

pub use heat_map::heat_map;
pub use look::{Look, look, set_look};
pub use plot::{Plot, Series, Style, interactive_plot, plot};
pub use surface::{Surface, fitted, text_width};
pub use timeline::{Interaction, Revealed, Timeline, timeline};
