use std::hash::{BuildHasher, RandomState};

use jiulianhuan_app::quiz::paper;
use jiulianhuan_app::working::Line;
use jiulianhuan_app::{Messages, say};
use serde_json::{Value, json};

use crate::args::Quiz;
use crate::failure::{Failure, Outcome};
use crate::{layout, output, resolve};

pub fn run(args: &Quiz, messages: &Messages) -> Outcome {
    let count = args.count.as_ref().map(|text| resolve::number(text, messages)).transpose()?;
    let count = count.map(|count| paper::checked_count(&count, messages)).transpose()?;
    let seed = match &args.seed {
        _ if args.classic => None,
        Some(text) => Some(
            paper::read_seed(text, messages)
                .map_err(|complaint| Failure::in_text(complaint, text, None))?,
        ),
        None => Some(paper::short_seed(RandomState::new().hash_one(()))),
    };
    let questions =
        seed.map_or_else(paper::classic, |seed| paper::seeded(seed, count.unwrap_or(8)));
    let questions = questions.iter().take(count.unwrap_or(usize::MAX));
    let exercises: Vec<_> =
        questions.filter_map(|(level, question)| question.exercise(*level, messages)).collect();

    if args.json {
        let exercises = exercises.iter().map(|exercise| {
            let mut fields =
                json!({ "level": exercise.level, "question": exercise.question.to_string() });
            if args.answers {
                fields["answer"] = exercise.answer.to_string().into();
                fields["steps"] = layout::steps(&exercise.working);
            }
            fields
        });
        return output::print_json(
            &json!({ "seed": seed.map(|seed| seed.to_string()), "exercises": exercises.collect::<Value>() }),
        );
    }
    let title = say!(messages, if seed.is_some() { "quiz-title" } else { "quiz-classic-title" });
    let number = seed.map(|seed| say!(messages, "quiz-set", seed = seed.to_string()));
    let mut blocks = vec![layout::render(&[
        Line::Heading(title),
        Line::text(
            messages.sentences([say!(messages, "quiz-conventions")].into_iter().chain(number)),
        ),
    ])];
    let numbered = (1..)
        .zip(&exercises)
        .map(|(number, exercise)| (Line::text(exercise.numbered(number)), exercise));
    blocks.extend(numbered.clone().map(|(question, _)| layout::render(&[question])));
    if args.answers {
        blocks.push(format!(
            "\n{}",
            layout::render(&[Line::Heading(say!(messages, "quiz-answers-title"))])
        ));
        blocks.extend(numbered.map(|(question, exercise)| {
            format!("{}\n{}", layout::render(&[question]), layout::render(&exercise.working))
        }));
    }
    output::print(&blocks.join("\n"))
}
