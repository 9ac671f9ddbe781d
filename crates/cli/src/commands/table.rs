use std::io::{self, BufWriter, Write};

use jiulianhuan::notation::{CLASSIC_RINGS, Format, RingOne};
use jiulianhuan::{Natural, State};
use jiulianhuan_app::text::pad;
use jiulianhuan_app::{Messages, say};
use unicode_width::UnicodeWidthStr;

use crate::args::Table;
use crate::failure::Outcome;
use crate::window::Window;
use crate::{output, resolve};

const MAX_RINGS: usize = 10_000;

pub fn run(args: &Table, messages: &Messages) -> Outcome {
    let format = resolve::format(args.format, args.json, messages)?;
    let rings = args.puzzle.rings.as_ref().map(|text| resolve::rings(text, MAX_RINGS, messages));
    let rings = rings.transpose()?.unwrap_or(CLASSIC_RINGS);
    let window = Window::new(&args.part, &Natural::power_of_two(rings), 3 * rings, messages)?;
    let end = &window.skip + &window.take;

    let titles =
        ["table-rank", "table-state", "table-gray", "table-binary"].map(|key| say!(messages, key));
    let layout = Layout {
        format,
        ring_one: args.puzzle.ring_one,
        rings,
        rank_width: titles[0].width().max(end.to_string().len().min(9)),
        column: titles.iter().map(|title| title.width()).fold(rings, usize::max),
    };
    let size = || {
        let mut row = Vec::new();
        let _ = layout.row(&(&window.skip + &window.take / 2), &mut row);
        &window.take * row.len() as u64
    };
    output::stream(messages, &size, |out| {
        let mut out = BufWriter::with_capacity(64 << 10, out);
        match format {
            Format::Text => layout.text(&titles, &mut out)?,
            Format::Csv => writeln!(out, "rank,state,gray,binary")?,
            _ => {}
        }
        let mut rank = window.skip.clone();
        while rank < end {
            layout.row(&rank, &mut out)?;
            rank = rank + 1;
        }
        out.flush()
    })?;
    window.finish(messages);
    Ok(())
}

struct Layout {
    format: Format,
    ring_one: RingOne,
    rings: usize,
    rank_width: usize,
    column: usize,
}

impl Layout {
    fn row(&self, rank: &Natural, out: &mut impl Write) -> io::Result<()> {
        let state = State::from_rank(self.rings, rank).map_err(io::Error::other)?;
        let (gray, binary, state) = (state.gray(), state.gros(), self.ring_one.write(&state));
        match self.format {
            Format::Csv => writeln!(out, "{rank},{state},{gray},{binary}"),
            Format::Jsonl => writeln!(
                out,
                r#"{{"rank":"{rank}","state":"{state}","gray":"{gray}","binary":"{binary}"}}"#
            ),
            _ => self.text(&[rank.to_string(), state, gray, binary], out),
        }
    }

    fn text(
        &self,
        [rank, state, gray, binary]: &[String; 4],
        out: &mut impl Write,
    ) -> io::Result<()> {
        let indent = pad("", self.rank_width.saturating_sub(rank.width()));
        writeln!(
            out,
            "{indent}{rank}  {}  {}  {binary}",
            pad(state, self.column),
            pad(gray, self.column)
        )
    }
}
