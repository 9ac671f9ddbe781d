use jiulianhuan_app::course::{BestOfDay, Contents, Course, CourseCommand, CourseView, Entrance};
use jiulianhuan_app::store::{Link, Settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::session::session;
use crate::storage::PageStorage;
use crate::words::with_messages;

session!(CourseSession of Course: CourseCommand => CourseView);

#[wasm_bindgen]
impl CourseSession {
    pub fn clock(&self, now: f64) -> String {
        self.0.place().clock(now as u64)
    }

    #[wasm_bindgen(js_name = bestOfDay)]
    pub fn best_of_day(&self) -> Thrown<Option<Ts<BestOfDay>>> {
        let best = with_messages(|messages| BestOfDay::new(&self.0, messages));
        Ok(best.map(|best| best.into_ts()).transpose()?)
    }

    pub fn contents(&self) -> Thrown<Ts<Contents>> {
        Ok(with_messages(|messages| Contents::new(&self.0, messages)).into_ts()?)
    }
}

#[wasm_bindgen]
pub fn entrance(
    link: Ts<Link>,
    today: &str,
    storage: &PageStorage,
    settings: Ts<Settings>,
) -> Thrown<Ts<Entrance>> {
    let (link, settings) = (link.to_rust()?, settings.to_rust()?);
    Ok(with_messages(|m| Entrance::new(link, today, storage, &settings, m)).into_ts()?)
}
