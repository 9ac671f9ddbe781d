//! Getting good at the real puzzle: the rhymes, a drill, and a stopwatch.

mod drill;
mod fork;
mod recital;
mod rehearsal;

mod stopwatch;
mod times;

pub use drill::{Drill, DrillCommand, DrillView};
pub use fork::{Fork, ForkWay};
pub use recital::{Aim, Recital, RecitalView};
pub use rehearsal::{Rehearsal, RehearsalCommand, RehearsalMode, RehearsalView};

pub use stopwatch::{Stopwatch, Timer, TimerCommand, TimerSession, TimerView};
pub use times::{Solve, Times, TimesRow, TimesView, clock};
