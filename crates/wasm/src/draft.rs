use jiulianhuan_app::draft::{Draft, DraftCommand, Form};
use jiulianhuan_app::store::Link;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::session::{Arrival, open, session};
use crate::storage::PageStorage;

session!(DraftSession of Draft: DraftCommand => Link, ..);

#[wasm_bindgen]
impl DraftSession {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: PageStorage, form: Ts<Form>, arrival: Ts<Arrival>) -> Thrown<Self> {
        open(storage, form.to_rust()?.save_name(), arrival).map(Self)
    }
}
