//! Who can open an address, and what is pasted into other pages.

use jiulianhuan_app::share::{Qr, Reach, frame};

#[test]
fn only_an_address_that_anyone_can_open_is_public() {
    for (reach, hosts) in [
        (Reach::Device, "localhost app.localhost 127.0.0.1 127.8.0.1 0.0.0.0 [::1]"),
        (Reach::Network, "192.168.1.5 10.0.0.7 172.16.0.1 169.254.1.1 [fd00::1] [fe80::1]"),
        (Reach::Network, "desk desk.local nas.home.arpa wiki.internal"),
        (Reach::Public, "example.org example.org. localhost.example.org 172.32.0.1 [2001:db8::1]"),
    ] {
        for host in hosts.split(' ') {
            assert_eq!(Reach::of("https:", host), reach, "{host}");
        }
    }
    assert_eq!(Reach::of("file:", ""), Reach::Device);
    assert_eq!(Reach::of("content:", "com.android.providers"), Reach::Device);
}

#[test]
fn a_frame_keeps_its_text_as_text() {
    let html = frame("https://example.org/#/embed?n=5&lang=fr", r#"a"><script>"#);
    assert!(html.contains(r#"?n=5&amp;lang=fr" title="a&quot;>&lt;script>" "#), "{html}");
}

#[test]
fn an_address_too_long_for_a_code_has_none() {
    assert!(Qr::of(&"a".repeat(2000)).is_some());
    assert!(Qr::of(&"a".repeat(3000)).is_none());
}
