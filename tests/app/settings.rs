use sixfold::driver::Driver;

#[test]
fn settings_outlast_a_restart() {
    let mut app = Driver::new();
    app.tap("Settings").tap("Theme: Dark").tap("Move numbers").restart();
    assert!(app.frame.theme.dark);
    assert!(app.data().settings.move_numbers);
}

#[test]
fn home_and_settings_fit_every_device() {
    Driver::new().audit_layout().tap("Settings").audit_layout();
}

#[test]
fn copying_is_announced_only_if_the_clipboard_took_the_text() {
    let mut app = Driver::new();
    app.clipboard_refuses = true;
    app.tap("Settings").tap("Report a problem").clipboard_refuses = false;
    app.tap("Report a problem");
    let said = app.announcements.iter().map(|said| said.contains("nothing was copied"));
    assert_eq!(Vec::from_iter(said), [true, false]);
}
