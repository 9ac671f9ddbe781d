use jiulianhuan_app::guide::{Found, Guide, GuideView};
use jiulianhuan_app::task::Task;
use jiulianhuan_app::task::list::{self, ListRow};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::words::with_messages;

#[derive(Serialize, Tsify)]
pub struct ListRows(Vec<ListRow>);

#[wasm_bindgen(js_name = guideView)]
pub fn guide_view(guide: Ts<Guide>, pace_ms: u32) -> Thrown<Ts<GuideView>> {
    let guide = guide.to_rust()?;
    Ok(with_messages(|messages| guide.view(pace_ms, messages)).into_ts()?)
}

#[wasm_bindgen(js_name = findPlace)]
pub fn find_place(guide: Ts<Guide>, matched: Ts<Task>) -> Thrown<Ts<Found>> {
    let (guide, matched) = (guide.to_rust()?, matched.to_rust()?);
    Ok(with_messages(|messages| guide.find(&matched, messages)).into_ts()?)
}

#[wasm_bindgen(js_name = listRows)]
pub fn list_rows(task: Ts<Task>, skip: u32, take: u32) -> Thrown<Ts<ListRows>> {
    let task = task.to_rust()?;
    Ok(ListRows(with_messages(|messages| list::rows(&task, skip, take, messages))).into_ts()?)
}
