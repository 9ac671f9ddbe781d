//! `rings math recurrence`.

use jiulianhuan::math::recurrence::{self, Error};
use jiulianhuan_app::Messages;
use jiulianhuan_app::working::recurrence::solution;
use jiulianhuan_app::working::recurrence_errors::complaint;
use serde_json::json;

use crate::args::Recurrence;
use crate::failure::{Failure, Outcome};
use crate::{layout, output, resolve};

pub fn run(args: &Recurrence, messages: &Messages) -> Outcome {
    let refuse = |error: Error| {
        let text = error.place.as_ref().map_or("", |place| &args.equations[place.part]);
        Failure::in_text(complaint(&error, &args.equations, messages), text, None)
    };
    let recurrence = recurrence::Recurrence::parse(&args.equations).map_err(refuse)?;

    if let Some(at) = &args.at {
        let index = index(at, messages)?;
        let modulus = args.modulus.as_ref().map(|m| resolve::number(m, messages)).transpose()?;
        let value = match &modulus {
            Some(modulus) => recurrence.term_mod(index, modulus).map_err(refuse)?.to_string(),
            None => recurrence.term(index).map_err(refuse)?.to_string(),
        };
        if args.json {
            let index = index.to_string();
            return output::print_json(&json!({ "index": index, "mod": modulus, "value": value }));
        }
        return output::print(&(value + "\n"));
    }

    let count = resolve::number(&args.terms, messages)?.to_u64();
    let count = count.and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX);
    let terms = recurrence.terms(count).map_err(refuse)?;
    if args.json {
        return output::print_json(&json!({
            "first_index": recurrence.first_index(),
            "terms": terms.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "closed_form": recurrence.working().closed_form.ok().map(|form| form.to_sympy()),
        }));
    }
    output::print(&layout::render(&solution(&recurrence, &terms, messages).lines()))
}

/// One too large for the type is past the library's limit too, which then names that limit.
fn index(text: &str, messages: &Messages) -> Outcome<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let size = resolve::number(digits, messages)?.to_u64();
    Ok(sign * size.and_then(|size| size.try_into().ok()).unwrap_or(i64::MAX))
}
