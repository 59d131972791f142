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
