use jiulianhuan_app::store::{Storage, Unreadable};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STORAGE: &str = r#"
export interface PageStorage {
    read(name: string): string | undefined;
    write(name: string, text: string): void;
    hold(name: string, text: string): void;
    setAside(name: string, isNewer: boolean): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PageStorage")]
    pub type PageStorage;
    #[wasm_bindgen(method, js_name = read)]
    fn page_read(this: &PageStorage, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn page_write(this: &PageStorage, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = hold)]
    fn page_hold(this: &PageStorage, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = setAside)]
    fn page_set_aside(this: &PageStorage, name: &str, is_newer: bool);
}

impl Storage for PageStorage {
    fn read(&self, name: &str) -> Option<String> {
        self.page_read(name)
    }

    fn write(&self, name: &str, text: &str) {
        self.page_write(name, text);
    }

    fn hold(&self, name: &str, text: &str) {
        self.page_hold(name, text);
    }

    fn set_aside(&self, name: &str, why: Unreadable) {
        self.page_set_aside(name, why == Unreadable::Newer);
    }
}
